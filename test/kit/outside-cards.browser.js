// What an outside card game is dealt.
import { cards, cardStyle, defineGame, html, range, sizes, whole, wholeDeck } from '../../dist/kit.js';
import { replay } from '../../lib/rules.js';
import { activate, box, expect, loaded, part, parts, warnings } from '../support/page.js';

let games = 0;

/** Shows a new game that deals the deck's first cards, in a row of its own. */
async function show(count, { deck, attributes = '', ...dealing }) {
  const rules = {
    game: `card-game-${games++}`,
    options: { count },
    dealing: {
      size: 'count',
      deal: ({ options }) => ({ levels: [range(options.count).map((card) => ({ card }))], groups: [[7]] }),
      ...dealing,
    },
    begin: () => ({ outcome: null, score: 0 }),
    play: () => ({ outcome: 'won', score: 1 }),
  };
  const view = (game) => ({
    render: () => ({
      board: html`<div>
        ${game.tiles().map(({ face }, at, all) => game.card({ face, name: face.text }, at, all.length, game.play))}
      </div>`,
    }),
    fit(board) {
      const size = { width: 80, height: 80 };
      board.style.cssText = cardStyle(size, game.ruler(game.tiles().map(({ face }) => face)).typeFor(size));
    },
  });
  const Game = defineGame({ rules, view, uses: [cards({ deck: 'food' })] });
  if (!deck) return new Game();
  const game = box(`<${rules.game} ${attributes}></${rules.game}>`).firstChild;
  game.cards = range(deck).map((card) => `w${card}`);
  document.body.append(game.parentNode);
  await loaded(game);
  return { game, rules, dealt: parts(game, 'card').length };
}

describe('An outside card game', () => {
  it('deals its option’s default from an author’s deck, or all of a smaller one without a warning', async () => {
    expect((await show(sizes(3), { deck: 4 })).dealt).to.equal(3);
    expect((await show(sizes(3), { deck: 2 })).dealt).to.equal(2);
    expect((await show(sizes(3), { deck: 9, attributes: 'count="5"' })).dealt).to.equal(5);
    expect(warnings).to.eql([]);
  });

  it('can ask for the whole deck, up to 20', async () => {
    expect((await show(sizes(3), { deck: 4, byDefault: wholeDeck })).dealt).to.equal(4);
    expect((await show(sizes(3), { deck: 30, byDefault: wholeDeck })).dealt).to.equal(20);
  });

  it('refuses a deck that is below its option’s range', async () => {
    const { game } = await show(whole(6, 4, 9), { deck: 3 });
    expect(game.error.message).to.match(/3 cards are too few .* from 4 to 9/);
    expect((await show(whole(6, 4, 9), { deck: 4 })).dealt).to.equal(4);
  });

  it('is told if its size is no option', async () => {
    expect(await show(sizes(3), { size: 'cuont' }).catch(({ message }) => message)).to.include('not "cuont"');
  });

  it('has groups of any shape in a record that replays', async () => {
    const { game, rules } = await show(sizes(3), { deck: 4 });
    await activate(part(game, 'card'));
    expect(replay(game.record, { rules, options: { count: 3 } }).outcome).to.equal('won');
  });

  it('has a grid’s text colour on the cards of its own layout', async () => {
    const { game } = await show(sizes(3), { deck: 4, attributes: 'style="--game-text: rgb(1, 2, 3)"' });
    part(game, 'frame').style.setProperty('--_card-text', 'rgb(4, 5, 6)');
    expect(getComputedStyle(part(game, 'card')).color).to.equal('rgb(4, 5, 6)');
  });
});
