// Which row names a table's columns, and what it says of them.
import { columnNamed, plainName, type Columns } from '../model/names.js';
import { isCloze } from './anki.js';
import { contentsOf, isSentence, scriptOf } from './contents.js';
import { headingOf } from './headings.js';
import { languageNamed } from './language-names.js';
import { columnOf, filled, shareOf, TOP_ROWS, type Row, type TableSettings } from './rows.js';

export interface Top {
  /** Rows above the cards that are not played. */
  titles: Row[];
  header?: Row;
  body: Row[];
  /** The first row could as well be the other thing: a card, or a header. */
  unsure?: boolean;
}

const FACES: Columns = ['face', 'text', 'image', 'audio', 'label'];
const PARTNERS: Columns = ['match', 'match-text', 'match-image', 'match-audio', 'match-html'];
const LONGEST_NAME = 40;
/** How much a row has to look like a header to raise the question, and to settle it. */
const [DOUBTFUL, SURE] = [2, 3];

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

/** Whether a row has the kit's own names for a card's pieces. `word,palabra` and `German,Deutsch` are cards. */
export function hasKitNames(cells: readonly string[]): boolean {
  const names = filled(cells);
  const languages = names.map(languageNamed);
  const columns = columnsNamedBy(names);
  if (repeats(languages)) return false;
  if ((givesFace(columns) && givesPartner(columns)) || languages.filter(Boolean).length > 2) return true;
  const known = names.map(columnNamed).filter(Boolean);
  return givesFace(known) && !repeats(known) && (known.length === names.length || known.length > 1);
}

/** Points for the words of a row. One such word by itself is as often a card, as in `back,espalda`. */
function pointsForWords(cells: readonly string[]): number {
  // As in `Side A,Side B`.
  const stems = filled(cells).flatMap((cell) => /^(\p{L}{3,}) ?[AB12]$/u.exec(cell.slice(0, LONGEST_NAME))?.[1] ?? []);
  if (repeats(stems)) return SURE;
  const headings = filled(cells).flatMap((cell) => headingOf(cell) ?? []);
  const senses = new Set(headings.map(({ sense }) => sense)).size;
  if (senses < headings.length && filled(cells).length < 3) return 0;
  const isTelling = headings.some((each) => /(^|,)(word|term|translation|meaning|definition) /.test(each.sense));
  const namesLanguage = cells.some(languageNamed);
  return senses > 1 ? SURE : isTelling || namesLanguage ? DOUBTFUL : senses;
}

function isCapitalised(cell = ''): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** Points for how a cell differs from those under it. They are negative if it is plainly one of them. */
function pointsForCell(cell: string, body: readonly Row[], place: number): number {
  const contents = contentsOf(body, place);
  const under = filled(columnOf(body.slice(0, 200), place));
  const nearlyAll = (test: (each: string) => unknown): boolean => under.length > 1 && shareOf(under, test) > 0.9;
  const isFigure = /\d/.test(cell) && !/\p{L}/u.test(cell);
  if (isFigure || isSentence(cell) || cell.length > LONGEST_NAME) return -SURE;
  if (contents === 'labels' && under.includes(cell)) return -SURE;
  if (/^[a-z]+_[a-z]+/i.test(cell) && !under.some((each) => each.includes('_'))) return DOUBTFUL;
  if (!/^[\p{L}#][^\d]*$/u.test(cell) || contentsOf([{ number: 0, cells: [cell] }], 0) !== 'words') return 0;
  if (nearlyAll((each) => scriptOf(each) !== scriptOf(cell))) return DOUBTFUL;
  if (contents === 'words' || contents === 'extras' || (cell.includes(' ') && /^(sentences|questions)$/.test(contents)))
    return 0;
  // A single word among sentences or labels is no rarity.
  return Number(contents !== 'labels' || under.length > 9) + Number(contents === 'media' || contents === 'ids');
}

function pointsForCase(cells: readonly string[], body: readonly Row[]): number {
  const names = cells.flatMap((cell, place) => (cell.trim() ? [{ cell: cell.trim(), place }] : []));
  if (body.length < 2 || !names.every(({ cell }) => isCapitalised(cell))) return 0;
  const standingOut = names.filter(({ place }) => shareOf(columnOf(body, place), isCapitalised) < 0.1);
  return standingOut.length === names.length ? DOUBTFUL : Math.min(1, standingOut.length);
}

/** How much a row looks like a header over the rows that follow it. */
function pointsFor(rows: readonly Row[], index: number): number {
  const [{ cells }, body] = [rows[index], rows.slice(index + 1)];
  // In a list of one column, any word may be a card.
  if (filled(cells).length < 2)
    return pointsForWords(cells) === DOUBTFUL && !cells.some(languageNamed) && pointsForCase(cells, body) ? SURE : 0;
  const forCells = cells.slice(0, 50).map((cell, place) => (cell.trim() ? pointsForCell(cell.trim(), body, place) : 0));
  return forCells.reduce((sum, points) => sum + points, pointsForWords(cells) + pointsForCase(cells, body));
}

/** Further down a list, `question,answer` is a card, unless what stands above it is plainly a title. */
function followsTitles(rows: readonly Row[], index: number): boolean {
  const [header, next = header] = rows.slice(index, index + 2);
  const above = cardLike(rows.slice(0, index), header);
  if (!above.length) return true;
  // Only the kit's own names are sure enough to put aside a row that could be a card.
  if (!hasKitNames(header.cells)) return false;
  const width = filled(header.cells).length;
  if (width > 2) return true;
  const isUpper = ({ cells }: Row): boolean => isCapitalised(filled(cells)[0]);
  const gap = header.number - rows[index - 1].number > 1 && next.number - header.number === 1;
  if (gap && above.every(isUpper)) return true;
  // In a list of words, `face` is far more often a word.
  const isFace = width === 1 && plainName(filled(header.cells)[0]) === 'face';
  return above.length === 1 && !isFace && [header, next].some((row) => isUpper(row) !== isUpper(above[0]));
}

/** The titles that are shaped like the table's own rows. */
export function cardLike(titles: readonly Row[], header: Row): Row[] {
  const isProse = ({ cells }: Row): boolean => cells[0].endsWith(':') || cells[1]?.startsWith(' ');
  const width = filled(header.cells).length;
  return titles.filter((row) => filled(row.cells).length >= width && (isProse(header) || !isProse(row)));
}

/** First rows that alone have no partner are titles. */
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
export function findTop(rows: readonly Row[], { hasHeader, noHeader }: TableSettings, fewestNames: number): Top {
  if (noHeader && !hasHeader) return { titles: [], body: [...rows] };
  const couldHead = ({ cells }: Row, index: number): boolean =>
    filled(cells).length >= Math.max(fewestNames, filled(rows[index + 1]?.cells ?? []).length > 1 ? 2 : 1) &&
    followsTitles(rows, index);
  const candidates = [...rows.slice(0, TOP_ROWS).keys()].filter((index) => couldHead(rows[index], index));
  const named =
    candidates.find((index) => hasKitNames(rows[index].cells)) ??
    candidates.find((index) => pointsFor(rows, index) >= SURE);
  if (named !== undefined) return topAt(rows, named);
  const first = countTitles(rows);
  if (hasHeader) return topAt(rows, first);
  const unsure = rows.length > first + 2 && pointsFor(rows, first) >= DOUBTFUL;
  return { titles: rows.slice(0, first), body: rows.slice(first), unsure };
}
