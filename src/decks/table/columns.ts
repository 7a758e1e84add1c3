// The second step in reading a table: what each column is for.
import { refuseColumns } from './column-advice.js';
import { columnsNamedBy, findTop, givesFace, givesPartner, isHeader, isLaterName, topAt, type Top } from './header.js';
import { columnNamed, PLAIN_ORDER, plainName, type Column, type Columns } from '../model/names.js';
import { columnOf, filled, isNumeric, mostly, quoted, TOP_ROWS, usedPlaces, usedWidth, type Sheet } from './rows.js';

export interface ColumnSettings {
  readonly hasHeader?: boolean;
  readonly useColumns?: string | null;
}

export interface Choice extends Top {
  columns: Columns;
  /** What it went by: the author's `use-columns`, the header's names, or the columns' order. */
  by: 'author' | 'name' | 'order';
}

function placed(
  places: readonly (number | undefined)[],
  columnAt = (index: number): Column => PLAIN_ORDER[index],
): Columns {
  const columns: (Column | undefined)[] = [];
  places
    .slice(0, PLAIN_ORDER.length)
    .forEach((place, index) => place === undefined || (columns[place] = columnAt(index)));
  return columns;
}

function topOf({ rows, names }: Sheet, { hasHeader = false }: ColumnSettings, fewestNames: number): Top {
  return names ? { titles: [], header: names, body: rows } : findTop(rows, hasHeader, fewestNames);
}

function asAsked(sheet: Sheet, settings: ColumnSettings, useColumns: string, name: string): Choice {
  const wanted = useColumns.split(',').map(plainName);
  const names = filled(wanted).filter((each) => !/^\d+$/.test(each));
  const hasNames = ({ cells }: { cells: string[] }): boolean =>
    names.every((each) => cells.map(plainName).includes(each));
  const found = names.length && !sheet.names ? sheet.rows.slice(0, TOP_ROWS).findIndex(hasNames) : -1;
  const top = found < 0 ? topOf(sheet, settings, 2) : topAt(sheet.rows, found);
  const header = top.header?.cells ?? [];
  const width = (usedPlaces(sheet.rows).at(-1) ?? 0) + 1;
  const refuse = (fault: string): never => refuseColumns(sheet, top, name, `use-columns="${useColumns}" ${fault}`);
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
  return { ...top, columns, by: 'author' };
}

/** Whether `has-header` means only "skip this row". */
function keepsPlainOrder(names: readonly string[]): boolean {
  const given = filled(names);
  const first = given.map((each) => (isLaterName(each) ? undefined : columnNamed(each)));
  if (first.includes('id') || (givesFace(first) && (givesPartner(first) || !first.includes(undefined)))) return false;
  const columns = columnsNamedBy(given);
  return (
    !(givesFace(columns) && givesPartner(columns)) ||
    (givesPartner(columns.slice(0, 2)) && givesFace(columns.slice(0, 2)))
  );
}

/** The columns that may hold a card's pieces, from the first that has anything in it. */
export function openPlaces({ bookkeeping = [] }: Sheet, { header, body }: Top): number[] {
  const isId = (place: number): boolean =>
    columnNamed(header?.cells[place] ?? '') === 'id' && mostly(columnOf(body, place), isNumeric);
  const used = usedPlaces(header ? [header, ...body] : body).filter(
    (place) => !bookkeeping.includes(place) && !isId(place),
  );
  // An empty second column says that a card has a note and no partner.
  const gap = used.length === 2 && used[1] - used[0] === 2 && !bookkeeping.includes(used[0] + 1) && !header;
  return gap ? [used[0], used[0] + 1, used[1]] : used;
}

function inOrder(sheet: Sheet, top: Top, name: string): Choice {
  const places = openPlaces(sheet, top);
  const { header, body } = top;
  const overflows = places.length > PLAIN_ORDER.length;
  const faces = columnOf(body, places[0]);
  const facesRepeat = new Set(faces).size <= faces.length / 2 || faces.every(isNumeric);
  const mostlyFull = mostly(body, (row) => row.cells.length > places[PLAIN_ORDER.length]);
  if (overflows && (header ? facesRepeat && usedWidth(header) > places[PLAIN_ORDER.length] : mostlyFull))
    refuseColumns(sheet, top, name, 'there are more columns than a face, a partner and a note.');
  return { ...top, columns: placed(places), by: 'order' };
}

function byName(sheet: Sheet, top: Top, names: readonly string[], name: string): Choice {
  const columns = columnsNamedBy(names);
  const unknown = openPlaces(sheet, top).filter((place) => !columns[place] && names[place]?.trim());
  const refuse = (fault: string): never => refuseColumns(sheet, top, name, fault);
  for (const [side, word] of Object.entries({ face: 'face', match: 'partner' }))
    if (columns.filter((column) => column === side).length > 1) refuse(`several columns could be the ${word}.`);
  if (!givesFace(columns)) refuse('no column is named as the face.');
  const isMedium = columns.includes('image') || columns.includes('audio');
  if (unknown.length && !givesPartner(columns) && !isMedium) refuse('no column is named as the partner.');
  return { ...top, columns, by: 'name' };
}

/** Throws, listing the columns, where it would have to guess. */
export function chooseColumns(sheet: Sheet, settings: ColumnSettings, name: string): Choice {
  if (settings.useColumns?.trim()) return asAsked(sheet, settings, settings.useColumns, name);
  const top = topOf(sheet, settings, 1);
  const names = top.header?.cells;
  if (!names) return inOrder(sheet, top, name);
  const ordered = !isHeader(names) || (settings.hasHeader && keepsPlainOrder(names));
  const onlyNumbered = !settings.hasHeader && !sheet.names && openPlaces(sheet, top).length > PLAIN_ORDER.length;
  return ordered && !sheet.keyed && !onlyNumbered ? inOrder(sheet, top, name) : byName(sheet, top, names, name);
}
