import type { Setup } from '../core/rules.js';

// How a leaderboard reaches its game. They may come from different files, so the names are strings and global symbols.

export const LINK = Symbol.for('playtag.link');

/** Fired on a game, without bubbling, when its rules, looks or phase may have changed. */
export const LINK_CHANGED = 'playtag-link';

export interface GameLink {
  /** The setup of the game in hand. */
  setup?: Setup;
  /** Every setup that this element could play with a seed, the author's own rules first. Empty while it cannot be played. */
  setupsFor(seed: string): Setup[];
  /** Deals this seed from now on; `undefined` goes back to the element's own game. */
  challenge(seed?: string): void;
}
