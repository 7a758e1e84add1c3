import { isObject } from '../../core/values.js';
import { checkCount } from '../model/clean.js';
import { cellOf, columnNamed } from '../model/names.js';
import { problem } from '../model/problem.js';
import type { Row, Sheet } from '../table/rows.js';

/** A file with more different keys than this is no table. */
const MOST_KEYS = 200;

/** The list in a file: itself, its `cards`, its only list, or each key with its text. */
function listIn(data: unknown): unknown {
  if (!isObject(data)) return data;
  const values = Object.values(data);
  const lists = values.filter(Array.isArray);
  if ('cards' in data || lists.length === 1) return data.cards ?? lists[0];
  return values.length > 1 && values.every((value) => cellOf(value)) ? Object.entries(data) : undefined;
}

/** Whether an entry plays as it is, with no choice of keys to make. */
function isCard(entry: unknown): boolean {
  if (!isObject(entry)) return !Array.isArray(entry);
  const columns = Object.keys(entry).map(columnNamed);
  const count = (column: string): number => columns.filter((each) => each === column).length;
  if (['text', 'html', 'image', 'audio'].some((key) => key in entry)) return !count('face') || count('match') < 2;
  return count('face') === 1 && count('match') === 1;
}

/** One level of nesting is reached as `name.common`. */
function fieldsOf(entry: unknown): [key: string, cell: string][] {
  return Object.entries(isObject(entry) ? entry : {}).flatMap(([key, value]): [string, string][] =>
    isObject(value)
      ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, cellOf(each)])
      : [[key, cellOf(value)]],
  );
}

function sheetOf(entries: unknown[]): Sheet {
  const rowsOf = (table: string[][]): Row[] =>
    table.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => cells.join('').trim());
  if (entries.every(Array.isArray)) return { rows: rowsOf(entries.map((cells) => cells.map(cellOf))) };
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
  const isTable = entries.every((entry) => typeof entry === 'object') && (chooses || !entries.some(isCard));
  return isTable ? sheetOf(entries) : { cards: entries };
}
