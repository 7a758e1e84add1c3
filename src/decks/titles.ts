// What people write above a table.
import { headerColumns } from './columns.js';
import { separatorOfHeader, type Row } from './rows.js';

const MOST_TITLE_LINES = 12;
/** Empty rows, and the settings that Anki and Excel write above a table. */
const NOISE = /^(#[a-z ]+:|"?sep=|[\s,;"]*$)/;

export interface Top {
  /** The line where the table begins. */
  start: number;
  /** Known when that line is a header. */
  separator?: string;
  /** Skipped lines that might have been meant as cards. */
  doubtful: string[];
}

function roughCells(line: string, separator: string): string[] {
  return line
    .split(separator, 100)
    .map((cell) => cell.replaceAll('"', '').trim())
    .filter(Boolean);
}

/** Further down a list, `question` or `front,back` is a card: a header follows a gap, or at most one card-like line. */
function headerAt(lines: readonly string[], start: number): Top | undefined {
  const separator = separatorOfHeader(lines[start]);
  const names = roughCells(lines[start], separator);
  if (!headerColumns(names)) return undefined;
  const cardLike = lines
    .slice(0, start)
    .filter((line) => !NOISE.test(line) && roughCells(line, separator).length >= names.length);
  const standsApart = !cardLike.length || NOISE.test(lines[start - 1]);
  // In a list of words, `face` is far more often a word.
  const followsTitle = cardLike.length === 1 && !/^face$/i.test(names.join());
  return standsApart || followsTitle ? { start, separator, doubtful: cardLike } : undefined;
}

export function findTop(lines: readonly string[]): Top {
  const top = lines.slice(0, MOST_TITLE_LINES);
  const firstContent = top.findIndex((line) => !NOISE.test(line));
  const header = top.map((_, start) => headerAt(top, start)).find(Boolean);
  return header ?? { start: Math.max(0, firstContent), doubtful: [] };
}

/** With no header, one or two first rows that alone have no partner are titles. */
export function countTitles(rows: readonly Row[]): number {
  const hasPartner = ({ cells }: Row): boolean => cells.filter((cell) => cell.trim()).length > 1;
  const firstPair = rows.findIndex(hasPartner);
  const rest = rows.slice(firstPair);
  return firstPair > 0 && firstPair <= 2 && rest.length >= 3 && rest.every(hasPartner) ? firstPair : 0;
}
