import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { replay } from 'playtag/rules';
import { newRun, playedRun, playTries, RULES, SEEDED } from '../support/random-play.js';

for (const game of Object.keys(RULES)) {
  test(`${game}: any legal play replays to the same result, and leaves the record as it was`, () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(playedRun(game), ({ record, result }) => {
        const copy = structuredClone(record);
        outcomes.add(result.outcome);
        assert.deepEqual(replay(record), result);
        assert.deepEqual(record, copy);
      }),
      { ...SEEDED, numRuns: 600 },
    );
    assert.deepEqual(outcomes, new Set(/match|spell|flash/.test(game) ? ['won', null] : ['won', 'lost', null]));
  });

  test(`${game}: a record with any field replaced replays or is refused by name`, () => {
    const junk = fc.oneof(
      fc.anything(),
      fc.constantFrom(-1, 1e308, 2 ** 53 - 1, [[]], [null], [[0, 2 ** 40]], { length: 1 }),
    );
    fc.assert(
      fc.property(playedRun(game), fc.nat(), fc.nat(), junk, ({ record }, which, field, value) => {
        const holders = [record, record.options, record.moves, record.moves[0] ?? record, record.deal ?? record];
        const holder = holders[which % holders.length];
        const names = Object.keys(holder);
        holder[names[field % names.length] ?? 0] = value;
        try {
          assert.ok(Number.isSafeInteger(replay(record).score));
        } catch (error) {
          assert.match(error.message, /^Invalid record: /);
        }
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });
}

const lost = () =>
  playTries(newRun('clicky-deck', 'a', { cardCount: 2 }), [
    [100, 0],
    [100, 1],
  ]).record;

const REFUSALS = [
  [null, /must be an object/],
  ['{}', /must be an object/],
  [{ ...lost(), version: 2 }, /unknown version 2/],
  [{ ...lost(), game: 'constructor' }, /unknown game "constructor"/],
  [{ ...lost(), seed: 1 }, /seed must be text/],
  [{ ...lost(), seed: 'x'.repeat(10_001) }, /seed is too long/],
  [{ ...lost(), options: { cardCount: 101 } }, /option cardCount is out of range: 101/],
  [{ ...lost(), options: { cardCount: '2' } }, /option cardCount is out of range/],
  [{ ...lost(), options: { cardCount: 2, bonus: 1 } }, /unknown option "bonus"/],
  [{ ...lost(), deck: undefined }, /deck fingerprint is missing/],
  [{ ...lost(), moves: [[5, 2]] }, /move 1 is illegal/],
  [
    {
      ...lost(),
      moves: [
        [5, 0],
        [4, 0],
      ],
    },
    /time runs backwards at move 2/,
  ],
  [{ ...lost(), moves: [[0.5, 0]] }, /move 1 is malformed/],
  [{ ...lost(), moves: [...lost().moves, [300, 0]] }, /move 3 comes after the end/],
  [{ ...lost(), moves: Array(20_001).fill([0, 0]) }, /too many moves: 20001/],
  [{ ...lost(), durationMs: 1 }, /time runs backwards/],
  [{ ...newRun('memory-grid', 'a').record, deal: [Array(9).fill(0)] }, /deal does not fit/],
  [{ ...newRun('simon-board', 'a').record, moves: [[0, 0]] }, /move 1 is illegal/],
  [newRun('reflex-pad', 'a', { minGoal: 9, maxGoal: 5 }).record, /minGoal is out of range/],
];

for (const [record, message] of REFUSALS) {
  test(`replay refuses: ${message.source}`, () => assert.throws(() => replay(record), message));
}

test('a record that is cut short is unfinished, and a score written into it is ignored', () => {
  assert.deepEqual(replay({ ...lost(), moves: [[100, 0]], score: 99 }), {
    outcome: null,
    score: 1,
    durationMs: 100,
    stats: { level: 1 },
  });
});
