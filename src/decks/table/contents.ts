// What a column holds, judged by its cells alone.
import { fieldFor } from '../model/names.js';
import { columnOf, filled, mostly, shareOf, type Row } from './rows.js';

/** `ids` tell rows apart, and `labels` sort them into a few groups. `extras` are mostly absent, or addresses. */
export type Contents =
  'words' | 'questions' | 'sentences' | 'media' | 'numbers' | 'ids' | 'labels' | 'phonetics' | 'extras';

const SAMPLE_ROWS = 200;
/** A short list has too few rows for these to repeat. */
const GRAMMAR =
  /^\(?(n|v|[mf]|v[ti]|n[mf]|ad[jv]|prep|pron|conj|noun|verb|adjective|adverb|phrase|der|die|das|[ABC][12])\.?\)?$/i;
/** Pronunciations have signs that no spelling has, or stand between slashes or brackets. */
const PHONETIC = /[ˈˌːʌɪʊɒɜʃʒ]|^[/[].*[/\]]$/;
/** Long numbers, Anki's own ids, and hashes. */
const RANDOM_ID = /^\d{6,}$|^(?=.{10,40}$)(?=.*[^a-z])(?=.*[a-z].*[A-Z\d]|.*\d.*[a-z])[!-~]{10,}$/;
const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul'].map(
  (name) => new RegExp(`\\p{sc=${name}}`, 'u'),
);

function isNumber(cell: string): boolean {
  return /^-?\d+([.,]\d*)?$/.test(cell);
}

export function isPhonetic(cell: string): boolean {
  return PHONETIC.test(cell);
}

export function isSentence(cell: string): boolean {
  return (/[.!?]["”»]?$/.test(cell) && cell.includes(' ')) || (cell.length > 4 && /[。！？]$/.test(cell));
}

/** A number for the script of its first letter. Scripts that are not listed count as one. */
export function scriptOf(cell: string): number | undefined {
  const [letter] = /\p{L}/u.exec(cell) ?? [];
  return letter ? SCRIPTS.findIndex((script) => script.test(letter)) : undefined;
}

/** `1, 2, 3` or `U1.01, U1.02`: nearly each is the one above it with a slightly higher number, or begins a new group. */
function countsUp(cells: readonly string[]): boolean {
  const parts = cells.map((cell) => /^(\S*?)(\d+)[.)]?$/.exec(cell));
  if (cells.length < 2 || shareOf(parts, Boolean) < 0.9) return false;
  const steps = parts.slice(1).map((part, index) => Number(part?.[2]) - Number(parts[index]?.[2]));
  return shareOf(steps, (step) => step > 0 && step < 4) >= 0.7;
}

/** Markup, as in `O<sub>2</sub>`, mixes letters, digits and signs just as an id does. */
function areRandomIds(cells: readonly string[]): boolean {
  const isId = (cell: string): boolean => RANDOM_ID.test(cell) && !/<\/\w+>|&\w{2,};/.test(cell);
  return cells.every(({ length }) => length === cells[0].length) && mostly(cells, isId);
}

export function contentsOf(rows: readonly Row[], place: number): Contents {
  const all = columnOf(rows.slice(0, SAMPLE_ROWS), place);
  const cells = filled(all);
  const are = (test: (cell: string) => unknown): boolean => mostly(cells, test);
  if (cells.length * 2 < all.length || !cells.length) return 'extras';
  if (are((cell) => fieldFor(cell) !== 'text' || /^(\[sound:[^\]]*]|<img [^>]*>)$/.test(cell))) return 'media';
  if (are((cell) => /^https?:\/\//.test(cell))) return 'extras';
  if (countsUp(cells) || areRandomIds(cells)) return 'ids';
  if (new Set(cells).size * 2 <= cells.length || shareOf(cells, (cell) => GRAMMAR.test(cell)) >= 0.75) return 'labels';
  if (are(isNumber)) return 'numbers';
  if (are(isPhonetic)) return 'phonetics';
  if (are((cell) => /[?？]$/.test(cell))) return 'questions';
  return are(isSentence) ? 'sentences' : 'words';
}
