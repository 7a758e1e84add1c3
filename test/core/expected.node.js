import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyword, whole } from 'playtag/kit';
import { replay } from 'playtag/rules';
import { checkPrize, PAIRS } from '../../docs/examples/check-prize.js';
import { Run } from '../../lib/core/run.js';
import { builtInDeck } from '../../lib/decks/model/built-in.js';
import { deckFingerprint } from '../../lib/decks/model/fingerprint.js';
import { newRun, RULES } from '../support/random-play.js';

const rules = RULES['memory-grid'];
const ANIMALS = builtInDeck('animals').cards;
const WORDS = [...'abcdefgh'].map((text) => ({ text, match: { text: text.toUpperCase() } }));

/** A won game of pairs with this deck: with its own deal, unless `changes` has another. */
function won(cards, options = {}, changes = {}) {
  const setup = { ...newRun('memory-grid', 'ticket', options).setup, deck: deckFingerprint(cards, 'http://site') };
  const run = new Run(rules, { ...setup, deal: rules.dealing.deal(setup, cards).groups, ...changes });
  const { tiles } = run.state;
  for (const tile of tiles.keys()) run.play(tiles.indexOf(tile), 900_000);
  assert.equal(run.state.outcome, 'won');
  return run.record;
}

test('a record that is as expected replays, with options and cards as an author writes them', () => {
  const cards = WORDS.map(({ text, match }) => ({ text: ` ${text} `, match: match.text }));
  const expected = { game: 'memory-grid', seed: 'ticket', options: { pairs: '8', timeLimit: null }, cards };
  assert.deepEqual(replay(won(WORDS), expected), replay(won(WORDS)));
  assert.equal(replay(won(ANIMALS), { cards: 'animals' }).outcome, 'won');
});

test("pictures are given from the site's root", () => {
  const onPage = ['a b', 'c'].map((name) => ({ image: new URL(`/cards/${name}.png`, 'http://site').href }));
  const cards = [{ image: '/cards/a b.png' }, { image: '/cards/c.png' }];
  assert.equal(replay(won(onPage, { pairs: 2 }), { cards }).outcome, 'won');
});

const ONE_PAIR = { deal: [[0]] };
const REFUSALS = [
  [won(WORDS), { game: 'clicky-deck' }, /is for "memory-grid", not the expected "clicky-deck"/],
  [won(WORDS), { seed: 'other' }, /seed is not the expected/],
  [won(WORDS, { preview: 600 }), { options: { preview: 0 } }, /option preview is 600, not the expected 0/],
  [won(WORDS), { options: { timeLimit: 60 } }, /option timeLimit is null, not the expected 60/],
  [won(WORDS), { options: { pears: 8 } }, /no option "pears"/],
  [won(WORDS), { cards: 'animals' }, /deck is not the expected/],
  [won(ANIMALS), { cards: WORDS }, /deck is not the expected/],
  [won(WORDS, { pairs: 9 }), { cards: WORDS }, /needs more cards than its deck has/],
  [won(WORDS, {}, ONE_PAIR), { cards: WORDS }, /deal is not what its deck and seed give/],
  [won(WORDS, {}, { deal: [Array(8).fill(1)] }), { cards: WORDS }, /deal is not what/],
  [won(WORDS, {}, ONE_PAIR), { options: { pairs: 8 } }, /deal is smaller than option pairs/],
  [won(ANIMALS, {}, ONE_PAIR), undefined, /deal is not what/],
  [newRun('simon-board', 'a').record, { cards: WORDS }, /its game has none/],
];

for (const [index, [record, expected, message]] of REFUSALS.entries()) {
  test(`refusal ${index + 1} comes before any move is played: ${message.source}`, () => {
    assert.throws(() => replay({ ...record, moves: [[0, 999]] }, expected), message);
  });
}

test('a deck whose cards strand each other deals fewer pairs, and that record replays', () => {
  const triangle = ['ab', 'bc', 'ca'].map(([text, partner]) => ({ text, match: { text: partner } }));
  const record = won(triangle, { pairs: 3 });
  assert.deepEqual(record.deal, [[0]]);
  for (const expected of [undefined, { options: { pairs: 3 }, cards: triangle }])
    assert.equal(replay(record, expected).outcome, 'won');
});

test('the prize example takes an honest game of pairs, and no shortened one', () => {
  const claim = (record) => checkPrize(JSON.stringify({ record }), new Set(['ticket']), PAIRS);
  const forged = [won(ANIMALS, {}, ONE_PAIR), won(WORDS, {}, ONE_PAIR), won(ANIMALS, { preview: 600 })];
  assert.deepEqual([won(ANIMALS), ...forged].map(claim), [true, false, false, false]);
});

const endless = {
  game: 'tick-tock',
  options: { stepMs: whole(10, 1, 100) },
  begin: ({ options }) => ({ outcome: null, score: 0, ...options }),
  play: (state) => ({ ...state, outcome: 'won' }),
  dueMs: ({ score, stepMs }) => (score + 1) * stepMs,
  step: (state) => ({ ...state, score: state.score + 1 }),
};
const ticks = { version: 1, game: 'tick-tock', seed: '', options: { stepMs: 10 }, moves: [[55, 0]], durationMs: 55 };

test("an outside game's record replays with its rules, and only with them", () => {
  assert.deepEqual(replay(ticks, { rules: endless }), { outcome: 'won', score: 5, durationMs: 55, stats: {} });
  assert.throws(() => replay(ticks), /unknown game "tick-tock"/);
  assert.throws(() => replay(won(WORDS), { rules: endless }), /not the expected "tick-tock"/);
});

test('a short record cannot make a game that never ends by itself run for ever', () => {
  const record = { ...ticks, moves: [], durationMs: 2 ** 50 };
  assert.throws(() => replay(record, { rules: endless }), /runs too long without a move/);
});

test('a step that leaves its game due is an error, and no hang', () => {
  const stuck = { ...endless, step: (state) => ({ ...state }) };
  assert.throws(() => replay(ticks, { rules: stuck }), /step\(\) has to move dueMs\(\) on/);
});

test('a keyword is found in any case, however it is declared', () => {
  assert.equal(keyword('Big', ['Big', 'Small']).read(' sMALL'), 'Small');
});

test('replay can be handed to map', () => {
  assert.deepEqual(
    [won(WORDS), won(ANIMALS)].map(replay).map(({ outcome }) => outcome),
    ['won', 'won'],
  );
});
