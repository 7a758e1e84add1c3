// What the server tells a board's owner.
import type { GameRecord } from '../internal/results.js';

/** Why an entry is not shown. Only a `hidden` one has been looked at. */
export type Hold = 'rude' | 'address' | 'lookalike' | 'approval' | 'hidden';

/** What the games on a board have in common. */
export interface BoardTerms {
  tag: string;
  options: object;
  /** A built-in deck's name, or else the deck's fingerprint. */
  deck?: string;
  /** Absent if each game has its own. */
  seed?: string;
}

export interface BoardListing {
  board: string;
  total: number;
  savedAt: number;
  /** How many entries wait to be looked at. */
  waiting: number;
  /** The title of the published game that it is of. */
  title?: string;
  /** A board that has had no save since an earlier release has none. */
  terms?: BoardTerms;
}

export interface OwnedEntry {
  id: string;
  name: string;
  score: number;
  savedAt: number;
  hold?: Hold;
}

export interface BoardContents {
  total: number;
  /** Absent where it cannot be set yet. */
  approvesNames?: boolean;
  /** The highest of those that are shown. */
  entries: OwnedEntry[];
  /** The earliest first. */
  held: OwnedEntry[];
}

/** What is kept of a played game, to be watched. */
export interface Evidence {
  record: GameRecord;
  /** In a published game: its version, and the time from start to finish on the server's clock. */
  version?: number;
  serverMs?: number;
}

export interface Replay extends Evidence {
  /** The published game's data, while the server has that version. */
  game?: object;
}
