// The kinds of H5P content that are decks, and what each calls the pieces of a card.
import { isObject } from '../../core/values.js';
import type { Face } from '../model/card.js';

export type Json = Record<string, unknown>;

/** Each takes any value of the content's JSON. */
interface Readers {
  plainText(markup: unknown): string;
  formatted(markup: unknown): Face;
  /** The name of a picture or sound in the deck's files, or its address. */
  locate(medium: unknown): string | undefined;
}

interface ContentType {
  /** The key of its cards in content.json. */
  list: string;
  /** A card of it cannot pair with itself. */
  needsAnswer: boolean;
  cardOf(entry: Json, readers: Readers): Face & { match: Face; note: string };
}

const memoryGame: ContentType = {
  list: 'cards',
  needsAnswer: false,
  cardOf: (entry, { plainText, locate }) => ({
    image: locate(entry.image),
    audio: locate(entry.audio),
    alt: plainText(entry.imageAlt),
    match: { image: locate(entry.match), audio: locate(entry.matchAudio), alt: plainText(entry.matchAlt) },
    note: plainText(entry.description),
  }),
};

/** H5P shows the picture on both sides. Here that would give the pair away. */
const dialogCards: ContentType = {
  list: 'dialogs',
  needsAnswer: true,
  cardOf({ text, answer, image, imageAltText, audio, tips }, { plainText, formatted, locate }) {
    const picture = locate(image);
    return {
      ...formatted(text),
      image: picture,
      alt: picture && plainText(imageAltText),
      audio: locate(audio),
      match: formatted(answer),
      note: isObject(tips) ? [tips.front, tips.back].map(plainText).join(' ') : '',
    };
  },
};

const flashcards: ContentType = {
  list: 'cards',
  needsAnswer: true,
  cardOf({ text, answer, image, imageAltText, tip }, { plainText, locate }) {
    const picture = locate(image);
    return {
      text: plainText(text),
      image: picture,
      alt: picture && plainText(imageAltText),
      // `/` or `|` divides alternative answers, by version, so one that is part of an answer has a backslash.
      match: { text: plainText(answer).replace(/\\(?=[/|])/g, '') },
      note: plainText(isObject(tip) ? tip.tip : tip),
    };
  },
};

/** By the name of the main library. */
export const CONTENT_TYPES = new Map([
  ['H5P.MemoryGame', memoryGame],
  ['H5P.Dialogcards', dialogCards],
  ['H5P.Flashcards', flashcards],
]);
