import { decimal, type Option } from '../core/options.js';

export interface Beat {
  bpm: number;
  /** The time of the track's first beat. */
  offsetMs: number;
}

/** What has to fall on the beat: the game's own steps, or the player's taps. */
export type Follower = 'steps' | 'taps';

/** Music is started so that its first beat is heard at this game time. Rules then need only the tempo. */
export const FIRST_BEAT_MS = 300;

/** Nothing may flash more than three times a second. */
export const SHORTEST_FLASH_MS = 334;

export const COUNT_IN_BEATS = 4;

/** The option `bpm`. */
export const tempo: Option<number | null> = {
  ...decimal(null, 30, 300),
  // A detected tempo differs in its last digits between browsers. The step is at x.25, where few tempos lie.
  filedAs: (bpm) => bpm && Math.floor(bpm + 0.75),
};

/** The time between taps. Fast music is tapped at half time, because the pulse may not flash faster. */
export function pulseMs({ bpm }: { bpm: number | null }): number {
  const beatMs = 60_000 / Number(bpm);
  return beatMs < SHORTEST_FLASH_MS ? beatMs * 2 : beatMs;
}

export function beatTimeMs(beat: number, beatMs: number): number {
  return Math.round(FIRST_BEAT_MS + beat * beatMs);
}

/** Beats since the first one, with a fraction. */
export function beatsAt(timeMs: number, beatMs: number): number {
  return (timeMs - FIRST_BEAT_MS) / beatMs;
}
