import { ReflexPad } from './games/reflex/element.js';
import { define } from './shell/define.js';

define('reflex-pad', ReflexPad);

export { ReflexPad };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'reflex-pad': ReflexPad;
  }
}
