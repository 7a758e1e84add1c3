import { picture } from '../support/files.js';
import { activate, expect, frames, host, loaded, mount, part, parts, rendered, until } from '../support/page.js';
import { cardName } from '../support/players.js';

const namesOf = (game, name = 'card') => parts(game, name).map(cardName).sort();
const cardNamed = (game, side, name) =>
  parts(game, side).find((card) => cardName(card) === name && card.ariaDisabled !== 'true');

describe('Hidden children', () => {
  it('are left out of a list, as they come and go, while a whole list that is hidden is the deck', async () => {
    const game = await mount(
      '<clicky-deck><ul hidden><li>a<li hidden>b<ol><li>inner</ol><li>c<li>d</ul></clicky-deck>',
    );
    expect(namesOf(game)).to.eql(['a', 'c', 'd']);
    game.querySelector('ul > :last-child').hidden = true;
    await rendered();
    expect(namesOf(game)).to.eql(['a', 'c']);
  });

  it('take their partners with them, and give them to no other term', async () => {
    const game = await mount(`<match-board><div hidden><dl>
      <dt>sun<dd>sol <dt hidden>owl<dd>búho <dt>fox<dd hidden>zorro <dt>sea<dd hidden>océano<dd>mar</dd>
      <div hidden><dt>bee<dd>abeja</div>
    </dl></div></match-board>`);
    expect([namesOf(game, 'prompt'), namesOf(game, 'answer')]).to.eql([
      ['sea', 'sun'],
      ['mar', 'sol'],
    ]);
  });

  it('are left out of bare pictures, unless all are hidden', async () => {
    const sources = await Promise.all(
      ['a', 'b', 'c'].map((name) => host(`${name}.svg`, picture('red'), { type: 'image/svg+xml' })),
    );
    const [a, b, c] = sources.map(
      (src, index) =>
        (hidden = '') =>
          `<img src="${src}" alt="${'abc'[index]}" ${hidden}>`,
    );
    for (const [markup, names] of [
      [a('hidden') + b() + c(), 'b,c'],
      [`<div hidden>${a()}<picture hidden>${b()}</picture>${c()}</div>`, 'a,c'],
      [a('hidden') + b('hidden') + c('hidden'), 'a,b,c'],
    ]) {
      const game = await mount(`<clicky-deck>${markup}</clicky-deck>`);
      await loaded(game);
      expect(namesOf(game).join()).to.equal(names);
    }
  });
});

describe('A browser that translates the page', () => {
  /** The texts and labels that it would take. */
  function translatable(game) {
    const elements = [...game.querySelectorAll('*'), ...game.shadowRoot.querySelectorAll(':not(style)')];
    const textsOf = (element) => [
      element.getAttribute('aria-label'),
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ];
    return elements
      .filter(({ translate }) => translate)
      .flatMap(textsOf)
      .join(' ');
  }
  const CARD_WORDS = /\b(sun|sol|sea|mar|Ocean)\b/;

  it('leaves alone the list, the cards, a correction, a note and the review, and gets the rest', async () => {
    const list = '<dl><dt>sun<dd>sol<dt><b>sea</b><dd>mar</dl>';
    const cards = [
      { text: 'sun', match: 'sol', note: 'Ocean' },
      { html: '<b>sea</b>', text: 'sea', match: 'mar' },
    ];
    const listed = await mount(`<match-board>${list}</match-board>`);
    await loaded(listed);
    expect(translatable(listed)).not.to.match(CARD_WORDS);
    const game = await mount('<match-board></match-board>', { cards });
    async function press(prompt, answer) {
      await until(() => cardNamed(game, 'prompt', prompt));
      await activate(cardNamed(game, 'prompt', prompt));
      await activate(cardNamed(game, 'answer', answer));
      expect(translatable(game)).not.to.match(CARD_WORDS);
      return part(game, 'message')?.textContent;
    }
    expect(await press('sun', 'mar')).to.contain('sol');
    expect(await press('sun', 'sol')).to.equal('Ocean');
    await press('sea', 'mar');
    expect(translatable(game)).to.contain(part(game, 'message').textContent);
    await press('sun', 'sol');
    await until(() => part(game, 'review'));
    expect(part(game, 'review').textContent).to.contain('sol');
    expect(translatable(game)).not.to.match(CARD_WORDS);
  });

  it('leaves alone the thumbnail of the card that lost', async () => {
    const game = await mount('<clicky-deck></clicky-deck>', { cards: ['sun', 'sea', 'sol'] });
    for (let times = 0; times < 2; times++) await activate(cardNamed(game, 'card', 'sun'));
    await frames();
    expect(part(game, 'recap').textContent).to.contain('sun');
    expect(translatable(game)).not.to.match(CARD_WORDS);
  });
});
