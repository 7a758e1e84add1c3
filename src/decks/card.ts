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
}

/** A card as an author writes it. */
export type Card = string | (Face & { match?: string | Face; note?: string });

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
  /** The last path is a glint. */
  paths: [outline: string, fill: string][];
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
  /** Something that the author should know about how the file was read. */
  warning?: string;
  /** Pictures and sounds that came inside the deck's file, by the name that its cards use. */
  files?: Map<string, Blob>;
}

export const FACE_FIELDS = ['text', 'image', 'alt', 'audio', 'lang'] as const;
export const MOST_CARDS = 5000;
export const LONGEST_FACE = 500;

/** Equal for faces that look and sound the same to the player. */
export function faceKey({ text, image, audio }: Face): string {
  return `${text ?? ''}\n${image ?? ''}\n${audio ?? ''}`;
}
