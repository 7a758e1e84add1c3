import { newGame, type Game } from '../player/game.js';
import type { TableSource } from './intake/table.js';

/** A game, and the author's own texts that no link or download holds. */
export interface Draft extends Game {
  /** A list that has not been made into cards yet. */
  pasted: string;
  /** Dropped tables whose columns the author has still to choose. */
  tables: readonly TableSource[];
  /** The messages with pupils' results. */
  handedIn: string;
}

export function draftOf(game: Game): Draft {
  return { ...game, pasted: '', tables: [], handedIn: '' };
}

/** With a leaderboard, because that is where a player gets a result to hand in. */
export function newDraft(): Draft {
  return draftOf({ ...newGame(), leaderboard: true });
}
