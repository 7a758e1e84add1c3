// The second step in reading a table: what each column is for.
import { columnNamed, PLAIN_ORDER, plainName, type Column, type Columns } from '../model/names.js';
import { problem } from '../model/problem.js';
import { columnsNamedBy, findTop, givesFace, givesPartner, hasKitNames, topAt, type Top } from './header.js';
import { columnOf, filled, listed, quoted, TOP_ROWS, usedPlaces, type Sheet, type TableSettings } from './rows.js';
import { chooseSides, type Places, type Sides } from './sides.js';

export interface Choice extends Top, Partial<Sides> {
  columns: Columns;
  /** What it went by: the author's `use-columns`, the kit's names in the header, or what the columns hold. */
  by: 'author' | 'name' | 'contents';
}

const MOST_LISTED = 20;
/** Under `has-header` these say nothing, and the columns are taken in order. */
const LOOSE_NAMES = /^(word|translation|meaning|picture|name|title|(match-)?html)$/;

function placed(places: Places, columnAt = (index: number): Column => PLAIN_ORDER[index]): Columns {
  const columns: (Column | undefined)[] = [];
  places.forEach((place, index) => place === undefined || (columns[place] = columnAt(index)));
  return columns;
}

function topOf({ rows, names }: Sheet, settings: TableSettings, fewestNames: number): Top {
  return names ? { titles: [], header: names, body: rows } : findTop(rows, settings, fewestNames);
}

/** The columns that may hold a card's pieces. */
function openPlaces({ bookkeeping = [] }: Sheet, { body }: Top): number[] {
  return usedPlaces(body).filter((place) => !bookkeeping.includes(place));
}

/** Each column's number, name and first cell. */
export function describeColumns(sheet: Sheet, top: Top): string {
  const list = openPlaces(sheet, top).map((place) => {
    const sample = quoted(filled(columnOf(top.body.slice(0, TOP_ROWS), place))[0] ?? '');
    return top.header
      ? `${place + 1} ${quoted(top.header.cells[place]?.trim() ?? '')} (${sample})`
      : `${place + 1} ${sample}`;
  });
  return `The columns are ${listed(list, MOST_LISTED)}.`;
}

function asAsked(sheet: Sheet, settings: TableSettings, useColumns: string, name: string): Choice {
  const wanted = useColumns.split(',').map(plainName);
  const names = filled(wanted).filter((each) => !/^\d+$/.test(each));
  const hasNames = ({ cells }: { cells: string[] }): boolean =>
    names.every((each) => cells.map(plainName).includes(each));
  const found = names.length && !sheet.names ? sheet.rows.slice(0, TOP_ROWS).findIndex(hasNames) : -1;
  const top = found < 0 ? topOf(sheet, settings, 2) : topAt(sheet.rows, found);
  const header = top.header?.cells ?? [];
  const width = (usedPlaces(sheet.rows).at(-1) ?? 0) + 1;
  const refuse = (fault: string): never => {
    throw problem('deck-invalid', name, `use-columns="${useColumns}" ${fault} ${describeColumns(sheet, top)}`);
  };
  if (!wanted[0] || wanted.length > PLAIN_ORDER.length) refuse('has to name a face, and at most a partner and a note.');

  const seen = [...header, ...sheet.rows.slice(0, TOP_ROWS).flatMap(({ cells }) => cells)].map(plainName);
  const stranger = names.find((each) => !seen.includes(each));
  if (stranger) refuse(`names ${quoted(stranger)}, which is not a column.`);

  const places = wanted.map((each) => {
    if (!each) return undefined;
    const place = Number(each) <= width ? Number(each) - 1 : header.map(plainName).indexOf(each);
    return Number.isInteger(place) && place >= 0 ? place : refuse(`names ${quoted(each)}, which is not a column.`);
  });
  if (new Set(places).size < places.length && places.every((place) => place !== undefined))
    refuse('names a column twice.');
  // A column that is named for pictures or sounds holds them, even at addresses with no extension.
  const columns = placed(places, (index) => {
    const medium = columnNamed(header[places[index] as number] ?? '');
    if (index > 1 || (medium !== 'image' && medium !== 'audio')) return PLAIN_ORDER[index];
    return index ? `match-${medium}` : medium;
  });
  return { ...top, columns, by: 'author', unsure: false };
}

/** Whether `has-header` means only "skip this row". */
function keepsPlainOrder(names: readonly string[]): boolean {
  const given = filled(names);
  const first = given.map((each) => (LOOSE_NAMES.test(plainName(each)) ? undefined : columnNamed(each)));
  const hasId = first.includes('id') && given.length > 2;
  if (hasId || (givesFace(first) && (givesPartner(first) || !first.includes(undefined)))) return false;
  const columns = columnsNamedBy(given);
  return (
    !(givesFace(columns) && givesPartner(columns)) ||
    (givesPartner(columns.slice(0, 2)) && givesFace(columns.slice(0, 2)))
  );
}

/** Whether the kit's own names leave nothing to choose. */
function areSettled(columns: Columns, names: readonly string[], open: readonly number[]): boolean {
  const isOnce = (side: Column): boolean => columns.indexOf(side) === columns.lastIndexOf(side);
  const hasUnknown = open.some((place) => !columns[place] && names[place]?.trim());
  const isWhole = givesPartner(columns) || columns.includes('image') || columns.includes('audio') || !hasUnknown;
  return givesFace(columns) && isOnce('face') && isOnce('match') && isWhole;
}

/** Where the table leaves a doubt, this gives the likelier reading, with `unsure` or `rival`. */
export function chooseColumns(sheet: Sheet, settings: TableSettings, name: string): Choice {
  if (settings.useColumns?.trim()) return asAsked(sheet, settings, settings.useColumns, name);
  const top = topOf(sheet, settings, 1);
  const open = openPlaces(sheet, top);
  const names = top.header?.cells ?? [];
  const inOrder = Boolean(settings.hasHeader && !sheet.keyed && keepsPlainOrder(names));
  const columns = columnsNamedBy(names);
  if (!inOrder && (sheet.keyed || hasKitNames(names)) && areSettled(columns, names, open))
    return { ...top, columns, by: 'name' };
  const sides = chooseSides(top, open, inOrder);
  return { ...top, ...sides, columns: placed(sides.places), by: 'contents' };
}
