// The decks that pupils may have played. A result names its deck and its cards only by number, so these tell what it missed.
import { FACE_FIELDS, type Face } from '../../internal/decks.js';
import { fingerprint } from '../../internal/values.js';
import { objectsIn, textsIn } from '../../player/data.js';
import type { Game } from '../../player/game.js';
import { decksAt, type NamedDeck } from '../../player/marking.js';
import { asShared } from '../../player/shared.js';

/** Its cards deal as the real ones do, and hold no picture or sound. */
export type SharedDeck = NamedDeck;

function withoutMedia({ image, audio, ...face }: Face): Face {
  const standIn = (url?: string): string | undefined => (url?.startsWith('data:') ? `data:${fingerprint(url)}` : url);
  return { ...face, image: standIn(image), audio: standIn(audio) };
}

const known = new WeakMap<Game, SharedDeck[]>();

/** The deck as it is shared, and the deck as the game has it, which is what a link or a file that was read plays. */
export function decksOf(game: Game): SharedDeck[] {
  const decks =
    known.get(game) ??
    [asShared(game), game]
      .flatMap((each) => decksAt(each, document.baseURI))
      .map(({ name, cards }) => ({
        name,
        cards: cards.map((card) => ({ ...withoutMedia(card), match: card.match && withoutMedia(card.match) })),
      }));
  known.set(game, decks);
  return decks;
}

/** Gives the same list if it has them all. */
export function withDecks(decks: readonly SharedDeck[], more: readonly SharedDeck[]): readonly SharedDeck[] {
  return more.reduce((all, deck) => (all.some(({ name }) => name === deck.name) ? all : [...all, deck]), decks);
}

/** From a backup's data. */
export function sharedDecksIn(data: unknown): SharedDeck[] {
  return objectsIn(data).map(({ name, cards }) => ({
    name: String(name),
    cards: objectsIn(cards).map((card) => ({
      ...textsIn(card, FACE_FIELDS),
      match: card.match ? textsIn(card.match, FACE_FIELDS) : undefined,
    })),
  }));
}
