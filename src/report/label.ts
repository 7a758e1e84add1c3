import { tidy } from '../core/values.js';
import type { Face } from '../decks/model/card.js';

/** What to call a face in a report: its words, or else its file's name. */
export function labelOf({ text, alt, html = '', image, audio }: Face): string {
  const file = image ?? audio ?? '';
  // A published game's file is named by its hash.
  const fileName = /^data:|\/media\/[\da-f]{32}$/.test(file)
    ? ''
    : file
        .replace(/[?#].*/s, '')
        .split('/')
        .at(-1);
  return text || alt || tidy(html.replace(/<[^<>]*>/g, ' ')) || fileName || '?';
}
