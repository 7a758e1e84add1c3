import { ClickyDeck } from './games/clicky/element.js';
import { define } from './shell/define.js';

define('clicky-deck', ClickyDeck);

export { ClickyDeck };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'clicky-deck': ClickyDeck;
  }
}
