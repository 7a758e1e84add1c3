// Lines into rows of cells, once it is known what divides them.
import { checkCount } from '../model/clean.js';
import { literalCells, quotedCells } from './quoting.js';
import { filled, median, mostly, refuse, shareOf, TOP_ROWS, type Row } from './rows.js';
import { divide, isExported } from './separator.js';

/** Spreadsheets quote cells. People and flash-card sites do not, and may begin a cell with a quotation of its own. */
function cellsOf(text: string, separator: string, name: string): string[][] {
  const asTyped = (each: string): string[][] => literalCells(each, separator, name);
  // People put a space before a quoted cell, which CSV does not allow.
  const tight = separator === ',' && /, "[^",\n]+,[^"\n]*"(,|$)/m.test(text) ? text.replaceAll(', "', ',"') : text;
  const rows = quotedCells(tight, separator, name);
  const swallowedRows = (cell: string): boolean => separator === '\t' && cell.includes('\t') && cell.includes('\n');
  if (rows && !rows.some((cells) => cells.some(swallowedRows))) return rows;
  if (separator !== ',' && separator !== ';') return asTyped(text);
  return text.split('\n').flatMap((line, index) => {
    const cells = quotedCells(line, separator, name) ?? (line.split('"').length % 2 ? asTyped(line) : undefined);
    const advice = 'a quotation mark is opened and never closed. Mend it, or save the file from a spreadsheet.';
    return cells ? [cells[0] ?? []] : refuse(name, { number: index + 1, cells: [] }, advice);
  });
}

/** In `big,large, huge`, the comma that a space follows is part of the card. */
function withLooseCellsJoined(table: string[][], separator: string): string[][] {
  const isLoose = (cell: string, place: number): boolean => place > 0 && /^ \S/.test(cell);
  const widths = table
    .filter((cells) => filled(cells).length)
    .map((cells) => cells.filter((cell, place) => !isLoose(cell, place)).length);
  const width = Math.max(median(widths), widths[0]);
  if (median(widths) < 2) return table;
  return table.map((cells) => {
    const joined: string[] = [];
    for (const [place, cell] of cells.entries()) {
      const isSpare = isLoose(cell, place) && joined.length + cells.length - place > width;
      joined.push(isSpare ? joined.pop() + separator + cell : cell);
    }
    return joined;
  });
}

/** Tabs that line a list up leave its two sides in any columns. */
function withoutPadding(table: string[][]): string[][] {
  const rows = table.filter((cells) => filled(cells).length > 1);
  const lastPlaces = new Set(rows.map((cells) => cells.findLastIndex((cell) => cell.trim())));
  return lastPlaces.size > 1 && shareOf(rows, (cells) => filled(cells).length === 2) > 0.9 ? table.map(filled) : table;
}

/** In `sun: the star: ours`, only as many marks divide as most lines have. */
function typedCells(lines: readonly string[], separator: string): string[][] {
  const endsInMark = mostly(filled(lines), (line) => line.endsWith(';'));
  const table = lines.map((line) => divide(endsInMark ? line.replace(/;\s*$/, '') : line, separator));
  const width = Math.max(2, median(table.map(({ length }) => length).filter((length) => length > 1)));
  return table.map((cells) =>
    cells.length > width ? [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)] : cells,
  );
}

/** A card may take two lines. */
export function checkLineCount(lines: readonly string[], name: string): void {
  checkCount(filled(lines).length / 2 - TOP_ROWS, name);
}

export function rowsOf(lines: readonly string[], separator: string, isTyped: boolean, name: string): Row[] {
  if (!isExported(separator)) checkLineCount(lines, name);
  const mayBeQuoted = isExported(separator) || (!isTyped && lines.some((line) => line.startsWith('"')));
  const cells = mayBeQuoted ? cellsOf(lines.join('\n'), separator, name) : typedCells(lines, separator);
  const table = /^[,;]$/.test(separator)
    ? withLooseCellsJoined(cells, separator)
    : separator === '\t' && isTyped
      ? withoutPadding(cells)
      : cells;
  return table.map((each, index) => ({ number: index + 1, cells: each })).filter((row) => filled(row.cells).length);
}
