// What the three modes share: the state, the moves, and how a round is scored.
import { between, randomFor, toMs, type Rules, type Setup, type State } from '../../kit/rules.js';
import type { ReflexMode, ReflexOptions } from './options.js';

/** In react and beat mode the goal is 0, and `actualMs` is the time from the signal or the beat. */
export interface Round {
  goalMs: number;
  actualMs: number;
  hit: boolean;
}

/** A round, with what `stats` leaves out. */
export interface PlayedRound extends Round {
  /** The player's press or release was not what decided `actualMs`. */
  forfeited: boolean;
  /** Beat mode: the beats with no tap, and the taps too many. `actualMs` holds a penalty for each. */
  missed?: number;
  extras?: number;
}

export interface Taps {
  /** The last tap's nearest beat, and how far off it was. */
  beat: number;
  offMs: number;
  /** How many beats were tapped, and how many taps came on top of those. */
  beats: number;
  extras: number;
  /** Sums over the first tap on each beat: without signs, and with. */
  errorMs: number;
  leanMs: number;
}

export interface ReflexStats {
  rounds: Round[];
}

export interface ReflexState extends State, Setup<ReflexOptions> {
  rounds: PlayedRound[];
  happened: 'begin' | 'hold' | 'void' | 'wait' | 'signal' | 'tap' | 'round';
  stage: 'idle' | 'holding' | 'resting' | 'waiting' | 'signal' | 'tapping';
  /** When the stage began. While waiting: when the signal is due. */
  markMs: number;
  /** Beat mode: this round's taps, once there is one. */
  taps?: Taps;
}

export const PRESS = 0;
export const RELEASE = 1;
export const VOID = 2;
/** Logged when the signal really appears, so that a busy page does not count against the player. */
export const SIGNAL = 3;

const PERFECT_POINTS = 1000;
/** How many tolerances away from the goal the points run out. */
export const POINTS_REACH: Record<ReflexMode, number> = { hold: 5, react: 3, beat: 3 };

/** The goal of the hold that is being played, or is next. */
export function goalMs({ seed, rounds, options }: ReflexState): number {
  const random = randomFor(seed, 'goal', Math.min(rounds.length, options.rounds - 1));
  return between(random, Math.round(options.minGoal * 10), Math.round(options.maxGoal * 10)) * 100;
}

export function finishRound(state: ReflexState, round: Omit<PlayedRound, 'hit'>): ReflexState {
  const { mode, tolerance, rounds: total } = state.options;
  const errorMs = round.forfeited ? Infinity : Math.abs(round.actualMs - round.goalMs);
  const closeness = Math.max(0, 1 - errorMs / (toMs(tolerance) * POINTS_REACH[mode]));
  const rounds = [...state.rounds, { ...round, hit: errorMs <= toMs(tolerance) }];
  const hits = rounds.filter(({ hit }) => hit).length;
  const outcome = rounds.length < total ? null : hits * 2 > total ? 'won' : 'lost';
  return { ...state, happened: 'round', rounds, outcome, score: state.score + Math.round(closeness * PERFECT_POINTS) };
}

export type Mode = Required<Pick<Rules<ReflexState>, 'play' | 'dueMs' | 'step'>> & {
  begin(state: ReflexState): ReflexState;
};
