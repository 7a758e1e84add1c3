import { GameReport } from './report/element.js';
import { define } from './shell/element/define.js';

define('game-report', GameReport);

export { GameReport };
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-report': GameReport;
  }
  interface GlobalEventHandlersEventMap {
    'game-statement': CustomEvent<{ game: string; statement: object }>;
  }
}
