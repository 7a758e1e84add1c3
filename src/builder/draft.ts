import { TRANSLATED, translationFor } from '../internal/games.js';
import { newGame, ON, type Game } from '../player/game.js';
import type { Picks, TableSource } from './intake/table.js';
import { decksOf, withDecks, type SharedDeck } from './results/shared-decks.js';

/** A game, and what is its author's alone, which only a backup holds. */
export interface Draft extends Game {
  /** A list that has not been made into cards yet, and how the author has chosen to read it. */
  pasted: string;
  pastedPicks: Picks;
  /** Dropped tables whose columns the author has still to choose. */
  tables: readonly TableSource[];
  /** The messages with pupils' results. */
  handedIn: string;
  sharedDecks: readonly SharedDeck[];
}

/** For a game that comes from elsewhere, and so may have been shared as it is. */
export function draftOf(game: Game): Draft {
  return { ...game, pasted: '', pastedPicks: {}, tables: [], handedIn: '', sharedDecks: withDecks([], decksOf(game)) };
}

/** It is ready to be homework, in the first of these languages that the kit has. */
export function newDraft(languages: readonly string[] = []): Draft {
  const lang = languages.map(translationFor).find((each) => each === 'en' || TRANSLATED.includes(each)) ?? 'en';
  return { ...draftOf(newGame()), lang, handIn: true, settings: { saveProgress: ON }, sharedDecks: [] };
}
