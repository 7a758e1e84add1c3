// What the server takes for a person's play, and for a deck's deal.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { RULES, SEEDED } from '../support/random-play.js';
import { source } from '../support/source.js';

const { FAIR_PLAY } = await source('generated/fair-play');

test('every game that has a leaderboard says what is too quick', () => {
  const ranked = Object.values(RULES).filter(({ selfMarked }) => !selfMarked);
  assert.deepEqual(
    Object.keys(FAIR_PLAY),
    ranked.map(({ game }) => game),
  );
});

/** Few words, so that many faces repeat. */
const word = fc.constantFrom(...'abcdefgh').map((text) => ({ text }));
const deck = fc.array(fc.tuple(word, fc.option(word, { nil: undefined })), { minLength: 2, maxLength: 24 });
const options = fc.record({
  size: fc.integer({ min: 2, max: 24 }),
  rows: fc.integer({ min: 2, max: 8 }),
  inOrder: fc.boolean(),
  direction: fc.constantFrom('forward', 'backward', 'both'),
});

for (const tag of ['memory-grid', 'match-board', 'spell-pad'])
  test(`${tag}: a real deck’s deal is refused only if no move in it can be wrong`, () => {
    const { dealing } = RULES[tag];
    const isFair = (given, { size, ...chosen }, seed) => {
      const cards = given.map(([face, match]) => ({ ...face, match }));
      const setup = { seed, options: { ...chosen, marking: 'normal', [dealing.size]: Math.min(size, cards.length) } };
      const fault = FAIR_PLAY[tag].dealFault({ ...setup, deal: dealing.deal(setup, cards).groups });
      return fault === undefined || /every card matches|no answer in it can be wrong/.test(fault);
    };
    fc.assert(fc.property(deck, options, fc.string(), isFair), { ...SEEDED, numRuns: 2000 });
  });
