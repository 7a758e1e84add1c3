import { tidy } from '../core/values.js';
import type { Face } from '../decks/model/card.js';

/** What to call a face in a report: its words, or else its file's name. */
export function labelOf({ text, alt, html = '', image, audio }: Face): string {
  const file = image ?? audio ?? '';
  const fileName = file.startsWith('data:')
    ? ''
    : file
        .replace(/[?#].*/s, '')
        .split('/')
        .at(-1);
  return text || alt || tidy(html.replace(/<[^<>]*>/g, ' ')) || fileName || '?';
}
