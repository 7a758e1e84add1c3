// What the builder asks of a kind of game, besides what it takes to play it.
import { LISTINGS, type Listing } from '../internal/games.js';
import type { Tag } from '../player/kinds.js';

export function listingOf(tag: Tag): Listing {
  return LISTINGS[tag];
}
