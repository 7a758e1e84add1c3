import { applyAnkiSettings } from './anki.js';
import type { Deck } from './card.js';
import { cleanCards, type Origin } from './clean.js';
import { cardFrom, headerColumns, UNNAMED_COLUMNS, type Column } from './columns.js';
import { mostly, parseRows, refuse, separatorOf, type Row } from './rows.js';
import { countTitles, findTop } from './titles.js';

function usedWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

function isPaired(rows: Row[]): boolean {
  return mostly(rows, ({ cells }) => cells.length > 1);
}

/** Refuses rows that were not split as their author meant, where the cards would otherwise be silently wrong. */
function checkShape(rows: Row[], width: number, name: string): void {
  const paired = isPaired(rows);
  for (const row of rows) {
    if (usedWidth(row) > (paired ? width : 1)) {
      const advice =
        paired && row === rows[0]
          ? 'If it names the columns, add has-header. Otherwise remove the extra ones.'
          : 'Remove the extra ones, or put quotes around a cell with a comma in it.';
      refuse(name, row, `this row has ${usedWidth(row)} cells, which is too many. ${advice}`);
    }
    if (paired && row.cells.length === 1) {
      refuse(name, row, 'this row has fewer cells than the others. Give it a partner, or remove it.');
    }
  }
}

/** A list of one column has no separator, so the comma in `3,5` is part of the number. */
function mendDecimals(rows: Row[]): void {
  if (isPaired(rows)) return;
  for (const row of rows) if (/^-?\d+,\d+$/.test(row.cells.join())) row.cells = [row.cells.join()];
}

function dropEmptyFirstColumns(rows: Row[]): void {
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex((cell) => cell.trim())));
  if (margin > 0) for (const row of rows) row.cells = row.cells.slice(margin);
}

export function readTable(text: string, origin: Origin, hasHeader: boolean): Deck {
  const { name } = origin;
  const lines = text.split(/\r\n?|\n/);
  const { start, separator, doubtful } = findTop(lines);
  const body = lines.slice(start).join('\n');
  const rows = parseRows(body, separator ?? separatorOf(body), start, name);
  applyAnkiSettings(lines.slice(0, start), rows);
  const titles = separator ? [] : rows.splice(0, countTitles(rows));
  const skipped = [...doubtful, ...titles.map(({ cells }) => cells.join('').trim())];
  dropEmptyFirstColumns(rows);

  const named = rows.length ? headerColumns(rows[0].cells, hasHeader) : undefined;
  const header = named || hasHeader ? rows.shift() : undefined;
  const columns: readonly (Column | undefined)[] = named ?? UNNAMED_COLUMNS;
  const headerWidth = header ? usedWidth(header) : 0;
  mendDecimals(rows);
  checkShape(
    header && rows.length ? [header, ...rows] : rows,
    named ? headerWidth : Math.max(headerWidth, columns.length),
    name,
  );

  const cards = rows.map(({ cells }) => cardFrom(cells, columns));
  const quoted = skipped.map((title) => `"${title}"`).join(', ');
  return {
    cards: cleanCards(cards, { ...origin, place: (index) => `row ${rows[index].number}` }),
    warning: quoted ? `${name}: taken for the table's title, and not played: ${quoted}.` : undefined,
  };
}
