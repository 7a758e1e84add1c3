import { GameLeaderboard } from './leaderboard/element.js';
import { define } from './shell/element/define.js';

define('game-leaderboard', GameLeaderboard);

export { GameLeaderboard };
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-leaderboard': GameLeaderboard;
  }
}
