import type { Note } from './synth.js';

/** Pitches one after another; the last rings on. */
function run(pitches: number[], gap: number, ring: number, delay = 0): Note[] {
  return pitches.map((hertz, index) => [hertz, delay + index * gap, index < pitches.length - 1 ? gap * 1.5 : ring]);
}

export const TAP: Note[] = [[587, 0, 0.08, 0.7]];
export const TICK: Note[] = [[1319, 0, 0.04, 0.6]];
export const SIGNAL: Note[] = [[1047, 0, 0.3]];
export const GOOD: Note[] = [
  [659, 0, 0.12],
  [988, 0.08, 0.28],
];
export const MISS: Note[] = [
  [294, 0, 0.15],
  [247, 0.1, 0.18],
];
export const BAD: Note[] = [
  [147, 0, 0.45],
  [156, 0, 0.45],
];
export const WIN: Note[] = run([523, 659, 784, 1047, 784, 1047, 1319], 0.1, 0.7, 0.25);
/** An end that is neither. */
export const FINISH: Note[] = run([523, 659, 784], 0.2, 0.7, 0.3);
export const LOSE: Note[] = run([392, 349, 311, 262], 0.2, 0.7, 0.3);
