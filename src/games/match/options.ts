import { direction, flag, whole, withPresets, type ValuesOf } from '../../kit/rules.js';

export const MOST_CARDS = 200;

export const matchOptions = {
  /** How many cards to learn. With an author's deck the default is all of it, up to 200. */
  cardCount: whole(12, 2, MOST_CARDS),
  /** How many prompts are on the board at a time. */
  rows: withPresets(whole(5, 2, 8), { easy: 3, hard: 7 }),
  /** Takes the cards in the author's order. */
  inOrder: flag,
  /** `forward` asks each card's face, `backward` its partner, and `both` one and then the other. */
  direction,
};

export interface MatchOptions extends ValuesOf<typeof matchOptions> {}

/** With fewer spare answers, a player who knows half of a round gets too much of the rest by luck. */
export function answersFor({ rows }: MatchOptions): number {
  return rows + (rows > 5 ? 2 : 3);
}
