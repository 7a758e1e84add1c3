import { isObject } from '../../core/values.js';
import { areRows, type Rows } from '../model/card.js';
import { checkCount } from '../model/clean.js';
import { cellOf, columnNamed } from '../model/names.js';
import { problem } from '../model/problem.js';
import type { Row, Sheet } from '../table/rows.js';

/** A file with more different keys than this is no table. */
const MOST_KEYS = 200;

/** Objects that have much the same keys are entries, and their own keys are their first column. */
function areEntries(values: Record<string, unknown>[]): boolean {
  return values.length > 1 && Object.keys(values[0]).some((key) => values.every((value) => key in value));
}

/** The list in a file: itself, its `cards`, its lists, each key with its text, or those of each group. */
function listIn(data: unknown, depth = 0): unknown {
  if (!isObject(data)) return data;
  const values = Object.values(data);
  const lists = values.filter(Array.isArray);
  if ('cards' in data || lists.length === 1) return data.cards ?? lists[0];
  if (lists.length && lists.every((list) => list.every((item) => typeof item === 'object'))) return lists.flat();
  if (values.length > 1 && values.every((value) => cellOf(value))) return Object.entries(data);
  if (!values.length || !values.every(isObject) || depth > 2) return undefined;
  const groups = values.map((value) => listIn(value, depth + 1));
  if (areEntries(values) && !('cards' in values[0]))
    return Object.entries(data).map(([key, value]) => ({ key, ...(value as object) }));
  return groups.every(Array.isArray) ? groups.flat() : undefined;
}

/** Whether an entry plays as it is, with no choice of keys to make. */
function isCard(entry: unknown): boolean {
  if (!isObject(entry)) return !Array.isArray(entry);
  const columns = Object.keys(entry).map(columnNamed);
  const count = (column: string): number => columns.filter((each) => each === column).length;
  if (['text', 'html', 'image', 'audio'].some((key) => key in entry)) return !count('face') || count('match') < 2;
  return count('face') === 1 && count('match') === 1;
}

/** A card with a table's names, whose partner is empty. Only a table leaves such a one out. */
function lacksPartner(entry: unknown): boolean {
  const fields = Object.entries(isObject(entry) ? entry : {});
  const isEmpty = ([key, value]: [string, unknown]): boolean =>
    key !== 'match' && columnNamed(key) === 'match' && !cellOf(value).trim();
  return fields.some(([key]) => columnNamed(key) === 'face') && fields.some(isEmpty);
}

/** One level of nesting is reached as `name.common`. */
function fieldsOf(entry: unknown): [key: string, cell: string][] {
  return Object.entries(isObject(entry) ? entry : {}).flatMap(([key, value]): [string, string][] =>
    isObject(value)
      ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, cellOf(each)])
      : [[key, cellOf(value)]],
  );
}

function rowsOf(table: string[][]): Row[] {
  return table.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => cells.join('').trim());
}

export function sheetOfRows(rows: Rows): Sheet {
  // A row from a spreadsheet library has holes for its empty cells, which `map` would keep.
  return { rows: rowsOf(rows.map((cells) => Array.from(cells, cellOf))) };
}

function sheetOf(entries: unknown[]): Sheet {
  if (areRows(entries)) return sheetOfRows(entries);
  const objects = entries.map((entry) => new Map(fieldsOf(entry)));
  const keys = [...new Set(objects.flatMap((fields) => [...fields.keys()]))].slice(0, MOST_KEYS);
  const table = objects.map((fields) => keys.map((key) => fields.get(key) ?? ''));
  return { rows: rowsOf(table), names: { number: 0, cells: keys }, keyed: true };
}

/** Gives cards, or a table where columns have to be chosen. */
export function readJson(text: string, name: string, chooses: boolean): { cards: unknown } | Sheet {
  let data: unknown;
  try {
    data = text.trim() ? JSON.parse(text) : [];
  } catch (error) {
    throw problem(
      'deck-invalid',
      name,
      `this is not valid JSON (${(error as Error).message}). Check its commas and quotes.`,
    );
  }
  const entries = listIn(data);
  if (!Array.isArray(entries) || !entries.length) return { cards: entries };
  checkCount(entries.length - 1, name);
  const isTable =
    entries.every((entry) => typeof entry === 'object') &&
    (chooses || !entries.some(isCard) || entries.some(lacksPartner));
  return isTable ? sheetOf(entries) : { cards: entries };
}
