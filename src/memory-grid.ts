import { MemoryGrid } from './games/memory/element.js';
import { define } from './shell/define.js';

define('memory-grid', MemoryGrid);

export { MemoryGrid };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'memory-grid': MemoryGrid;
  }
}
