import { isInTurns, settings } from './games/memory/options.js';
import { rules, type MemoryStats } from './games/memory/rules.js';
import { styles } from './games/memory/styles.js';
import { texts } from './games/memory/texts.js';
import { view } from './games/memory/view.js';
import type { CleanCard, Face } from './kit.js';
import {
  animals,
  arrowKeys,
  assembleGame,
  cardColourTools,
  cardsWith,
  formerDeckTools,
  gridTools,
  inGrid,
  onDemand,
  part,
} from './kit/built-in.js';

/**
 * Concentration. The score rises with pairs found, and with fewer flips and less time.
 * `easy` is 6 pairs with `reveal` 1.5, and `hard` is 12 pairs with 0.5. `stats` is
 * `{ flips, pairs, players: [{ name, pairs }] }`, and `grade` is the share of pairs that people found. `game-move` also
 * has `faces`: the one turned, or the two compared. `game-end` also has `missed`: the cards that the player
 * mismatched after having seen their partner.
 *
 * @csspart face-up - A card, while it is face up.
 * @csspart matched - A card, once it is matched.
 * @csspart back - A card's back.
 * @csspart number - The number on a back, with `numbered`.
 * @csspart flips - The number of flips.
 * @csspart clock - The clock, as `m:ss`.
 * @csspart players - The players and their pairs.
 * @csspart player - One player.
 * @csspart active - The player whose turn it is.
 * @csspart start - The start screen's button.
 */
export const MemoryGrid = assembleGame({
  rules,
  view,
  styles,
  texts,
  settings,
  uses: [
    cardsWith([gridTools, cardColourTools, formerDeckTools], { deck: animals(), faceDown: true }),
    arrowKeys(inGrid),
    onDemand(
      isInTurns,
      part(() => import('./games/memory/turns.js')),
    ),
  ],
});
export type MemoryGrid = InstanceType<typeof MemoryGrid>;
export type { MemoryOptions, MemorySettings } from './games/memory/options.js';
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'memory-grid': MemoryGrid;
  }
  interface PlaytagGames {
    'memory-grid': { move: { faces: Face[] }; end: { stats: MemoryStats; missed: CleanCard[] } };
  }
}
