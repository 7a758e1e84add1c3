import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gradeOf } from '../../lib/core/rules.js';
import { Run } from '../../lib/core/run.js';
import { HINT, rules } from '../../lib/games/spell/rules.js';
import { decodeChallenge, encodeChallenge } from '../../lib/leaderboard/challenge/challenge.js';
import { readResultCode, writeResultCode } from '../../lib/report/hand-in/result-code.js';
import { suspendedOf } from '../../lib/report/scorm/resume.js';
import { readSuspended } from '../../lib/report/scorm/suspend.js';
import { replay } from '../../lib/rules.js';
import { newRun } from '../support/random-play.js';
import { spellRun, typeOn } from '../support/spelling.js';

const cardsOf = (pairs) => Object.entries(pairs).map(([text, match]) => ({ text, match }));
const CARDS = cardsOf({
  get: 'receive',
  sun: 'el sol',
  sea: 'mar',
  dog: 'perro',
  cat: 'gato',
  red: 'rojo',
  day: 'día',
});
const misspelt = (right) => [...right].toSpliced(1, 1).join('');

test('a missed card has to be corrected, and returns after four others', () => {
  const run = spellRun(CARDS);
  assert.deepEqual(
    ['recieve', 'recieve', '', HINT, 'Receive'].map((move) => run.play(move, 0)),
    [true, false, false, false, true],
  );
  assert.deepEqual(run.state.queue, [1, 2, 3, 4, 0, 5, 6]);
  typeOn(run, (right) => right);
  assert.deepEqual([run.result.stats, gradeOf(rules, run.state)], [{ cards: 7, firstTry: 6, missed: [0] }, 86]);
  assert.deepEqual(rules.missed(run.state), [[1, 0, 'recieve']]);
  assert.ok(run.result.score > 600 && run.result.score < 700);
});

test('a hint and "I don’t know" are misses', () => {
  const run = spellRun(CARDS);
  for (const move of [HINT, 'receive', '', 'el sol']) assert.ok(run.play(move, 0));
  assert.deepEqual(typeOn(run, (right) => right).result.stats, { cards: 7, firstTry: 5, missed: [0, 1] });
});

test('direction turns the cards round, and an answer with nothing to type is asked the other way', () => {
  const cards = [...CARDS.slice(0, 2), { text: 'fox', match: { image: 'fox.png' } }, { text: '🐱', match: 'cat' }];
  const answers = (direction) => spellRun([...cards, { image: 'a.png' }, 'alone'], { direction }).record.answers.flat();
  assert.deepEqual(answers('forward'), ['receive', 'el sol', 'fox', 'cat', 'alone']);
  assert.deepEqual(answers('backward'), ['get', 'sun', 'fox', 'cat', 'alone']);
  assert.deepEqual(answers('both'), ['receive', 'el sol', 'cat', 'alone', 'get', 'sun', 'fox']);
});

test('replay marks the typing again, and checks the answers against the deck', () => {
  const { record, result } = typeOn(spellRun(CARDS), (right, tries, card) => (card + tries > 1 ? right : 'recieve'));
  assert.deepEqual([record.version, replay(record), replay(record, { cards: CARDS })], [2, result, result]);

  const retyped = { ...record, moves: record.moves.with(2, [record.moves[2][0], 'el sal']) };
  assert.throws(() => replay(retyped), /move 4 is illegal/);
  const eased = structuredClone(spellRun(CARDS).record);
  eased.answers[0].push('recieve');
  assert.throws(() => replay(eased, { cards: CARDS }), /its deal is not what its deck and seed give/);
  assert.throws(() => replay(record, { cards: CARDS.slice(1) }), /its deck is not the expected one/);
});

test('a record with text in the wrong place is refused, by name', () => {
  const { record } = spellRun(CARDS);
  const clicky = newRun('clicky-deck', 's').record;
  for (const [given, message] of [
    [{ ...record, moves: [[0, 'x'.repeat(1001)]] }, /move 1 is too long: the limit is 1,000/],
    [{ ...record, moves: [[0, ['x']]] }, /move 1 is malformed/],
    [{ ...record, version: 1, moves: [[0, 'x']] }, /move 1 is malformed/],
    [{ ...record, version: 3 }, /unknown version 3/],
    [{ ...record, answers: [[1]] }, /its answers must be lists of text/],
    [{ ...record, answers: record.answers.slice(1) }, /its deal does not fit/],
    [{ ...record, answers: undefined }, /its deal does not fit/],
    [{ ...clicky, moves: [[0, '0']] }, /move 1 is malformed/],
    [{ ...clicky, version: 2 }, /unknown version 2/],
  ])
    assert.throws(() => replay(given), message);
});

test('what was typed comes out of a result code and a challenge link', async () => {
  const typed = ['recieve', '=1+1 "Z9" <b>', '😀\ud83d', ''];
  const run = typeOn(spellRun(CARDS), (right, tries, card) =>
    tries < 3 && card < 4 ? typed[card] : right.toUpperCase(),
  );
  const sent = { id: 'g', name: 'Zoë', record: run.record };
  assert.deepEqual(await decodeChallenge(await encodeChallenge(sent)), sent);
  const code = await writeResultCode(sent, rules);
  assert.match(code, /^PlaytagResult2[A-Za-z\d]+$/);
  const { record } = await readResultCode(code);
  assert.deepEqual(replay(record, { cards: CARDS }), run.result);
  assert.deepEqual(
    record.moves.map(([, move]) => move).filter((move) => !CARDS.some(({ match }) => match === move)),
    typed,
  );
});

function resumed(run) {
  const text = suspendedOf({ phase: 'playing', record: run.record }, { rules, variantOf: () => '' });
  assert.match(text, /^[!-~]{1,4096}$/);
  const { moves, durationMs } = readSuspended(text, () => run.setup);
  const again = new Run(rules, run.setup);
  for (const [atMs, move] of moves) assert.ok(again.play(move, atMs));
  assert.equal(durationMs, run.durationMs);
  return again;
}

const SCRIPTS = {
  Latin: [0x61, 26, 10],
  Cyrillic: [0x430, 32, 10],
  Hangul: [0xac00, 11_000, 4],
  sentences: [0x61, 26, 60],
};
for (const [name, [first, letters, length]] of Object.entries(SCRIPTS)) {
  const word = (card) =>
    String.fromCharCode(
      ...Array.from({ length }, (_, at) => first + (Math.floor((card + 1) * 7.31 * (at + 3) ** 2.3) % letters)),
    );
  const cards = Array.from({ length: 200 }, (_, card) => ({ text: `q${card}`, match: word(card) }));
  const nearlyDone = ({ state }) => state.queue.length > 1;

  test(`200 words in ${name} resume from 4,096 characters, even if each is missed three times`, () => {
    const flawless = typeOn(spellRun(cards), (right) => right, nearlyDone);
    assert.deepEqual(resumed(flawless).record, flawless.record);
    for (const misses of [1, 3]) {
      const run = typeOn(
        spellRun(cards),
        (right, tries) => (tries > misses ? `${right.toUpperCase()}.` : misspelt(right)),
        nearlyDone,
      );
      const { result, state } = resumed(run);
      assert.deepEqual([result.stats, state.queue], [run.result.stats, run.state.queue]);
      const kept = name !== 'sentences' && misses === 1 ? 200 : 10;
      assert.deepEqual(state.missed.slice(0, kept), run.state.missed.slice(0, kept));
    }
  });
}

test('record 2, and the link, code and suspend data that hold text, open as they were written', async () => {
  const { cards, record, result, challenge, code, suspended } = JSON.parse(
    readFileSync('test/fixtures/text-moves-2.json', 'utf8'),
  );
  assert.deepEqual(replay(record, { cards }), result);
  assert.deepEqual((await decodeChallenge(challenge)).record, record);
  assert.deepEqual(replay((await readResultCode(code)).record, { cards }), result);
  assert.deepEqual(readSuspended(suspended, () => record).moves, record.moves.slice(0, -1));
});
