import { fingerprint } from '../../core/random.js';
import { termsKey, type Rules, type Setup } from '../../core/rules.js';

/** Games that rank together. Stored scores are filed under it, in browsers and on servers. */
export interface Board {
  game: string;
  /** Stands for the rules, the deck and any fixed seed. */
  key: string;
  /** The game has a `seed` attribute. With none, all its deals share a board. */
  fixedSeed: boolean;
}

export function boardFor(rules: Rules, setup: Setup, fixedSeed: boolean): Board {
  return { game: rules.game, key: fingerprint([termsKey(rules, setup), fixedSeed ? setup.seed : null]), fixedSeed };
}

export function boardId({ game, key }: Board): string {
  return `${game}-${key}`;
}
