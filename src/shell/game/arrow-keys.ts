import type { Arrows } from '../input/arrows.js';
import { Roving } from '../input/roving.js';
import type { Feature } from './feature.js';

/** For a game's `uses`: its pieces are one tab stop, and the arrow keys move among them. */
export function arrowKeys(arrows: Arrows): Feature {
  return {
    attach({ element }) {
      new Roving(element, arrows);
      return {};
    },
  };
}
