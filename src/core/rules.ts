import { recorded, type Option, type OptionSet } from './options.js';
import { fingerprint } from './random.js';
import { sameContent } from './values.js';

export type Outcome = 'won' | 'lost';

/** A whole number from 0, or what the player typed. */
export type Move = number | string;

/** The rules and deck that a game is played under. Scores compare only under equal terms. */
export interface Terms<Options = object> {
  options: Options;
  /** Card games: a fingerprint of the deck. */
  deck?: string;
}

/** All that decides a game before its first move. */
export interface Setup<Options = object> extends Terms<Options> {
  seed: string;
  /** Card games: for each level, what the rules have to know of its cards. */
  deal?: number[][];
  /** Card games with text moves: the words that typing is marked against. */
  answers?: string[][];
}

/** What the kit reads of a game's state. The rest is the game's own. */
export interface State {
  outcome: Outcome | null;
  /** Higher is better. */
  score: number;
  /** From 1. */
  level?: number;
}

/** A game, as pure functions. Times are whole milliseconds on the game's own clock. */
export interface Rules<S extends State = State, Options = object, Stats extends object = object> {
  /** The tag name. */
  game: string;
  options: OptionSet<Options>;
  begin(setup: Setup<Options>): S;
  /** The state after a move, or `undefined` if it is not legal now. */
  play(state: S, move: number, atMs: number): S | undefined;
  /** The same for a move that is text, of up to 1,000 characters. Without it, no text is legal. */
  playText?(state: S, text: string, atMs: number): S | undefined;
  /** When the game next changes by itself; `Infinity` if it only waits. */
  dueMs?(state: S): number;
  /** Makes the change that is due. */
  step?(state: S, atMs: number): S;
  /** Steps go on after the end, for show. */
  encore?: boolean;
  /** For a replay's speed: passes over steps due by `untilMs` that only show something. It must leave the last. */
  skip?(state: S, untilMs: number): S;
  /** For a short result code: the next move of a shorter game that has the same result as `ended`. */
  shortcut?(state: S, ended: S): Move;
  /**
   * For a long game in a platform's small memory: one of the setup's `answers` if `text` does as well, and otherwise `''`, which
   * has to do as badly. Such a game may also lose the times of its moves.
   */
  gist?(state: S, text: string): string;
  /** Its moves are the player's own word, so it has no leaderboard and no pass mark. */
  selfMarked?: boolean;
  stats?(state: S): Stats;
  /** The share of the game that the player achieved, from 0 to 1. Without it, a win is 1 and a loss is 0. */
  achieved?(state: S): number;
  /** Whether the score can be a best score now. Without it, that is at the end. */
  countsAsBest?(state: S): boolean;
  /** What is wrong with a record's setup whose options are each in range, if anything. */
  fault?(setup: Setup<Options>): string | undefined;
}

/** Stored data is filed under this. Options are sorted, so that the order they are declared in does not matter. */
export function termsKey(rules: Rules, { options, deck }: Terms): string {
  const declared = rules.options as Record<string, Option | undefined>;
  const filed = recorded(declared, options).map(([name, value]) => [name, declared[name]?.filedAs?.(value) ?? value]);
  return fingerprint([filed.sort(), deck]);
}

export function sameDeal(one: Setup, other: Setup): boolean {
  return sameContent([one.deal, one.answers], [other.deal, other.answers]);
}

/** A whole number from 0 to 100. Only a game with nothing missed gets 100. */
export function gradeOf<S extends State>(rules: Rules<S>, state: S): number {
  const share = rules.achieved?.(state) ?? Number(state.outcome === 'won');
  return share >= 1 ? 100 : Math.min(99, Math.round(share * 100));
}
