import {
  beatsAt,
  beatTimeMs,
  between,
  randomFor,
  range,
  SHORTEST_FLASH_MS,
  toMs,
  type Rules,
  type Setup,
  type State,
} from '../../kit/rules.js';
import { options, type SimonOptions } from './options.js';

export interface SimonStats {
  mistakes: number;
}

export interface SimonState extends State, Setup<SimonOptions>, SimonStats {
  level: number;
  happened: 'show' | 'step' | 'dim' | 'listen' | 'press' | 'pass' | 'mistake' | 'parade' | 'restart';
  stage: 'showing' | 'listening' | 'mistake' | 'over';
  sequence: number[];
  /** How many steps have been shown, or entered, so far. */
  progress: number;
  lives: number;
  pressed: boolean;
  lit: number | null;
  dimMs: number;
  /** When the stage moves on by itself. */
  nextMs: number;
  /** When the player's turn began, or their last press in it. */
  waitingSinceMs: number;
}

/** Moves 0 to 7 press a pad. This one has the sequence shown again, after a wait or a pause. */
export const REMIND = 8;

const LEAD_IN_MS = 600;
const BETWEEN_LEVELS_MS = 1000;
const MISTAKE_MS = 1200;
const RESTART_MS = 2000;
const HARD_PATIENCE_MS = 3000;
export const PRESS_LIT_MS = 240;
const TOY_GAP_MS = 50;

type Timing = { litMs: number; stepMs: number };

/** The beat's length, doubled or halved until it is at least `shortestMs` and less than twice that. */
function playableBeatMs(bpm: number, shortestMs: number): number {
  let beatMs = 60_000 / bpm;
  while (beatMs < shortestMs) beatMs *= 2;
  while (beatMs >= shortestMs * 2) beatMs /= 2;
  return beatMs;
}

function evenSteps(stepMs: number): Timing {
  return { litMs: Math.round((stepMs * 5) / 8), stepMs };
}

export function timing({ options: { difficulty, bpm, pace }, level }: SimonState): Timing {
  const hard = difficulty === 'hard';
  if (bpm) return evenSteps(playableBeatMs(bpm, pace ? toMs(pace) : hard ? SHORTEST_FLASH_MS : 450));
  if (pace) return evenSteps(toMs(pace));
  if (!hard) return evenSteps(800);
  const litMs = level <= 5 ? 420 : level <= 13 ? 320 : 220;
  return { litMs, stepMs: Math.max(litMs + TOY_GAP_MS, SHORTEST_FLASH_MS) };
}

/** The first moment from `timeMs` on at which a step may fall. */
function onBeat(state: SimonState, timeMs: number): number {
  if (!state.options.bpm) return timeMs;
  const { stepMs } = timing(state);
  return beatTimeMs(Math.ceil(beatsAt(timeMs, stepMs)), stepMs);
}

function show(state: SimonState, fromMs: number): SimonState {
  return { ...state, happened: 'show', stage: 'showing', progress: 0, nextMs: onBeat(state, fromMs) };
}

function listen(state: SimonState, progress: number, atMs: number): SimonState {
  const nextMs = state.options.difficulty === 'hard' ? atMs + HARD_PATIENCE_MS : Infinity;
  return {
    ...state,
    happened: progress ? 'press' : 'listen',
    stage: 'listening',
    progress,
    nextMs,
    waitingSinceMs: atMs,
  };
}

function mistake(state: SimonState, atMs: number): SimonState {
  const next: SimonState = { ...state, happened: 'mistake', lives: state.lives - 1, mistakes: state.mistakes + 1 };
  return next.lives
    ? { ...next, stage: 'mistake', nextMs: atMs + MISTAKE_MS }
    : { ...next, stage: 'over', outcome: 'lost', nextMs: atMs + RESTART_MS };
}

function pass(state: SimonState, atMs: number): SimonState {
  const { level, options } = state;
  const next: SimonState = { ...state, happened: 'pass', score: level, lives: options.lives, progress: 0 };
  return level === options.levels
    ? { ...next, stage: 'over', outcome: 'won', nextMs: atMs + BETWEEN_LEVELS_MS }
    : { ...show({ ...next, level: level + 1 }, atMs + BETWEEN_LEVELS_MS), happened: 'pass' };
}

/** The last step is lit, and the player has seen it all. */
function isAllShown({ stage, progress, level }: SimonState): boolean {
  return stage === 'showing' && progress === level;
}

/** The pad that the player should press next. */
export function expectedPad({ stage, level, progress, sequence, options }: SimonState): number {
  const entered = stage === 'showing' ? 0 : progress;
  return sequence[options.mode === 'reverse' ? level - 1 - entered : entered];
}

function press(before: SimonState, pad: number, atMs: number): SimonState {
  const state = { ...before, pressed: true, lit: pad, dimMs: atMs + PRESS_LIT_MS };
  const { level, progress } = state;
  if (pad !== expectedPad(state)) return mistake(state, atMs);
  return progress + 1 === level ? pass(state, atMs) : listen(state, progress + 1, atMs);
}

function lightNext(state: SimonState, dimMs: number, nextMs: number): SimonState {
  const progress = state.progress + 1;
  const lit = state.sequence[state.progress];
  return { ...state, happened: 'step', lit, dimMs, progress, nextMs: progress < state.level ? nextMs : Infinity };
}

function dim(before: SimonState, atMs: number): SimonState {
  const state: SimonState = { ...before, happened: 'dim', lit: null, dimMs: Infinity };
  return isAllShown(state) ? listen(state, 0, atMs) : state;
}

export const rules: Rules<SimonState, SimonOptions, SimonStats> = {
  game: 'simon-board',

  options,

  begin(setup) {
    const { pads, levels, lives } = setup.options;
    const random = randomFor(setup.seed, 'sequence');
    const state: SimonState = {
      ...setup,
      outcome: null,
      score: 0,
      level: 1,
      happened: 'show',
      stage: 'showing',
      sequence: range(levels).map(() => between(random, 0, pads - 1)),
      progress: 0,
      lives,
      mistakes: 0,
      pressed: false,
      lit: null,
      dimMs: Infinity,
      nextMs: Infinity,
      waitingSinceMs: 0,
    };
    return show(state, LEAD_IN_MS);
  },

  play(state, move, atMs) {
    const listening = state.stage === 'listening';
    // A quick player may begin before the last step dims. A wrong pad is then ignored, as during any other step.
    if (isAllShown(state) && move === expectedPad(state)) return press(listen(state, 0, atMs), move, atMs);
    if (move !== REMIND) return listening && move < state.options.pads ? press(state, move, atMs) : undefined;
    return listening || state.stage === 'showing'
      ? show(dim({ ...state, progress: 0 }, atMs), atMs + LEAD_IN_MS)
      : undefined;
  },

  dueMs: ({ dimMs, nextMs }) => Math.min(dimMs, nextMs),

  step(state, atMs) {
    if (atMs === state.dimMs) return dim(state, atMs);
    if (state.outcome === 'lost') return { ...state, happened: 'restart', nextMs: Infinity };
    if (state.outcome)
      return { ...lightNext(state, atMs + PRESS_LIT_MS, atMs + SHORTEST_FLASH_MS), happened: 'parade' };
    if (state.stage === 'listening') return mistake(state, atMs);
    if (state.stage === 'mistake') return show(state, atMs + LEAD_IN_MS);
    const { litMs, stepMs } = timing(state);
    return lightNext(state, atMs + litMs, state.options.bpm ? onBeat(state, atMs + litMs) : atMs + stepMs);
  },

  encore: true,

  skip(state, untilMs) {
    if (state.stage !== 'showing') return state;
    const { stepMs } = timing(state);
    // One is held back, because steps on a beat are rounded to the millisecond.
    const steps = Math.min(state.level - state.progress, Math.floor((untilMs - state.nextMs) / stepMs)) - 1;
    if (steps < 1) return state;
    const nextMs = state.options.bpm
      ? onBeat(state, state.nextMs + (steps - 0.5) * stepMs)
      : state.nextMs + steps * stepMs;
    return { ...state, lit: null, dimMs: Infinity, progress: state.progress + steps, nextMs };
  },

  stats: ({ mistakes }) => ({ mistakes }),

  achieved: (state) => state.score / state.options.levels,

  countsAsBest: () => true,
};
