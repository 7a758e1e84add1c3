import type { OptionTable } from './options.js';
import { fingerprint } from './random.js';

export type Outcome = 'won' | 'lost';

/** The rules and deck that a game is played under. Scores compare only under equal terms. */
export interface Terms<Options = object> {
  options: Options;
  /** Card games: a fingerprint of the deck. */
  deck?: string;
}

/** Stored data is filed under this. Options are sorted, so that the order they are declared in does not matter. */
export function termsKey({ options, deck }: Terms): string {
  // A detected tempo differs in its last digits between browsers. The step is at x.25, where few tempos lie.
  const { bpm } = options as { bpm?: number | null };
  return fingerprint([Object.entries(bpm ? { ...options, bpm: Math.floor(bpm + 0.75) } : options).sort(), deck]);
}

/** All that decides a game before its first move. */
export interface Setup<Options = object> extends Terms<Options> {
  seed: string;
  /** Pairs: for each level, the match group of each dealt pair. */
  deal?: number[][];
}

export interface State<Options = object> extends Setup<Options> {
  outcome: Outcome | null;
  score: number;
  level: number;
  /** What the last move or step did. Sounds and announcements follow from it. */
  happened: string;
}

/** A game, as pure functions. Times are whole milliseconds on the game's own clock. */
export interface Rules<S extends State = State> {
  /** The tag name. */
  game: string;
  options: OptionTable<S['options']>;
  begin(setup: Setup<S['options']>): S;
  /** The state after a move, or `undefined` if it is not legal now. */
  play(state: S, move: number, atMs: number): S | undefined;
  /** When the game next changes by itself; `Infinity` if it only waits. Steps after the end are for show. */
  dueMs(state: S): number;
  step(state: S, atMs: number): S;
  /** For a replay's speed: passes over steps due by `untilMs` that only show something. It must leave the last. */
  skip?(state: S, untilMs: number): S;
  /** `correct` for the `game-move` event, or `undefined` if what happened was no move of the player's. */
  verdict(state: S): boolean | null | undefined;
  stats(state: S): object;
  /** What is wrong with a setup from outside whose options are each in range, if anything. */
  fault?(setup: Setup<S['options']>): string | undefined;
}
