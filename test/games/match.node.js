import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { between, randomFor, shuffled } from '../../lib/core/random.js';
import { gradeOf } from '../../lib/core/rules.js';
import { Run } from '../../lib/core/run.js';
import { deckFingerprint } from '../../lib/decks/model/fingerprint.js';
import { moveOf, rules } from '../../lib/games/match/rules.js';
import { readSuspended, writeSuspended } from '../../lib/report/scorm/suspend.js';
import { replay } from '../../lib/rules.js';
import { SEEDED } from '../support/random-play.js';

const words = (length) => Array.from({ length }, (_, card) => ({ text: `q${card}`, match: { text: `a${card}` } }));

/** Plays to the end. `choose` sees the open prompts and answers as `{ text, position }`, and gives one of each. */
function play(cards, seed, chosen, choose, msAMove = 700) {
  const options = { cardCount: cards.length, rows: 5, inOrder: false, direction: 'forward', ...chosen };
  const { groups, levels } = rules.dealing.deal({ seed, options }, cards);
  const run = new Run(rules, { seed, options, deck: deckFingerprint(cards, 'http://site'), deal: groups });
  const faceOf = ({ card, side }) => ((side && cards[card].match) || cards[card]).text;
  for (let moves = 1; !run.state.outcome; moves++) {
    assert.ok(moves < 5000, 'it does not end');
    run.advance(moves * msAMove);
    const prompts = run.state.prompts.flatMap(({ card, matchedTo, missed }, position) =>
      matchedTo === undefined ? { text: faceOf(levels[0][card]), position, card, missed } : [],
    );
    const answers = run.state.answers.flatMap(({ answer, spent }, position) =>
      spent ? [] : { text: faceOf(levels[1][answer]), position },
    );
    const [prompt, answer] = choose(prompts, answers);
    assert.ok(run.play(moveOf(prompt.position, answer.position), moves * msAMove));
  }
  return run;
}

const letter = fc.constantFrom(...'abcdef');
const decks = fc.array(fc.record({ text: letter, match: fc.option(fc.record({ text: letter }), { nil: undefined }) }), {
  minLength: 2,
  maxLength: 30,
});

test('every card is asked, any right answer counts, and every game can be finished and replayed', () => {
  const options = fc.record({ rows: fc.integer({ min: 2, max: 8 }), inOrder: fc.boolean() });
  fc.assert(
    fc.property(decks, fc.string(), options, fc.nat(), (cards, seed, chosen, spare) => {
      const cardCount = cards.length - (spare % (cards.length - 1));
      const random = randomFor(seed, 'player');
      const isRight = (prompt, answer) =>
        cards.some(({ text, match }) => text === prompt.text && (match?.text ?? text) === answer.text);
      const [asked, missed] = [new Set(), new Set()];
      const run = play(cards, seed, { ...chosen, cardCount }, (prompts, answers) => {
        const [prompt] = shuffled(prompts, random);
        const right = answers.filter((answer) => isRight(prompt, answer));
        const [answer] = shuffled(random() < 0.3 ? answers : right, random);
        asked.add(prompt.card);
        if (!isRight(prompt, answer)) missed.add(prompt.card);
        return [prompt, answer];
      });
      const { outcome, score, stats } = replay(run.record, { cards });
      const firstTry = cardCount - missed.size;
      assert.deepEqual(
        [outcome, asked.size, stats.firstTry, Math.floor(score / 100)],
        ['won', cardCount, firstTry, firstTry],
      );
      assert.equal(new Set(stats.missed).size, missed.size);
    }),
    SEEDED,
  );
});

test('no match is free, in a deck of any size', () => {
  for (let length = 2; length < 14; length++)
    play(words(length), 's', {}, ([prompt], answers) => {
      assert.ok(answers.length >= (length > 8 ? 4 : 2));
      return [prompt, answers.find(({ text }) => text.slice(1) === prompt.text.slice(1))];
    });
});

/** Takes what it knows first, rules out the answers that it knows to belong elsewhere, and learns from each mistake. */
function meanGrade(share) {
  const grades = Array.from({ length: 200 }, (_, seed) => {
    const random = randomFor(String(seed), 'pupil');
    const known = new Set(shuffled([...Array(40).keys()].map(String), random).slice(0, 40 * share));
    const knows = ({ text }) => known.has(text.slice(1));
    const run = play(words(40), String(seed), {}, (prompts, answers) => {
      const prompt = prompts.find(knows) ?? prompts[0];
      const possible = answers.filter((answer) =>
        knows(prompt) ? answer.text.slice(1) === prompt.text.slice(1) : !share || !knows(answer),
      );
      known.add(prompt.text.slice(1));
      return [prompt, possible[between(random, 0, possible.length - 1)]];
    });
    return gradeOf(rules, run.state);
  });
  return grades.reduce((sum, grade) => sum + grade) / grades.length;
}

test('the grade tells knowledge from luck', (context) => {
  const [all, half, none] = [1, 0.5, 0].map(meanGrade);
  context.diagnostic(`Mean grades: ${all}, ${half}, ${none}`);
  assert.ok(all === 100 && half >= 50 && half <= 70 && none < 30, String([all, half, none]));
});

test('time only breaks ties', () => {
  const perfect = ([prompt], answers) => [prompt, answers.find(({ text }) => text.slice(1) === prompt.text.slice(1))];
  const [quick, slow] = [700, 600_000].map((ms) => play(words(6), 's', {}, perfect, ms).state.score);
  assert.ok(quick < 700 && quick > slow && slow >= 600, String([quick, slow]));
});

test('a record with a forged deal is refused', () => {
  const { record } = play(words(2), 's', {}, ([prompt], answers) => [
    prompt,
    answers.find(({ text }) => text[1] === prompt.text[1]),
  ]);
  for (const deal of [undefined, [[0, 1]], record.deal.with(1, [0, 9]), record.deal.with(3, [0, 7])])
    assert.throws(() => replay({ ...record, deal }), /deal does not fit/);
  assert.throws(() => replay({ ...record, deal: record.deal.with(3, [0, 1]) }, { cards: words(2) }), /deal is not/);
});

test('200 cards that are all missed fit in what a SCORM platform keeps, and a longer game is cut to a beginning', () => {
  const seen = new Set();
  const missOnce = ([prompt], answers) => {
    const isRight = seen.has(prompt.text);
    seen.add(prompt.text);
    return [prompt, answers.find(({ text }) => (text.slice(1) === prompt.text.slice(1)) === isRight)];
  };
  const { seed, moves, durationMs } = play(words(200), 'a "seed" | 😀', {}, missOnce, 9000).record;
  const game = { termsKey: 'k', variant: '', seed, moves, durationMs };
  assert.deepEqual([moves.length, readSuspended(writeSuspended(game))], [600, game]);
  const long = Array.from({ length: 5000 }, (_, move) => [move * 9000, move]);
  const text = writeSuspended({ ...game, moves: long });
  const kept = readSuspended(text).moves;
  assert.ok(text.length <= 4096 && kept.length > 500);
  assert.deepEqual(kept, long.slice(0, kept.length));
});

test('a suspended game of format 1 opens', () => {
  const { text, game } = JSON.parse(readFileSync('test/fixtures/suspend-data-1.json', 'utf8'));
  assert.deepEqual(readSuspended(text), game);
});
