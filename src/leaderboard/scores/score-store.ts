// What the element needs of the place where scores are kept: this browser, or a server.
import type { GameRecord } from '../../core/run.js';
import type { Board } from './board.js';
import type { texts } from '../texts.js';

export interface Row {
  key: string;
  name: string;
  score: number;
  /** Absent while it waits to be sent, or for the board's owner. */
  rank?: number;
  own: boolean;
  /** It came from a friend's challenge. */
  friend?: boolean;
  /** These are absent if it is not this player's to change. */
  remove?: () => void;
  /** Returns false, and changes nothing, if that name has a higher score. */
  rename?: (name: string) => boolean;
}

/** A sentence for the status line. */
export interface Notice {
  key: keyof typeof texts;
  values?: Record<string, string | number>;
  /** The id of the board that it is about. It shows on no other. */
  board?: string;
  undo?: () => void;
  retry?: () => void;
}

export interface Standings {
  /** The top of the board, and then the player's own from further down. */
  rows: Row[];
  /** Whether the rows are the board's. If not, an empty list does not mean an empty board. */
  known: boolean;
  /** Whether a score of this game's has yet to reach the server. */
  waiting?: boolean;
  /** What is wrong, for as long as it is. */
  trouble?: Notice;
}

export interface Result {
  score: number;
  record: GameRecord;
}

/** `outranked`: the name has a higher score, which it keeps. */
export type Added = 'saved' | 'outranked';

export interface ScoreStore {
  /** Says which board is on show, before each render. */
  show(board: Board, limit: number): void;
  readonly standings: Standings;
  add(board: Board, name: string, result: Result): Added;
  /** Looks again at what others may have changed. */
  refresh(): void;
  /** The same, every few seconds, where others can be anywhere. */
  update?(): void;
}

export interface ScoreListener {
  /** Tells the player of a change, or with no notice only redraws. */
  changed(notice?: Notice): void;
}

/** The top of the board shows a rank well enough. */
export function savedNotice(rank: number, total: number, limit: number): Notice {
  return rank > limit ? { key: 'savedAs', values: { rank, total } } : { key: 'saved' };
}
