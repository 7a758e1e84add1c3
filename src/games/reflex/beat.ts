import { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs, toMs, type Game } from '../../kit.js';
import type { ReflexState } from './rounds.js';
import { signedSeconds } from './seconds.js';

export interface BeatView {
  /** The beat that has last begun, from 0. */
  count: number;
  /** The game time of the next. */
  comingMs: number;
  /** The count-in, or how far off the last tap was. */
  readout?: string;
  hit?: boolean;
  /** Early or late. */
  word?: string;
}

/** How beat mode looks just now, or `undefined` if it is not being played. */
export function viewBeat(game: Game, { stage, options, taps }: ReflexState): BeatView | undefined {
  if (stage !== 'tapping' || game.phase !== 'playing') return undefined;
  const nowMs = game.elapsedMs;
  const beatMs = pulseMs(options);
  // Beat times are rounded to the millisecond.
  const count = Math.max(-1, Math.floor(beatsAt(nowMs + 0.5, beatMs)));
  const view = { count, comingMs: Math.max(nowMs + 1, beatTimeMs(count + 1, beatMs)) };
  const offMs = taps?.offMs;
  if (offMs === undefined)
    return count >= 0 && count < COUNT_IN_BEATS ? { ...view, readout: game.number(count + 1) } : view;
  return {
    ...view,
    readout: signedSeconds(game, offMs),
    hit: Math.abs(offMs) <= toMs(options.tolerance),
    word: game.text(offMs < 0 ? 'early' : offMs > 0 ? 'late' : 'hit'),
  };
}
