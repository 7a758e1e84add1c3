// Work is counted here. The benchmark has the times.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { replay } from 'playtag/rules';
import { randomFor } from '../../lib/core/random.js';
import { COSTLY_RECORDS } from '../../tools/bench/costly-records.js';
import { newRun, RULES, SEEDED } from '../support/random-play.js';

for (const [name, make] of Object.entries(COSTLY_RECORDS)) {
  test(`work grows in step with the record: ${name}`, (t) => {
    const record = make();
    const rules = RULES[record.game];
    const { length } = JSON.stringify(record);
    const work = { moves: 0, steps: 0, lettersHashed: 0 };
    // Making the record has left its seed's hash behind.
    randomFor('another seed');
    const { charCodeAt } = String.prototype;
    t.after(() => (String.prototype.charCodeAt = charCodeAt));
    String.prototype.charCodeAt = function (index) {
      work.lettersHashed++;
      return charCodeAt.call(this, index);
    };
    let last;
    const step = (...given) => (work.steps++, (last = rules.step(...given)));
    const play = (...given) => (work.moves++, (last = rules.play(...given)));
    replay(record, { rules: { ...rules, step, play } });

    // The counters have to see the work, or any limit would hold. Taps on one beat take no step and no chance.
    assert.equal(work.moves, record.moves.length);
    if (record.options.mode !== 'beat')
      assert.ok(work.steps > 0 && work.lettersHashed >= record.seed.length, JSON.stringify(work));
    assert.ok(work.steps < length, `${work.steps} steps`);
    assert.ok(work.lettersHashed < 30 * length, `${work.lettersHashed} letters hashed`);
    // Each move copies the state, so that must not grow with the moves.
    assert.deepEqual(
      Object.keys(last).filter((field) => Array.isArray(last[field]) && last[field].length > 200),
      [],
    );
  });
}

test('Simon comes to the same state whether its showings are watched or skipped', () => {
  const tempo = fc.option(fc.double({ min: 30, max: 300, noNaN: true }));
  const waits = fc.array(fc.tuple(fc.nat(12_000), fc.boolean()), { minLength: 150, maxLength: 150 });
  fc.assert(
    fc.property(tempo, fc.constantFrom('normal', 'hard'), waits, (bpm, difficulty, tries) => {
      const [watched, skipped] = [0, 1].map(() => newRun('simon-board', 'a', { bpm, difficulty, lives: 99 }));
      watched.onChange = () => {};
      for (const [waitMs, reminds] of tries) {
        const { stage, sequence, progress } = watched.state;
        const listening = stage === 'listening';
        const atMs = watched.durationMs + (listening ? 1 : waitMs);
        for (const run of [watched, skipped]) run.play(listening || !reminds ? (sequence[progress] ?? 0) : 8, atMs);
        assert.deepEqual([skipped.state, skipped.durationMs], [watched.state, watched.durationMs]);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
});
