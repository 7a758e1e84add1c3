// What the builder asks of a kind of game, besides what it takes to play it.
import { LISTINGS, RULES, type Listing, type Rules } from '../internal/games.js';
import type { Tag } from '../player/kinds.js';

export function listingOf(tag: Tag): Listing {
  return LISTINGS[tag];
}

export function rulesOf(tag: Tag): Rules {
  return RULES.find(({ game }) => game === tag) as Rules;
}
