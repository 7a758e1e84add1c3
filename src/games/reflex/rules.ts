import { bpmOption } from '../../core/beat.js';
import { decimal, flag, keyword, whole, type Difficulty, type OptionTable } from '../../core/options.js';
import { between, randomFor } from '../../core/random.js';
import type { Rules, Setup, State } from '../../core/rules.js';
import { toMs } from '../../core/values.js';

export type ReflexMode = 'hold' | 'react' | 'beat';

export interface ReflexOptions {
  rounds: number;
  tolerance: number;
  minGoal: number;
  maxGoal: number;
  hideClock: boolean;
  mode: ReflexMode;
  /** The tempo used in beat mode. */
  bpm: number | null;
}

/** In react and beat mode the goal is 0, and `actualMs` is the time from the signal or the beat. */
export interface Round {
  goalMs: number;
  actualMs: number;
  hit: boolean;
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

export interface ReflexState extends State<ReflexOptions>, ReflexStats {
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

const OVERTIME_MS = 3000;
const REST_MS = 800;
const SIGNAL_WAIT_MS = [1500, 4000] as const;
const PERFECT_POINTS = 1000;
const TOLERANCES: Record<ReflexMode, number> = { hold: 0.2, react: 0.35, beat: 0.08 };
const LENIENCE: Record<Difficulty, number> = { easy: 2, normal: 1, hard: 0.5 };
/** How many tolerances away from the goal the points run out. */
export const POINTS_REACH: Record<ReflexMode, number> = { hold: 5, react: 3, beat: 3 };

/** The goal of the hold that is being played, or is next. */
export function goalMs({ seed, rounds, options }: ReflexState): number {
  const random = randomFor(seed, 'goal', Math.min(rounds.length, options.rounds - 1));
  return between(random, Math.round(options.minGoal * 10), Math.round(options.maxGoal * 10)) * 100;
}

export function finishRound(state: ReflexState, goalMs: number, actualMs: number, counts = true): ReflexState {
  const { mode, tolerance, rounds: total } = state.options;
  const errorMs = counts ? Math.abs(actualMs - goalMs) : Infinity;
  const closeness = Math.max(0, 1 - errorMs / (toMs(tolerance) * POINTS_REACH[mode]));
  const rounds = [...state.rounds, { goalMs, actualMs, hit: errorMs <= toMs(tolerance) }];
  const hits = rounds.filter(({ hit }) => hit).length;
  const outcome = rounds.length < total ? null : hits * 2 > total ? 'won' : 'lost';
  return { ...state, happened: 'round', rounds, outcome, score: state.score + Math.round(closeness * PERFECT_POINTS) };
}

export type Mode = Pick<Rules<ReflexState>, 'play' | 'dueMs' | 'step'> & { begin(state: ReflexState): ReflexState };

function endHold(state: ReflexState, atMs: number, counts: boolean): ReflexState {
  return { ...finishRound(state, goalMs(state), atMs - state.markMs, counts), stage: 'idle' };
}

const hold: Mode = {
  begin: (state) => state,
  play(state, move, atMs) {
    if (state.stage === 'idle') {
      return move === PRESS ? { ...state, happened: 'hold', stage: 'holding', markMs: atMs } : undefined;
    }
    if (move === VOID) return { ...state, happened: 'void', stage: 'idle' };
    return move === RELEASE ? endHold(state, atMs, true) : undefined;
  },
  dueMs: ({ stage, markMs, options }) =>
    stage === 'holding' ? markMs + toMs(options.maxGoal) + OVERTIME_MS : Infinity,
  step: (state, atMs) => endHold(state, atMs, false),
};

function waitForSignal(state: ReflexState, atMs: number): ReflexState {
  const waitMs = between(randomFor(state.seed, 'wait', state.rounds.length), ...SIGNAL_WAIT_MS);
  return { ...state, happened: 'wait', stage: 'waiting', markMs: atMs + waitMs };
}

function endReaction(state: ReflexState, atMs: number, counts: boolean): ReflexState {
  return { ...finishRound(state, 0, atMs - state.markMs, counts), stage: 'resting', markMs: atMs };
}

const react: Mode = {
  begin: (state) => waitForSignal(state, 0),
  play(state, move, atMs) {
    const { stage, markMs } = state;
    if (stage === 'resting') return undefined;
    if (move === PRESS) return endReaction(state, atMs, stage === 'signal' && atMs > markMs);
    if (move === VOID) return waitForSignal(state, atMs);
    const due = move === SIGNAL && stage === 'waiting' && atMs >= markMs;
    return due ? { ...state, happened: 'signal', stage: 'signal', markMs: atMs } : undefined;
  },
  dueMs: ({ stage, markMs }) =>
    stage === 'waiting' ? Infinity : markMs + (stage === 'signal' ? OVERTIME_MS : REST_MS),
  step: (state, atMs) => (state.stage === 'signal' ? endReaction(state, atMs, false) : waitForSignal(state, atMs)),
};

export const reflexOptions: OptionTable<ReflexOptions> = {
  mode: keyword('hold', ['hold', 'react', 'beat']),
  rounds: whole(5, 1, 50),
  tolerance: {
    ...decimal(TOLERANCES.hold, 0.001, 60),
    preset: (lookup) => TOLERANCES[lookup('mode') as ReflexMode] * LENIENCE[lookup('difficulty') as Difficulty],
  },
  minGoal: decimal(4, 0.5, 600),
  maxGoal: decimal(12, 0.5, 600),
  hideClock: flag,
  bpm: bpmOption,
};

/** Beat mode is passed in so that its code can load on demand. There is one: see beat-rules.ts. */
export function reflexRules(beat: () => Mode): Rules<ReflexState> {
  const modeOf = ({ options: { mode } }: Setup<ReflexOptions>): Mode =>
    mode === 'beat' ? beat() : mode === 'hold' ? hold : react;
  return {
    game: 'reflex-pad',

    options: reflexOptions,

    begin: (setup) =>
      modeOf(setup).begin({
        ...setup,
        outcome: null,
        score: 0,
        level: 1,
        happened: 'begin',
        stage: 'idle',
        rounds: [],
        markMs: 0,
      }),

    play: (state, move, atMs) => modeOf(state).play(state, move, atMs),

    dueMs: (state) => (state.outcome ? Infinity : modeOf(state).dueMs(state)),

    step: (state, atMs) => modeOf(state).step(state, atMs),

    verdict({ happened, rounds }) {
      if (happened === 'round') return rounds.at(-1)?.hit;
      return happened === 'hold' || happened === 'tap' ? null : undefined;
    },

    stats: ({ rounds }): ReflexStats => ({ rounds: rounds.map((round) => ({ ...round })) }),

    fault({ options: { minGoal, maxGoal, mode, bpm } }) {
      if (minGoal > maxGoal) return 'option minGoal is out of range: it is more than maxGoal';
      return mode === 'beat' && !bpm ? 'option bpm is out of range: beat mode needs a tempo' : undefined;
    },
  };
}
