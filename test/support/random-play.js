// Random legal games, made with the rules alone.
import fc from 'fast-check';
import { withDeal } from '../../lib/cards/dealing.js';
import { Run } from '../../lib/core/run.js';
import { RULES as ALL } from '../../lib/generated/rules.js';

export const RULES = Object.fromEntries(ALL.map((rules) => [rules.game, rules]));

export const SEEDED = { seed: 20_311, numRuns: 300 };

const WORDS = Array.from({ length: 20 }, (_, card) => ({ text: `w${card}`, match: { text: `a${card}` } }));

/** A run with the default options, and a deal of distinct pairs. */
export function newRun(game, seed, chosen = {}) {
  const defaults = Object.entries(RULES[game].options).map(([name, { fallback }]) => [name, fallback]);
  const options = { ...Object.fromEntries(defaults), ...chosen };
  const deal =
    options.pairs && [options.pairs].flat().map((pairs) => Array.from({ length: pairs }, (_, pair) => pair * 2));
  const bare = { seed, options, deck: 'test' };
  if (/match|spell/.test(game)) return new Run(RULES[game], withDeal(bare, RULES[game].dealing.deal(bare, WORDS)));
  return new Run(RULES[game], {
    seed,
    options,
    ...(game.match(/memory|clicky|flash/) && { deck: 'test' }),
    ...(deal && { deal }),
  });
}

const { constantFrom: oneOf, integer, record } = fc;
const small = integer({ min: 2, max: 4 });
const sizes = fc.oneof(small, fc.array(small, { minLength: 2, maxLength: 3 }));

const direction = oneOf('forward', 'backward', 'both');

const OPTIONS = {
  'simon-board': record({
    pads: small,
    levels: small,
    lives: small,
    mode: oneOf('repeat', 'reverse'),
    difficulty: oneOf('normal', 'hard'),
    bpm: oneOf(null, 97.3, 171),
  }),
  'memory-grid': record({
    pairs: sizes,
    timeLimit: oneOf(null, 20),
    preview: oneOf(0, 1),
    players: oneOf(1, 2, ['A', 'B', 'C']),
    opponent: oneOf(null, 'easy', 'hard'),
  }),
  'match-board': record({ cardCount: small, rows: small, inOrder: fc.boolean(), direction }),
  'spell-pad': record({ cardCount: small, direction, inOrder: oneOf(true), marking: oneOf('normal', 'lenient') }),
  'flash-deck': record({ newPerDay: small, direction }),
  'clicky-deck': record({ cardCount: sizes }),
  'reflex-pad': record({
    rounds: small,
    tolerance: oneOf(0.2, 30),
    mode: oneOf('hold', 'react', 'beat'),
    bpm: oneOf(60, 117.5, 240),
  }),
};

export const tries = fc.array(fc.tuple(integer({ min: 0, max: 1500 }), integer({ min: 0, max: 8 })), {
  maxLength: 300,
  size: 'max',
});

/** Tries each move after its wait. Those that are not legal just then are passed over, as in the elements. */
export function playTries(run, moves) {
  let nowMs = 0;
  for (const [waitMs, move] of moves) run.play(move, (nowMs += waitMs));
  return run;
}

/** A match move is a prompt times 16, plus an answer. The wait stands in for a second random number. */
const asMatches = (moves) => moves.map(([waitMs, answer]) => [waitMs, (waitMs % 3) * 16 + (answer % 6)]);

/** 0 is a hint, and the rest are one side or the other of the first four cards. */
const asTyping = (moves) => moves.map(([waitMs, move]) => [waitMs, move && `${'wa'[move % 2]}${(move - 1) >> 1}`]);

const AS_MOVES = { 'match-board': asMatches, 'spell-pad': asTyping };

export const playedRun = (game) =>
  fc
    .tuple(fc.string(), OPTIONS[game], tries)
    .map(([seed, options, moves]) => playTries(newRun(game, seed, options), AS_MOVES[game]?.(moves) ?? moves));
