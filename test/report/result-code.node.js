import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { between, randomFor } from '../../lib/core/random.js';
import { Run } from '../../lib/core/run.js';
import { deckFingerprint } from '../../lib/decks/model/fingerprint.js';
import { moveOf, openPrompts, rightPositions } from '../../lib/games/match/rules.js';
import { readResultCode, writeResultCode } from '../../lib/report/hand-in/result-code.js';
import { replay } from '../../lib/rules.js';
import { playedRun, RULES, SEEDED } from '../support/random-play.js';

const NAME = 'Zoë "Z9" 山田-O_Neil';
const codeOf = ({ record }) => writeResultCode({ id: 'game-1a2b3c4', name: NAME, record }, RULES[record.game]);

/** A pupil who takes up to nine seconds a move, and misses each word so many times before knowing it. */
function homework(count, misses) {
  const rules = RULES['match-board'];
  const cards = Array.from({ length: count }, (_, card) => ({ text: `word${card}`, match: { text: `Wort${card}` } }));
  const setup = { seed: 'k3j4h5g6f7d', options: { cardCount: 200, rows: 5, inOrder: false, direction: 'forward' } };
  const run = new Run(rules, {
    ...setup,
    deck: deckFingerprint(cards, 'http://site'),
    deal: rules.dealing.deal(setup, cards).groups,
  });
  const random = randomFor('pupil', misses);
  const pick = (list) => list[between(random, 0, list.length - 1)];
  const missed = new Map();
  for (let nowMs = 0; !run.state.outcome;) {
    run.advance((nowMs += between(random, 700, 9000)));
    const { state } = run;
    const prompt = pick(openPrompts(state));
    const right = rightPositions(state, prompt);
    const wrong = state.answers.flatMap(({ spent }, position) => (spent || right.includes(position) ? [] : position));
    const slips = !prompt.missed && (missed.get(prompt.card) ?? 0) < misses;
    if (slips) missed.set(prompt.card, (missed.get(prompt.card) ?? 0) + 1);
    assert.ok(run.play(moveOf(state.prompts.indexOf(prompt), pick(slips ? wrong : right)), nowMs));
  }
  return run;
}

for (const game of Object.keys(RULES)) {
  test(`a ${game} result comes out of its code with the same result`, async () => {
    let finished = 0;
    const property = fc.asyncProperty(playedRun(game), async (run) => {
      if (!run.state.outcome) return;
      finished++;
      const code = await codeOf(run);
      assert.match(code, /^[A-Za-z\d]+$/);
      assert.equal(code.indexOf('Z9'), code.length - 2);
      const { id, name, record } = await readResultCode(code);
      assert.deepEqual([id, name, replay(record)], ['game-1a2b3c4', NAME, replay(run.record)]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 100 });
    assert.ok(finished > 10);
  });
}

test('a code for 200 words is under 2,000 characters, however often each was missed', async () => {
  for (const [cards, misses] of [
    [200, 0],
    [200, 1],
    [200, 9],
    [20_000, 4],
  ]) {
    const run = homework(cards, misses);
    const code = await codeOf(run);
    assert.ok(code.length < 1700, `${code.length} characters with ${misses} misses a word`);
    assert.deepEqual(replay((await readResultCode(code)).record), replay(run.record));
  }
});

test('a code that is cut off, or has any one letter changed, is refused or means the same', async () => {
  const code = await codeOf(homework(200, 0));
  const whole = await readResultCode(code);
  let refused = 0;
  for (let place = 0; place < code.length; place += 3) {
    await assert.rejects(readResultCode(code.slice(0, place)));
    const changed = code.slice(0, place) + (code[place] === 'a' ? 'b' : 'a') + code.slice(place + 1);
    const read = await readResultCode(changed).catch(() => void refused++);
    if (read) assert.deepEqual(read, whole);
  }
  assert.ok(refused > code.length / 4);
});

test('result code 1 opens as it was written', async () => {
  const codes = JSON.parse(readFileSync('test/fixtures/result-code-1.json', 'utf8'));
  assert.equal(codes.length, 5);
  for (const { code, id, name, result } of codes) {
    const read = await readResultCode(code);
    assert.deepEqual([read.id, read.name, replay(read.record)], [id, name, result]);
  }
});
