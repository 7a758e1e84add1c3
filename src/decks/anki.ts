import { plainText } from './plain-text.js';
import type { Row } from './rows.js';

/** Follows the settings above an Anki export: which columns are its own bookkeeping, and whether cells are HTML. */
export function applyAnkiSettings(settings: readonly string[], rows: Row[]): void {
  const bookkeeping = settings.map((line) => Number(/^#[a-z]+ column:(\d+)/.exec(line)?.[1]) - 1);
  const isHtml = settings.some((line) => line.startsWith('#html:true'));
  for (const row of rows) {
    row.cells = row.cells.filter((_, column) => !bookkeeping.includes(column));
    // Anki keeps its sounds to itself.
    if (isHtml) row.cells = row.cells.map((cell) => plainText(cell.replace(/\[sound:[^[\]]*]/g, '')));
  }
}
