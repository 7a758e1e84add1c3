import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  input,
  key,
  keyboard,
  mount,
  part,
  parts,
  rendered,
  said,
  send,
  sinon,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { answerWith, cardName, spellAll } from '../support/players.js';

const WORDS = { get: 'receive', pupil: 'l’élève', sofa: 'sofá / diván', sun: 'sol' };
const cardsOf = (pairs) => Object.entries(pairs).map(([text, match]) => ({ text, match }));
const spell = (attributes = '', cards = cardsOf(WORDS)) =>
  mount(`<spell-pad in-order ${attributes}></spell-pad>`, { cards });
const asked = (game) => cardName(part(game, 'prompt'));
const typeKeys = (text) =>
  input(
    ...[...text].flatMap((letter) => [
      ['keyDown', letter],
      ['keyUp', letter],
    ]),
  );
const marked = (game, tag) => [...part(game, 'correction').querySelectorAll(tag)].map((each) => each.textContent);

describe('<spell-pad>', () => {
  it('is played from one field, which keeps the focus through Enter and every button', async () => {
    const game = await spell();
    const field = part(game, 'input');
    await click(field);
    await typeKeys('receive');
    await key('Enter');
    expect([asked(game), field.value, said(game)]).to.eql(['pupil', '', 'Right! pupil']);
    // A second Enter is no answer.
    await key('Enter');
    await typeKeys("l'");
    for (const [letter, rest] of [
      ['é', 'l'],
      ['è', 've'],
    ]) {
      await click(parts(game, 'letter').find((button) => button.textContent.trim() === letter));
      await typeKeys(rest);
    }
    await click(part(game, 'check'));
    await click(part(game, 'skip'));
    expect([focused(game), part(game, 'input')]).to.eql([field, field]);
    expect(eventsOf(game, 'game-move').map(({ correct, typed }) => [correct, typed])).to.eql([
      [true, 'receive'],
      [true, "l'élève"],
      [false, ''],
    ]);
    expect(eventsOf(game, 'game-move')[0].faces).to.eql([{ text: 'get' }, { text: 'receive' }]);
  });

  it('offers the same letters for every word, and none that a keyboard has', async () => {
    const game = await spell();
    const letters = () =>
      parts(game, 'letter')
        .map((button) => button.textContent.trim())
        .join('');
    expect(letters()).to.equal('áèé');
    await answerWith(game, 'receive');
    expect(letters()).to.equal('áèé');
    const many = await spell('', cardsOf({ a: 'съешь ещё', b: 'этих мягких', c: 'французских булок' }));
    const offered = parts(many, 'letter').map((button) => button.textContent.trim());
    expect(offered)
      .to.have.length(14)
      .and.include.members([...'съешьщё']);
  });

  it('shows a mistake beside the right answer, which has to be typed, and asks again later', async () => {
    const game = await spell();
    await answerWith(game, 'receeve');
    await until(() => marked(game, 'ins').length);
    expect([marked(game, 'del'), marked(game, 'ins')]).to.eql([['e'], ['i']]);
    expect(said(game)).to.equal('Not quite. The answer is receive: r e c e i v e. Type the right answer to go on.');
    await answerWith(game, 'receve');
    await activate(part(game, 'skip'));
    expect([asked(game), game.record.moves.length, part(game, 'input').value]).to.eql(['get', 1, 'receve']);
    await answerWith(game, 'receive');
    await answerWith(game, "l'élève");
    await answerWith(game, 'divan');
    expect(textOf(game, 'correction')).to.match(/^divan ?diván$/);
    await spellAll(game, (prompt) => WORDS[prompt]);
    expect(endOf(game)).to.deep.include({ grade: 50, stats: { cards: 4, firstTry: 2, missed: [0, 2] } });
    expect(endOf(game).missed.map(({ text }) => text)).to.eql(['get', 'sofa']);
    expect(textOf(game, 'review')).to.include('receive');
  });

  it('shows what was typed as text', async () => {
    const game = await spell();
    await answerWith(game, '<img src=x>');
    expect([part(game, 'correction').querySelector('img'), textOf(game, 'correction')]).to.eql([
      null,
      '<img src=x>receive',
    ]);
  });

  it('gives a hint letter by letter, as one miss', async () => {
    const game = await spell();
    part(game, 'input').value = 'recx';
    await activate(part(game, 'hint'));
    expect(part(game, 'input').value).to.equal('rece');
    for (let press = 0; press < 5; press++) await activate(part(game, 'hint'));
    await activate(part(game, 'check'));
    expect([asked(game), game.stats.missed, eventsOf(game, 'game-move').map(({ correct }) => correct)]).to.eql([
      'pupil',
      [0],
      [false, null],
    ]);
  });

  it('does not check while an input method is composing, and lets nothing correct the typing', async () => {
    const game = await spell();
    const field = part(game, 'input');
    field.value = 'rece';
    for (const [name, value] of [
      ['isComposing', true],
      ['keyCode', 229],
    ])
      await send(field, Object.defineProperty(keyboard('keydown', 'Enter'), name, { value }));
    expect(game.phase).to.equal('ready');
    expect(
      ['autocorrect', 'autocapitalize', 'autocomplete', 'spellcheck'].map((name) => field.getAttribute(name)),
    ).to.eql(['off', 'off', 'off', 'false']);
  });

  it('asks a picture the other way, and says when there is nothing to type', async () => {
    const picture = (name) => ({ image: `/demo/samples/${name}.svg`, alt: `A ${name}` });
    const game = await spell('', [
      { text: 'zorro', match: picture('fox') },
      picture('dog'),
      { text: 'sun', match: 'sol' },
    ]);
    expect([asked(game), textOf(game, 'frame').includes('nothing to type are left out: 1')]).to.eql(['A fox', true]);
    await answerWith(game, 'zorro');
    expect(game.stats).to.eql({ cards: 2, firstTry: 1, missed: [] });
    expect((await spell('', [picture('fox'), picture('dog')])).error.message).to.include('cannot be typed');
  });

  describe('with a spelling list', () => {
    const LIST = ['rhythm', 'island'];
    const isShown = (game, word) => game.shadowRoot.querySelector('.board-area').innerHTML.includes(word);

    function withVoice(voices) {
      const spoken = [];
      sinon
        .stub(window, 'speechSynthesis')
        .value({ getVoices: () => voices, speak: ({ text }) => spoken.push(text), cancel() {} });
      sinon.stub(window, 'SpeechSynthesisUtterance').callsFake((text) => ({ text }));
      return spoken;
    }

    (window.speechSynthesis ? it : it.skip)(
      'speaks each word and never shows it, until the game is muted',
      async () => {
        const spoken = withVoice([{ lang: 'en-GB', name: 'Plain', localService: true }]);
        const game = await spell('face-lang="en"', LIST);
        expect([spoken, isShown(game, 'rhythm')]).to.eql([[], false]);
        await click(part(game, 'start'));
        await until(() => spoken.length);
        await activate(part(game, 'heard'));
        await answerWith(game, 'rhythm');
        expect([spoken, isShown(game, 'island'), said(game)]).to.eql([['rhythm', 'rhythm', 'island'], false, 'Right!']);
        game.muted = true;
        await activate(part(game, 'heard'));
        expect(asked(game)).to.equal('island');
      },
    );

    it('with no voice shows each word, and covers it after a moment or at the first letter', async () => {
      fakeClock();
      const game = await spell('muted', LIST);
      await activate(part(game, 'start'));
      expect([asked(game), said(game)]).to.eql(['rhythm', 'rhythm']);
      await tick(4000);
      expect([asked(game), isShown(game, 'rhythm')]).to.eql(['Show it again', false]);
      part(game, 'input').value = 'rh';
      await activate(part(game, 'covered'));
      expect([asked(game), part(game, 'input').value]).to.eql(['rhythm', '']);
      await typeKeys('r');
      expect(isShown(game, 'rhythm')).to.equal(false);
    });

    it('does the same with dictation, if a card’s sound does not play', async () => {
      const game = await spell('dictation', [
        { text: 'sun', audio: '/missing.mp3', match: 'sol' },
        { text: 'sea', match: 'mar' },
      ]);
      await click(part(game, 'start'));
      await until(() => asked(game) === 'sun');
      await answerWith(game, 'sol');
      await rendered();
      expect(game.stats.firstTry).to.equal(1);
    });
  });
});
