import { between, randomFor, toMs, type Rules, type Setup } from '../../kit/rules.js';
import { beat } from './beat-rules.js';
import { options, type ReflexOptions } from './options.js';
import {
  finishRound,
  goalMs,
  PRESS,
  RELEASE,
  SIGNAL,
  VOID,
  type Mode,
  type ReflexState,
  type ReflexStats,
} from './rounds.js';

export type { ReflexStats };

const OVERTIME_MS = 3000;
const REST_MS = 800;
const SIGNAL_WAIT_MS = [1500, 4000] as const;

function endHold(state: ReflexState, atMs: number, counts: boolean): ReflexState {
  return {
    ...finishRound(state, { goalMs: goalMs(state), actualMs: atMs - state.markMs, forfeited: !counts }),
    stage: 'idle',
  };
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
  return {
    ...finishRound(state, { goalMs: 0, actualMs: atMs - state.markMs, forfeited: !counts }),
    stage: 'resting',
    markMs: atMs,
  };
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

const MODES = { hold, react, beat };

function modeOf(setup: Setup<ReflexOptions>): Mode {
  return MODES[setup.options.mode];
}

export const rules: Rules<ReflexState, ReflexOptions, ReflexStats> = {
  game: 'reflex-pad',

  options,

  begin: (setup) =>
    modeOf(setup).begin({ ...setup, outcome: null, score: 0, happened: 'begin', stage: 'idle', rounds: [], markMs: 0 }),

  play: (state, move, atMs) => modeOf(state).play(state, move, atMs),

  dueMs: (state) => modeOf(state).dueMs(state),

  step: (state, atMs) => modeOf(state).step(state, atMs),

  stats: ({ rounds }) => ({ rounds: rounds.map(({ goalMs, actualMs, hit }) => ({ goalMs, actualMs, hit })) }),

  achieved: (state) => state.rounds.filter(({ hit }) => hit).length / state.options.rounds,

  fault({ options: { minGoal, maxGoal, mode, bpm } }) {
    if (minGoal > maxGoal) return 'option minGoal is out of range: it is more than maxGoal';
    return mode === 'beat' && !bpm ? 'option bpm is out of range: beat mode needs a tempo' : undefined;
  },
};
