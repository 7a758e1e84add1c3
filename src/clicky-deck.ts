import { rules, type ClickyStats } from './games/clicky/rules.js';
import { styles } from './games/clicky/styles.js';
import { texts } from './games/clicky/texts.js';
import { view } from './games/clicky/view.js';
import { gemDeck } from './gems.js';
import type { Face } from './kit.js';
import {
  arrowKeys,
  assembleGame,
  cardsWith,
  formerDeckTools,
  gridTools,
  thumbnailTools,
  inGrid,
} from './kit/built-in.js';

/**
 * Press every card once and only once; all cards reshuffle after each press. The score is the correct presses.
 * `easy` is 6 cards and `hard` is 20. `stats` is `{ level }`, and `grade` is the share of cards pressed. `game-move` also
 * has `faces`, which holds the one pressed.
 *
 * @csspart recap - After a loss: the score reached, and the card that was pressed twice.
 */
export const ClickyDeck = assembleGame({
  rules,
  view,
  styles,
  texts,
  uses: [cardsWith([gridTools, thumbnailTools, formerDeckTools], { deck: gemDeck }), arrowKeys(inGrid)],
});
export type ClickyDeck = InstanceType<typeof ClickyDeck>;
export type { ClickyOptions } from './games/clicky/options.js';
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'clicky-deck': ClickyDeck;
  }
  interface PlaytagGames {
    'clicky-deck': { move: { faces: Face[] }; end: { stats: ClickyStats } };
  }
}
