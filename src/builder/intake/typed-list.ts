// Lists as word processors and flash-card sites give them, which no spreadsheet would write.
import { mostly } from '../../internal/decks.js';

const MARKER = /^[ \t]*(?:\d{1,4}[.)]|[-*•·◦▪–\uf0a7\uf0b7])[ \t]+/;
const LONG_DASH = / [–—] /;

export const DASH = ' - ';

export function isDash(separator: string): boolean {
  return /^ [-–—] $/.test(separator);
}

/** Whether its lines are numbered, or have bullets. */
export function hasMarkers(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.length > 1 && mostly(lines, (line) => MARKER.test(line));
}

export function withoutMarkers(text: string): string {
  return text.replace(new RegExp(MARKER, 'gm'), '');
}

/** Word makes a long dash of some hyphens, and not of others. */
export function withPlainDashes(text: string): string {
  return text.replace(/^.*$/gm, (line) => (line.includes(DASH) ? line : line.replace(LONG_DASH, DASH)));
}

/** `cat,gato;dog,perro` is two cards. */
export function inLines(text: string): string {
  const cards = text.trim().split(';').filter(Boolean);
  const isOneLine = !text.trim().includes('\n') && cards.length > 1 && cards.every((card) => /[,\t]/.test(card));
  return isOneLine ? cards.join('\n') : text;
}
