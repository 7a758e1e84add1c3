// The names that tables and JSON give to the pieces of a card.
import { FACE_FIELDS, hasOwnKeysOnly, OWN_KEYS, type Face } from './card.js';

/**
 * `face` and `match` hold text, or the path of a picture or a sound. A `label` describes a picture, or else is the face.
 * An `id` is left out.
 */
export type Column = 'face' | 'match' | 'note' | 'label' | 'id' | keyof Face | `match-${keyof Face}`;

/** What each of a table's columns is for, if anything. */
export type Columns = readonly (Column | undefined)[];

/** The order of columns that have no names, and of those in `use-columns`. */
export const PLAIN_ORDER: readonly Column[] = ['face', 'match', 'note'];

const NAMES = new Map(
  Object.entries({
    ...Object.fromEntries(FACE_FIELDS.flatMap((field) => [field, `match-${field}`]).map((name) => [name, name])),
    face: 'face front term question word',
    match: 'match back definition answer translation meaning',
    note: 'note notes',
    image: 'image picture',
    label: 'name title',
    id: 'id no no. nr nr. #',
  }).flatMap(([column, names]) => names.split(' ').map((name) => [name, column as Column])),
);

const PICTURE = /^data:image\/|.\.(a?png|jpe?g|gif|webp|avif|svg|bmp)($|[?#].)/i;
const SOUND = /^data:audio\/|.\.(mp3|wav|og[ag]|opus|m4a|aac|flac|weba)($|[?#].)/i;

export function plainName(name: string): string {
  return name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

export function columnNamed(name: string): Column | undefined {
  return NAMES.get(plainName(name));
}

export function fieldFor(cell: string): 'image' | 'audio' | 'text' {
  const ending = cell.startsWith('data:') ? cell : (cell.split(/\s/).at(-1) as string);
  return PICTURE.test(ending) ? 'image' : SOUND.test(ending) ? 'audio' : 'text';
}

export function plainCell(cell: string): Face {
  return { [fieldFor(cell)]: cell };
}

/** `readCell` says what a cell shows, where cells may be more than text or a path. */
export function cardFrom(
  cells: readonly string[],
  columns: Columns,
  readCell = plainCell,
): Face & { match: Face; note?: string } {
  const card: Face & { match: Face; note?: string } = { match: {} };
  let label: string | undefined;
  columns.forEach((column, index) => {
    const cell = cells[index]?.trim();
    if (!column || !cell || column === 'id') return;
    const side = column.startsWith('match') ? card.match : card;
    if (column === 'label') label ??= cell;
    else if (column === 'note') card.note = readCell(cell).text ?? cell;
    else if (column === 'face' || column === 'match') Object.assign(side, readCell(cell));
    else side[column.replace('match-', '') as keyof Face] = cell;
  });
  if (label && !card.text && !card.html) card[card.image || card.audio ? 'alt' : 'text'] ??= label;
  return card;
}

/** A value of JSON as a table's cell. */
export function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).filter(Boolean).join(', ');
  return typeof value === 'object' ? '' : String(value ?? '');
}

/** An object whose keys may be any of the known names, or those of `use-columns`, as a card. A card's own keys win. */
export function cardFromKeys(entry: Record<string, unknown>, useColumns?: string | null): Record<string, unknown> {
  if (useColumns) {
    const valueOf = (name: string): unknown =>
      Object.entries(entry).find(([key]) => plainName(key) === plainName(name))?.[1];
    return { ...cardFrom(useColumns.split(',').map(valueOf).map(cellOf), PLAIN_ORDER) };
  }
  if (hasOwnKeysOnly(entry)) return entry;
  const keys = Object.keys(entry);
  const own = Object.entries(entry).filter(([key, value]) => OWN_KEYS.includes(key) && (value ?? '') !== '');
  return { ...cardFrom(Object.values(entry).map(cellOf), keys.map(columnNamed)), ...Object.fromEntries(own) };
}
