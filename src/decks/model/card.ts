/** What one side of a pair shows or plays. */
export interface Face {
  text?: string;
  /** A picture's URL. */
  image?: string;
  /** Says what the picture or sound is. */
  alt?: string;
  /** A sound's URL. */
  audio?: string;
  /** The language of `text` and `alt`. */
  lang?: string;
  /** Formatted text, shown in place of `text`: bold, italic, line breaks, sub- and superscripts, ruby, MathML and inline pictures. */
  html?: string;
}

/** A card as an author writes it. */
export type Card = string | (Face & { match?: string | Face; note?: string });

/** A deck as a table: each row is a face, its partner and a note, unless a header or `use-columns` says otherwise. */
export type Rows = readonly (readonly (string | number | null | undefined)[])[];

/** A deck as an author gives it in code. */
export type Cards = readonly Card[] | Rows;

/** A card as the games hold it, and as `missed` reports it. */
export interface CleanCard extends Face {
  /** A different face to pair with. */
  match?: Face;
  /** Shown when the card is matched. */
  note?: string;
}

export interface Credit {
  text: string;
  url?: string;
}

/** A face that is drawn, in a box from -12 to 12. */
export interface Drawing {
  /** Its key in the language tables, and its name in English. */
  key: string;
  english: string;
  /** Not paths, whose outline is a style, and so costs far more to change. The last is a glint. */
  polygons: [points: string, fill: string][];
}

/** A face's `html`, made ready to show. */
export interface Formatted {
  /** It and its measures are absent if it could not be cleaned. The words show instead. */
  node?: Node;
  words: string;
  /** What it takes the room of. */
  outline?: string;
  /** What line breaks, ruby and fractions add. */
  extraLines?: number;
}

export interface Deck {
  cards: CleanCard[];
  /** The name of a built-in deck. */
  builtIn?: string;
  /** For a deck whose faces are drawn. Only those that are dealt are worked out. */
  draw?: (face: Face) => Drawing;
  /** How many pairs the deck's file asks for. */
  pairs?: number;
  credits?: Credit[];
  /** Each side's language, where its header names one. It is no part of the cards, nor of their fingerprint. */
  languages?: [face?: string, match?: string];
  /** What the paths in its `html` are relative to. */
  base?: string;
  /** What the author should know about how the file was read. The game shows it. */
  remarks?: string[];
  /** Pictures and sounds that came inside the deck's file, by the name that its cards use. */
  files?: Map<string, Blob>;
}

export const FACE_FIELDS = ['text', 'image', 'alt', 'audio', 'lang', 'html'] as const;
export const OWN_KEYS: readonly string[] = [...FACE_FIELDS, 'match', 'note'];
export const MOST_CARDS = 20_000;
export const LONGEST_FACE = 500;

/** Equal for faces that look and sound the same to the player. */
export function faceKey({ text, html, image, audio }: Face): string {
  // Plain words leave out a ruby's reading, and some of a formula.
  const words = html && /<(rt|math)\b/.test(html) ? html : text || html;
  return `${words ?? ''}\n${image ?? ''}\n${audio ?? ''}`;
}

export function hasOwnKeysOnly(entry: object): boolean {
  return Object.keys(entry).every((key) => OWN_KEYS.includes(key));
}

export function areRows(given: unknown): given is Rows {
  return Array.isArray(given) && given.length > 0 && given.every(Array.isArray);
}

export function isBlank(face: Face): boolean {
  return !faceKey(face).trim();
}
