// What to tell an author whose columns cannot be placed.
import type { Top } from './header.js';
import { columnNamed } from '../model/names.js';
import { problem } from '../model/problem.js';
import { columnOf, filled, isNumeric, listed, quoted, usedPlaces, type Row, type Sheet } from './rows.js';

const MOST_LISTED = 20;
const SAMPLE_ROWS = 200;
/** Letters that a column of pronunciations has, and a column of words does not. */
const PHONETIC = /[ˈˌːʌɪʊəæɒɔθðʃʒŋ]|^[/[].*[/\]]$/;

/** How well a column would do as a side: its cells are there, differ, and are words. */
function fitness(rows: readonly Row[], place: number, name = ''): number {
  const words = filled(columnOf(rows, place)).filter((cell) => !isNumeric(cell) && !PHONETIC.test(cell));
  const named = ['face', 'match'].includes(columnNamed(name) ?? '');
  return Math.min(0.8, new Set(words).size / rows.length) + Number(named);
}

/** Lists the columns, each with a sample, and shows a `use-columns` for the two that look most like sides. */
export function describeColumns({ bookkeeping = [] }: Sheet, { header, body }: Top): string {
  const [first, ...rest] = (header ? [header, ...body] : body).slice(0, SAMPLE_ROWS);
  if (!first) return '';
  const places = usedPlaces([first, ...rest])
    .filter((place) => !bookkeeping.includes(place))
    .slice(0, MOST_LISTED * 5);
  const nameAt = (place: number): string => first.cells[place]?.trim() ?? '';
  const list = places.map(
    (place) => `${place + 1} ${quoted(nameAt(place))} (${quoted(filled(columnOf(rest, place))[0] ?? '')})`,
  );
  const sides = places
    .map((place) => ({ place, merit: fitness(rest, place, nameAt(place)) }))
    .sort((one, other) => other.merit - one.merit)
    .slice(0, 2)
    .map(({ place }) => place)
    .sort((one, other) => one - other);
  const byNumber = `use-columns="${sides.map((place) => place + 1)}"`;
  const writable = sides.every((place) => /^[^,"]{1,40}$/.test(nameAt(place)) && !isNumeric(nameAt(place)));
  const byName = writable ? `use-columns="${sides.map(nameAt)}"` : `has-header ${byNumber}`;
  const example = header
    ? byName
    : `${byName} if row ${first.number} names the columns, or ${byNumber} if it is a card`;
  return `The columns are ${listed(list, MOST_LISTED)}. Name the face, its partner and any note: for example, ${example}.`;
}

export function refuseColumns(sheet: Sheet, top: Top, name: string, fault: string): never {
  throw problem('deck-invalid', name, `${fault} ${describeColumns(sheet, top)}`);
}
