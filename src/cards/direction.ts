// Which way round a study game asks its cards.
import { added, keyword, type Option } from '../core/options.js';
import type { CleanCard, Face } from '../decks/model/card.js';

export type Direction = 'forward' | 'backward' | 'both';

export const direction: Option<Direction> = /* @__PURE__ */ added(
  /* @__PURE__ */ keyword<Direction, Direction>('forward', ['forward', 'backward', 'both']),
);

/** 0 is the card's face, and 1 its partner. A card with one side shows that as both. */
export function sideOf(card: CleanCard, side: number): Face {
  return (side && card.match) || card;
}

/** A card's place in the deck, and the side of it that asks. */
export interface Question {
  card: number;
  side: number;
}

const SIDES = { forward: [0], backward: [1], both: [0, 1] };

/** Both ways, all are asked one way first, so that no card gives itself away. A card with one side is asked once. */
export function questionsOf(places: readonly number[], cards: readonly CleanCard[], way: Direction): Question[] {
  return SIDES[way].flatMap((side, turn) =>
    places.filter((card) => !turn || cards[card].match).map((card) => ({ card, side })),
  );
}
