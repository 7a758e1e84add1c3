// Waiting tables, and what was chosen for them, from a backup's data.
import type { Column, Row, Sheet } from '../../internal/decks.js';
import { isObject } from '../../internal/values.js';
import { objectsIn } from '../../player/data.js';
import { isAwaited, MEDIA } from '../../player/rows.js';
import type { MediaFile } from './join.js';
import type { Packed } from './packed.js';
import type { Picks, TableSource } from './table.js';

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function switchIn(value: unknown): boolean | undefined {
  return typeof value === 'boolean' ? value : undefined;
}

function listIn<Item>(value: unknown, read: (item: unknown) => Item): Item[] | undefined {
  return Array.isArray(value) ? value.map(read) : undefined;
}

export function picksIn(data: unknown): Picks {
  const { separator, typesSeparator, hasHeader, keepTitles, keepMarkers, obeysHtml, columns, deck } = Object(data);
  return {
    separator: textIn(separator),
    typesSeparator: switchIn(typesSeparator),
    hasHeader: switchIn(hasHeader),
    keepTitles: switchIn(keepTitles),
    keepMarkers: switchIn(keepMarkers),
    obeysHtml: switchIn(obeysHtml),
    columns: listIn(columns, (column) => textIn(column) as Column | undefined),
    deck: textIn(deck),
  };
}

function rowIn({ number, cells }: Record<string, unknown>): Row {
  return { number: Number(number), cells: listIn(cells, (cell) => textIn(cell) ?? '') ?? [] };
}

function sheetIn(data: unknown): Sheet {
  const { rows, names, keyed, bookkeeping, isHtml } = Object(data);
  return {
    rows: objectsIn(rows).map(rowIn),
    names: isObject(names) ? rowIn(names) : undefined,
    keyed: switchIn(keyed),
    bookkeeping: listIn(bookkeeping, Number),
    isHtml: switchIn(isHtml),
  };
}

function fileIn(data: Record<string, unknown>): MediaFile | [] {
  const [medium, path, url] = [MEDIA.find((each) => each === data.medium), textIn(data.path), textIn(data.url)];
  const isInside = url?.startsWith('data:') && !isAwaited(url);
  return medium && path && url && isInside ? { medium, path, url } : [];
}

function packedIn({ decks, media }: Record<string, unknown>): Packed {
  return { decks: listIn(decks, (deck) => textIn(deck) ?? '') ?? [], media: objectsIn(media).flatMap(fileIn) };
}

export function tablesIn(data: unknown): TableSource[] {
  return objectsIn(data).map(({ name, content, picks, packed }) => ({
    name: textIn(name) ?? 'A list',
    content: textIn(content) ?? sheetIn(content),
    picks: picks ? picksIn(picks) : undefined,
    packed: isObject(packed) ? packedIn(packed) : undefined,
  }));
}
