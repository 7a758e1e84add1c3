// What the element needs of the place where scores are kept: this browser, or a server.
import type { GameRecord } from '../../core/run.js';
import type { Board } from './board.js';
import type { texts } from '../texts.js';

export interface Row {
  key: string;
  name: string;
  score: number;
  /** Absent while it waits to be sent. */
  rank?: number;
  own: boolean;
  /** Absent if it is not this player's to remove. */
  remove?: () => void;
}

/** A sentence for the status line. */
export interface Notice {
  key: keyof typeof texts;
  values?: Record<string, string | number>;
  undo?: () => void;
  retry?: () => void;
}

export interface Standings {
  /** The top of the board, and then the player's own from further down. */
  rows: Row[];
  /** Whether the rows are the board's. If not, an empty list does not mean an empty board. */
  known: boolean;
  /** What is wrong, for as long as it is. */
  trouble?: Notice;
}

export interface Result {
  score: number;
  record: GameRecord;
}

export interface ScoreStore {
  /** Says which board is on show, before each render. */
  show(board: Board, limit: number): void;
  readonly standings: Standings;
  /** Resolves to false if the score was turned down. */
  add(board: Board, name: string, result: Result): Promise<boolean>;
  /** Looks again at what others may have changed. */
  refresh(): void;
}

export interface ScoreListener {
  /** Tells the player of a change, or with no notice only redraws. */
  changed(notice?: Notice): void;
}

/** The top of the board shows a rank well enough. */
export function savedNotice(rank: number, total: number, limit: number): Notice {
  return rank > limit ? { key: 'savedAs', values: { rank, total } } : { key: 'saved' };
}
