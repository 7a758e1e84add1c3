import { flag, keyword, text, whole, type Option, type OptionSet, type ValuesOf } from '../core/options.js';
import { DECK_NAMES, type DeckName } from '../decks/model/deck-names.js';
import type { Cards } from '../decks/model/card.js';
import type { FaceRenderer } from './face.js';

/** Anything is taken here, so that a bad deck gets a deck's error and not a mere warning. */
const anyCards: Option<Cards | null> = {
  kind: 'data',
  fallback: null,
  allowed: 'an array of cards',
  read: (given) => given as Cards,
};

const renderer: Option<FaceRenderer | null> = {
  kind: 'data',
  fallback: null,
  allowed: 'a function',
  read: (given) => (typeof given === 'function' ? (given as FaceRenderer) : undefined),
};

const cardSettings = {
  /** The deck, as an array of cards, or of rows such as `['sun', 'el sol']`. It wins over `src`, children and `deck`. */
  cards: anyCards,
  /** The URL of a deck: JSON, a table (`.csv`, `.tsv`, `.txt`, `.md`, `.xlsx`) or an `.h5p` file. It wins over children and `deck`. */
  src: text,
  /** The table's first row is a header, whatever it says. */
  hasHeader: flag,
  /** The table's first row is a card, whatever it says. */
  noHeader: flag,
  /** Which columns are the face, its partner and the note: by name or JSON key, or by number from 1. As in `word,translation` or `2,4`. */
  useColumns: text,
  /** What divides a table's rows: any text, `tab`, `newline`, `script` or `none`. Absent: what the file says or shows. */
  separator: text,
  /** The language of each face that gives none. */
  faceLang: text,
  /** The language of each partner that gives none. */
  matchLang: text,
  /** Reads a face that has a language aloud when it is turned or chosen, if the device has a voice for it. */
  speak: flag,
  /** A function from a face to a node, for a page that draws its own. Returning `undefined` gives the default. */
  renderFace: renderer,
  /** A built-in deck. */
  deck: keyword(DECK_NAMES[0], DECK_NAMES),
  /** How many cards are in a row. Absent: fits the box. */
  columns: whole(null, 1, 50),
};

export interface CardSettings extends ValuesOf<typeof cardSettings> {}

/** The attributes of a card game whose default is this deck. */
export function cardSettingsFor(deck: DeckName): OptionSet<CardSettings> {
  return { ...cardSettings, deck: { ...cardSettings.deck, fallback: deck } };
}
