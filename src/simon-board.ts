import { SimonBoard } from './games/simon/element.js';
import { define } from './shell/define.js';

define('simon-board', SimonBoard);

export { SimonBoard };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'simon-board': SimonBoard;
  }
}
