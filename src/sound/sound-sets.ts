import { range } from '../core/values.js';
import type { Note, Voice } from './synth.js';

export interface SoundSet extends Voice {
  /** What it plays for a right move, if not the usual notes. */
  good?: Note[];
}

/** Two shakes of small bells that are not quite in tune with each other. */
const SLEIGH_BELLS = range(14).map((bell): Note => [
  2300 + ((bell * 617) % 1500),
  bell * 0.022 + (bell > 6 ? 0.06 : 0),
  0.2,
  0.4,
]);

/** The values of `--game-sound`. */
export const SOUND_SETS: Record<string, SoundSet> = {
  marimba: { wave: 'triangle', gain: 0.2, sustain: 0.3 },
  soft: { wave: 'sine', gain: 0.18, sustain: 0.3, overtone: 2 },
  square: { wave: 'square', gain: 0.07, sustain: 0.75 },
  bells: { wave: 'sine', gain: 0.18, sustain: 0.1, overtone: 2.76, good: SLEIGH_BELLS },
  wood: { wave: 'sine', gain: 0.22, sustain: 0.02, overtone: 3.93 },
  synth: { wave: 'sawtooth', gain: 0.08, sustain: 0.5, overtone: 1.01 },
  plain: { wave: 'triangle', gain: 0.18, sustain: 0.85 },
};
