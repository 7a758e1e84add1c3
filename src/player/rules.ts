// Apart from kinds.ts, so that a page that only plays a game carries no other game's rules.
import { RULES, type Rules } from '../internal/games.js';
import type { Tag } from './kinds.js';

export function rulesOf(tag: Tag): Rules {
  return RULES.find(({ game }) => game === tag) as Rules;
}

/** Its players rate themselves, so it has no grade, no grade to pass and no leaderboard. */
export function isSelfMarked({ tag }: { tag: Tag }): boolean {
  return Boolean(rulesOf(tag).selfMarked);
}
