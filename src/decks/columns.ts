import { FACE_FIELDS, type Card, type Face } from './card.js';

/** `face` and `match` hold text, or the path of a picture or a sound. */
export type Column = 'face' | 'match' | 'note' | keyof Face | `match-${keyof Face}`;

const COLUMNS = new Map<string, Column>([
  ...FACE_FIELDS.flatMap((field) => [field, `match-${field}`] as const).map((column) => [column, column] as const),
  ...['face', 'front', 'term', 'question'].map((name) => [name, 'face'] as const),
  ...['match', 'back', 'definition', 'answer'].map((name) => [name, 'match'] as const),
  ...['note', 'notes'].map((name) => [name, 'note'] as const),
]);

export const UNNAMED_COLUMNS: readonly Column[] = ['face', 'match', 'note'];

const PICTURE = /^data:image\/|\S\.(a?png|jpe?g|gif|webp|avif|svg|bmp)([?#]\S+)?$/i;
const SOUND = /^data:audio\/|\S\.(mp3|wav|og[ag]|opus|m4a|aac|flac|weba)([?#]\S+)?$/i;

function columnNamed(cell: string): Column | undefined {
  const name = cell.trim().toLowerCase();
  return COLUMNS.get(name.replace(/[\s_]+/, '-'));
}

/**
 * The columns that a row names, or `undefined` if it is not a row of known names.
 * A row that the author has `declared` a header may have other names too, if it names both sides of a card.
 */
export function headerColumns(cells: readonly string[], declared = false): (Column | undefined)[] | undefined {
  const columns = cells.map(columnNamed);
  const named = columns.filter((_, index) => cells[index].trim());
  const hasFace = named.some((column) => column && ['face', 'text', 'image', 'audio'].includes(column));
  const hasPartner = named.some((column) => column?.startsWith('match'));
  return hasFace && (!named.includes(undefined) || (declared && hasPartner)) ? columns : undefined;
}

export function fieldFor(cell: string): 'image' | 'audio' | 'text' {
  return PICTURE.test(cell) ? 'image' : SOUND.test(cell) ? 'audio' : 'text';
}

export function cardFrom(cells: readonly string[], columns: readonly (Column | undefined)[]): Card {
  const card: Face & { match: Face; note?: string } = { match: {} };
  columns.forEach((column, index) => {
    const cell = cells[index]?.trim();
    if (!column || !cell) return;
    if (column === 'note') card.note = cell;
    else if (column === 'face') card[fieldFor(cell)] = cell;
    else if (column === 'match') card.match[fieldFor(cell)] = cell;
    else if (column.startsWith('match-')) card.match[column.slice('match-'.length) as keyof Face] = cell;
    else card[column as keyof Face] = cell;
  });
  return card;
}
