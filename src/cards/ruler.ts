// For a game that lays out its own cards.
import type { Size } from '../shell/game/view.js';
import { leastCardWidth, SMALLEST_TARGET } from './layout.js';
import { heightFor, SMALLEST_TYPE, typeSizes, type Lettering, type TypeSizes } from './type.js';

/** What some faces need of their cards, in pixels. */
export interface Ruler {
  /** Any narrower, and a card is hard to press or a word is broken. */
  leastWidth: number;
  leastHeight(width: number): number;
  /** The largest type that they all fit in. */
  typeFor(card: Size): TypeSizes;
}

export function rulerFor(letterings: Lettering[]): Ruler {
  return {
    leastWidth: leastCardWidth(letterings),
    leastHeight: (width) =>
      Math.max(SMALLEST_TARGET, ...letterings.map((each) => heightFor(each, width, SMALLEST_TYPE))),
    typeFor: (card) => typeSizes(letterings, card),
  };
}

/** The style of an element around cards of this size. */
export function cardStyle({ width, height }: Size, { short, long }: TypeSizes): string {
  const side = Math.min(width, height);
  return `font-size:${side}px;--_short:${short / side};--_long:${long / side}`;
}
