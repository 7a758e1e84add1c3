import { toMs, type Game } from '../../kit.js';
import { BETWEEN_LEVELS_MS, deadlineMs, type MemoryState } from './rules.js';

export function minutesAndSeconds(seconds: number, { number }: Game): string {
  return `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`;
}

/** The time that the clock stands for: what is left of the level's limit, or else the time played. */
function clockMs(state: MemoryState, nowMs: number): number {
  const { timeLimit } = state.options;
  // It stands still on a cleared board.
  if (state.stage === 'cleared') nowMs = state.nextMs - BETWEEN_LEVELS_MS;
  return timeLimit ? Math.max(0, Math.min(toMs(timeLimit), deadlineMs(state) - nowMs)) : nowMs;
}

export function clockSeconds(state: MemoryState, nowMs: number): number {
  return Math[state.options.timeLimit ? 'ceil' : 'floor'](clockMs(state, nowMs) / 1000);
}

/** When the clock's reading next changes. */
export function nextSecondMs(state: MemoryState, nowMs: number): number {
  const fromMs = state.options.timeLimit ? deadlineMs(state) : 0;
  return fromMs + (Math.floor((nowMs - fromMs) / 1000) + 1) * 1000;
}
