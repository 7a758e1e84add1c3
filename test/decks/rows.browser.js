import { replay } from '../../lib/rules.js';
import { win } from '../../lib/testing.js';
import { expect, host, loaded, mount, parts, textOf } from '../support/page.js';
import { cardName, makeMove } from '../support/players.js';

const WORDS = [
  ['sun', 'el sol'],
  ['moon', 'la luna'],
];

const DECKS = [
  ['pairs', WORDS],
  ['a note', [['sun', 'el sol', 'It is hot.'], WORDS[1]]],
  ['a header', [['English', 'Spanish'], ...WORDS]],
  ['a header in another order', [['back', 'front'], ...WORDS]],
  [
    'numbers',
    [
      ['2 + 2', 4],
      ['3 − 3', 0],
    ],
  ],
  ['one column', [['sun'], ['moon']]],
  ['a picture', [['/demo/assets/cup.svg', 'cup'], ...WORDS]],
  ['a row with no partner, and an empty one', [...WORDS, ['rain', null], []]],
  ['has-header', [['mine', 'yours'], ...WORDS], { hasHeader: true }],
  ['no-header', [['question', 'answer'], ...WORDS], { noHeader: true }],
  ['use-columns', WORDS, { useColumns: '2,1' }],
];

let files = 0;
const asFile = (rows) => host(`${files++}-rows.json`, JSON.stringify(rows));

describe('Rows in the cards property', () => {
  for (const [name, rows, settings] of DECKS) {
    it(`are the deck that a JSON file of them is, in a game and in replay: ${name}`, async () => {
      for (const tag of ['match-board', 'clicky-deck']) {
        const markup = `<${tag} seed="rows" muted></${tag}>`;
        const given = await win(await mount(markup, { cards: rows, ...settings }));
        const file = await win(await mount(markup, { src: await asFile(rows), ...settings }));
        expect([given.record.deck, given.record.deal]).to.eql([file.record.deck, file.record.deal]);
        expect(replay(given.record, { cards: rows, ...settings }).outcome).to.equal('won');
      }
    });
  }

  it('are the deck that the same cards are, and no other', async () => {
    const cards = WORDS.map(([text, match]) => ({ text, match }));
    const { record } = await win(await mount('<memory-grid></memory-grid>', { cards: WORDS }));
    expect(replay(record, { cards }).outcome).to.equal('won');
    expect(() => replay(record, { cards: WORDS, useColumns: '2,1' })).to.throw('not the expected');
  });

  it('keep the game when they are set again, and follow has-header', async () => {
    const rows = () => [['mine', 'yours'], ...WORDS];
    const game = await mount('<clicky-deck no-header></clicky-deck>', { cards: rows() });
    await makeMove(game);
    game.cards = rows();
    expect([game.phase, game.score, parts(game, 'card').length]).to.eql(['playing', 1, 3]);
    Object.assign(game, { noHeader: false, hasHeader: true });
    await loaded(game);
    await game.updateComplete;
    expect(parts(game, 'card').map(cardName)).to.have.members(['sun', 'moon']);
  });

  it('may have holes, and name a row that is left out', async () => {
    const holed = Object.assign(['rain'], { length: 3 });
    const game = await mount('<match-board></match-board>', { cards: [...WORDS, holed] });
    expect(textOf(game, 'remark')).to.equal('Left out: "rain" (row 3, no partner).');
  });

  it('are refused, as that file is, if they make no deck', async () => {
    for (const rows of [[WORDS[0]], [[], []], [...WORDS, 'rain'], [['javascript:a.png', 'x'], ...WORDS]]) {
      const given = await mount('<memory-grid></memory-grid>', { cards: rows });
      const file = await mount('<memory-grid></memory-grid>', { src: await asFile(rows) });
      expect(given.error.code).to.equal('deck-invalid');
      expect(given.error.message.replace(/^cards/, '')).to.equal(file.error.message.replace(/^\S*rows\.json/, ''));
    }
  });
});
