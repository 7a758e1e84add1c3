import { isObject, tidy } from '../../core/values.js';
import { FACE_FIELDS, isBlank, LONGEST_FACE, MOST_CARDS, type CleanCard, type Face } from './card.js';
import { cardFromKeys } from './names.js';
import { problem } from './problem.js';

export interface Origin {
  /** What messages call the deck. */
  name: string;
  /** What media paths are relative to. Without it they are names, and stay as they are. */
  base?: string;
  /** Where the card with this index is, if that is not its place in a list. */
  place?(index: number): string;
}

export const SAFE_URL = /^(https?:|file:|blob:|data:(image|audio|video)\/)/i;

function cleanText(value: unknown, field: string, place: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object') throw problem('deck-invalid', place, `"${field}" must be text.`);
  const text = tidy(String(value));
  const seen = field === 'html' ? text.replace(/<[^<>]*>/g, '').replace(/&#?\w+;/g, '&') : text;
  if (seen.length > LONGEST_FACE && [...seen.slice(0, 2 * LONGEST_FACE + 1)].length > LONGEST_FACE) {
    const piece = field === 'note' ? 'note' : 'face';
    throw problem('too-large', place, `a ${piece} has more than the limit of ${LONGEST_FACE} characters. Shorten it.`);
  }
  return text || undefined;
}

/** `URL.canParse` is newer than Safari 16.4. */
export function resolved(path: string, base: string): string {
  try {
    return new URL(path, base).href;
  } catch {
    return '';
  }
}

function cleanUrl(path: string, base: string, place: string): string {
  const url = resolved(path, base);
  if (SAFE_URL.test(url)) return url;
  throw problem(
    'deck-invalid',
    place,
    `"${path.slice(0, 60)}" is not the address of a picture or sound. Use a file's path or URL.`,
  );
}

function cleanFace(given: unknown, place: string, base?: string): Face {
  const fields = isObject(given) ? given : { text: given };
  const face: Face = {};
  for (const field of FACE_FIELDS) {
    const value = fields[field];
    const isUrl = field === 'image' || field === 'audio';
    const text = isUrl && typeof value === 'string' ? value.trim() : cleanText(value, field, place);
    if (text) face[field] = isUrl && base ? cleanUrl(text, base, place) : text;
  }
  return face;
}

export function checkCount(count: number, name: string): void {
  if (count > MOST_CARDS)
    throw problem('too-large', name, 'there are more than the limit of 20,000 cards. Split the deck.');
}

/** The one way in for every author's deck: checks the cards and their limits, and gives them one form. */
export function cleanCards(given: unknown, origin: Origin): CleanCard[] {
  return cleanOwnCards(given, origin, cardFromKeys);
}

/** The same, for cards that have only a card's own keys, or that `withOwnKeys` gives them. It needs no list of other names. */
export function cleanOwnCards(
  given: unknown,
  { name, base, place }: Origin,
  withOwnKeys?: (entry: Record<string, unknown>) => unknown,
): CleanCard[] {
  if (!Array.isArray(given))
    throw problem('deck-invalid', name, 'this is not a list of cards. Write it as ["cat", "dog"].');
  checkCount(given.length, name);
  if (given.length < 2) {
    throw problem(
      'deck-invalid',
      name,
      `the deck ${given.length ? 'has only one card' : 'is empty'}. Give it at least two cards.`,
    );
  }
  return Array.from(given, (item: unknown, index) => {
    const entry = withOwnKeys && isObject(item) ? withOwnKeys(item) : item;
    const at = `${name}, ${place?.(index) ?? `card ${index + 1}`}`;
    const card: CleanCard = cleanFace(entry, at, base);
    if (isBlank(card))
      throw problem(
        'deck-invalid',
        at,
        'the card has no face. Give it text, an image or audio, or choose one with use-columns.',
      );
    if (!isObject(entry)) return card;
    const match = cleanFace(entry.match, at, base);
    const note = cleanText(entry.note, 'note', at);
    if (!isBlank(match)) card.match = match;
    if (note) card.note = note;
    return card;
  });
}
