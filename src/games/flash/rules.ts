// Which card comes next depends on the player's progress, which is no part of a game. So the rules know only the ratings.
import type { CardRules, State } from '../../kit/rules.js';
import { flashOptions, type FlashOptions } from './options.js';

export const RATINGS = ['again', 'hard', 'good', 'easy'] as const;

/** A place in `RATINGS`. */
export type Rating = number;

export interface FlashStats extends Record<(typeof RATINGS)[number], number> {
  /** How many are done for today. The others count each rating. */
  cards: number;
}

export interface FlashState extends State {
  stats: FlashStats;
  /** The rating that the last move gave. */
  latest?: Rating;
}

/** The move that says that no card is left. */
export const FINISH = 0;

/** `isDone`: the card does not return today. */
export function moveOf(rating: Rating, isDone: boolean): number {
  return 1 + rating + Number(isDone) * RATINGS.length;
}

export const rules: CardRules<FlashState, FlashOptions, FlashStats> = {
  game: 'flash-deck',

  options: flashOptions,

  selfMarked: true,

  dealing: { deal: () => ({ levels: [] }) },

  begin: () => ({ outcome: null, score: 0, stats: { cards: 0, again: 0, hard: 0, good: 0, easy: 0 } }),

  play({ stats, score }, move) {
    if (move === FINISH) return { stats, score, outcome: 'won' };
    if (move > 2 * RATINGS.length) return undefined;
    const latest = (move - 1) % RATINGS.length;
    const cards = stats.cards + Number(move > RATINGS.length);
    const name = RATINGS[latest];
    return { outcome: null, score: cards, latest, stats: { ...stats, cards, [name]: stats[name] + 1 } };
  },

  stats: ({ stats }) => ({ ...stats }),

  fault: ({ deck }) => (typeof deck === 'string' ? undefined : 'its deck fingerprint is missing'),
};
