// The fixtures are never made again: every release must give these results for these records.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { replay } from 'playtag/rules';
import { checkPrize } from '../../docs/examples/check-prize.js';
import { termsKey } from '../../lib/core/rules.js';
import { newRun, RULES } from '../support/random-play.js';

const golden = JSON.parse(readFileSync('test/fixtures/v1/records.json', 'utf8'));

for (const [name, { record, result }] of Object.entries(golden)) {
  test(`a version 1 record replays to its result: ${name}`, () => assert.deepEqual(replay(record), result));
}

test("the docs' server example gives a prize once, and only for a win with its own seed and rules", () => {
  const play = (seed, cardCount, presses = cardCount) => {
    const run = newRun('clicky-deck', seed, { cardCount });
    for (let card = 0; card < presses; card++) run.play(run.state.order.indexOf(card), card * 900);
    return JSON.stringify({ outcome: 'won', score: 12, record: run.record });
  };
  const issued = new Set(['ticket']);
  for (const field of [play('guess', 12), play('ticket', 2), play('ticket', 12, 11), '{', 'null', null])
    assert.equal(checkPrize(field, issued), false);
  assert.deepEqual([checkPrize(play('ticket', 12), issued), checkPrize(play('ticket', 12), issued)], [true, false]);
});

test('scores and saves are filed under the keys of version 1, with a tempo rounded', () => {
  for (const [game, options, key] of [
    ['simon-board', { bpm: 97.3 }, '15rhtji-1fqgpys'],
    ['simon-board', { bpm: 97.24 }, 'mtvtch-dvamx7'],
    ['reflex-pad', { mode: 'beat', bpm: 124.993 }, '127jrff-14tidrs'],
    ['reflex-pad', {}, '1mbk60d-1ww7swy'],
    ['memory-grid', { pairs: [4, 6], players: ['Ada', 'Ben'] }, 'po1qjo-135mhta'],
  ])
    assert.equal(termsKey(RULES[game], newRun(game, '', options).setup), key);
});
