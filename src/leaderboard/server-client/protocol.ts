// What a leaderboard and a score server say to each other.
import type { GameRecord } from '../../core/run.js';

/** A published game's page gives its game a function under this name, from a record to the start that the server issued for it. */
export const START_OF = Symbol.for('playtag.startOf');

export type StartOf = (record: GameRecord) => string | undefined;

export interface Submission {
  name: string;
  /** The browser's secret. */
  player: string;
  record: GameRecord;
  fixedSeed: boolean;
}

export interface Receipt {
  board: string;
  id: string;
  /** That player's and name's best, which may be an earlier one. */
  score: number;
  rank: number;
  total: number;
  /** It waits for the board's owner, and its rank is what it would be. */
  held?: boolean;
}

export interface ServedEntry {
  id: string;
  name: string;
  score: number;
  savedAt: number;
}

export interface RankedEntry extends ServedEntry {
  rank: number;
  held?: boolean;
}

export interface Page {
  entries: ServedEntry[];
  total: number;
  /** Those of the `ids` asked for that the board has. A server may leave it out. */
  found?: RankedEntry[];
}
