// All that a deck with markup needs, and no other does.
import { tidy } from '../../core/values.js';
import type { Formatted } from '../model/card.js';
import { cleaned } from './sanitise.js';
import { wordsOf } from './words.js';

export { faceOf } from './markup.js';

/** Makes a face's parsed `html` ready to show. Its pictures' paths are relative to `base`. */
export function formatted(root: Element, base: string): Formatted {
  return { ...cleaned(root, base), words: tidy(wordsOf(root, (image) => ` ${image.getAttribute('alt') ?? ''} `)) };
}
