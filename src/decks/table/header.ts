// Which row names a table's columns, and what it says of them.
import { isCloze } from './anki.js';
import { languageNamed } from './language-names.js';
import { columnNamed, plainName, type Columns } from '../model/names.js';
import { columnOf, filled, isNumeric, mostly, TOP_ROWS, type Row } from './rows.js';

export interface Top {
  /** Rows above the cards that are not played. */
  titles: Row[];
  header?: Row;
  body: Row[];
}

const FACES: Columns = ['face', 'text', 'image', 'audio', 'label'];
const PARTNERS: Columns = ['match', 'match-text', 'match-image', 'match-audio', 'match-html'];

/** Some decks are older than these names, and use them as titles or under `has-header`. They keep their reading. */
export function isLaterName(name: string): boolean {
  return /^(word|translation|meaning|picture|name|title|(match-)?html)$/.test(plainName(name));
}

export function givesFace(columns: Columns): boolean {
  return columns.some((column) => FACES.includes(column) || (column === 'html' && givesPartner(columns)));
}

export function givesPartner(columns: Columns): boolean {
  return columns.some((column) => PARTNERS.includes(column));
}

/** What a header's names say. Columns named after languages take the sides that no other name has, if they all fit. */
export function columnsNamedBy(names: readonly string[]): Columns {
  const columns = names.map(columnNamed);
  const languages = names.flatMap((name, place) => (languageNamed(name) ? place : []));
  const hasWords = columns.includes('face') || columns.includes('text');
  const faceIsFree = !hasWords && (languages.length > 1 || !givesFace(columns));
  const free = [faceIsFree && ('face' as const), !givesPartner(columns) && ('match' as const)].filter(Boolean);
  if (languages.length <= free.length) languages.forEach((place, index) => (columns[place] = free[index] || undefined));
  return columns;
}

function repeats(items: readonly unknown[]): boolean {
  const present = items.filter(Boolean);
  return new Set(present).size < present.length;
}

/** Whether a row can only be meant as names. `word,palabra` and `German,Deutsch` are cards. */
export function isHeader(cells: readonly string[]): boolean {
  const names = filled(cells);
  const languages = names.map(languageNamed);
  const columns = columnsNamedBy(names);
  if (repeats(languages)) return false;
  if ((givesFace(columns) && givesPartner(columns)) || languages.filter(Boolean).length > 2) return true;
  const known = names.map(columnNamed).filter(Boolean);
  return givesFace(known) && !repeats(known) && (known.length === names.length || known.length > 1);
}

function headsRunningNumbers(rows: readonly Row[], index: number): boolean {
  const { cells } = rows[index];
  const place = cells.findIndex((cell) => cell.trim());
  const isId = columnNamed(cells[place]) === 'id' && filled(cells).length > 1;
  return isId && mostly(columnOf(rows.slice(index + 1), place), isNumeric);
}

function isCapitalised({ cells }: Row): boolean {
  return /^\p{Lu}/u.test(filled(cells)[0]);
}

/** Further down a list, `question,answer` is a card, unless what stands above it is plainly a title. */
function followsTitles(rows: readonly Row[], index: number): boolean {
  const [header, next = header] = rows.slice(index, index + 2);
  const width = filled(header.cells).length;
  const above = cardLike(rows.slice(0, index), header);
  if (!above.length || width > 2) return true;
  const gap = header.number - rows[index - 1].number > 1 && next.number - header.number === 1;
  if (gap && above.every(isCapitalised)) return true;
  // In a list of words, `face` is far more often a word.
  const isFace = width === 1 && plainName(filled(header.cells)[0]) === 'face';
  return above.length === 1 && !isFace && [header, next].some((row) => isCapitalised(row) !== isCapitalised(above[0]));
}

/** The titles that might have been meant as cards. */
export function cardLike(titles: readonly Row[], header: Row | undefined): Row[] {
  const isProse = ({ cells }: Row): boolean => cells[0].endsWith(':') || cells[1]?.startsWith(' ');
  const width = filled(header?.cells ?? []).length;
  return titles.filter((row) => filled(row.cells).length >= width && (!header || isProse(header) || !isProse(row)));
}

/** With no header, one or two first rows that alone have no partner are titles. */
function countTitles(rows: readonly Row[]): number {
  const hasPartner = ({ cells }: Row): boolean => filled(cells).length > 1 || cells.some(isCloze);
  const firstPair = rows.findIndex(hasPartner);
  const rest = rows.slice(firstPair);
  return firstPair > 0 && firstPair <= 2 && rest.length >= 3 && rest.every(hasPartner) ? firstPair : 0;
}

export function topAt(rows: readonly Row[], index: number): Top {
  return { titles: rows.slice(0, index), header: rows[index], body: rows.slice(index + 1) };
}

/** `fewestNames` is how many names a row must have to be taken for a header unasked. */
export function findTop(rows: readonly Row[], hasHeader: boolean, fewestNames: number): Top {
  const named = rows
    .slice(0, TOP_ROWS)
    .findIndex(
      ({ cells }, index) =>
        filled(cells).length >= Math.max(fewestNames, filled(rows[index + 1]?.cells ?? []).length > 1 ? 2 : 1) &&
        (isHeader(cells) || headsRunningNumbers(rows, index)) &&
        followsTitles(rows, index),
    );
  if (named >= 0) return topAt(rows, named);
  const first = countTitles(rows);
  return hasHeader ? topAt(rows, first) : { titles: rows.slice(0, first), body: rows.slice(first) };
}
