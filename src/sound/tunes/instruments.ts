import { randomFor } from '../../core/random.js';

export interface Instrument {
  gain: number;
  /** Seconds that a note goes on after its written length. */
  ring: number;
  /** The sample `time` seconds into a note. */
  sample(time: number, hertz: number): number;
}

const TURN = 2 * Math.PI;

const hiss = randomFor('hiss');

function sine(time: number, hertz: number): number {
  return Math.sin(TURN * hertz * time);
}

function fading(time: number, rate: number): number {
  return Math.exp(-time * rate);
}

/** The first harmonics of a square wave: the sound of a game console, without its harsh top. */
function square(time: number, hertz: number): number {
  return sine(time, hertz) + sine(time, hertz * 3) / 3 + sine(time, hertz * 5) / 6 + sine(time, hertz * 7) / 12;
}

export const INSTRUMENTS = {
  musicBox: {
    gain: 0.3,
    ring: 0.7,
    sample: (time, hertz) => sine(time, hertz) * fading(time, 3.5) + 0.25 * sine(time, hertz * 4) * fading(time, 12),
  },
  flute: {
    gain: 0.24,
    ring: 0.03,
    sample(time, hertz) {
      const wavering = time + 0.00012 * sine(time, 5);
      return (sine(wavering, hertz) + 0.2 * sine(wavering, hertz * 2)) * (1 - fading(time, 45)) * fading(time, 0.9);
    },
  },
  harp: {
    gain: 0.11,
    ring: 0.3,
    sample: (time, hertz) => (sine(time, hertz) + 0.35 * sine(time, hertz * 2)) * fading(time, 6),
  },
  bass: {
    gain: 0.26,
    ring: 0.04,
    sample: (time, hertz) =>
      (sine(time, hertz) + 0.4 * sine(time, hertz * 2) + 0.15 * sine(time, hertz * 3)) * fading(time, 3.5),
  },
  sleigh: {
    gain: 0.035,
    ring: 0,
    sample: (time) => (sine(time, 5210) + sine(time, 6470) + sine(time, 7690) + hiss() - 0.5) * fading(time, 22),
  },
  lead: { gain: 0.17, ring: 0.02, sample: (time, hertz) => square(time, hertz) * fading(time, 2.2) },
  blip: { gain: 0.07, ring: 0, sample: (time, hertz) => square(time, hertz) * fading(time, 11) },
  kick: {
    gain: 0.42,
    ring: 0,
    sample: (time) => Math.sin(TURN * (52 * time + 3.2 * (1 - fading(time, 40)))) * fading(time, 18),
  },
  snare: { gain: 0.2, ring: 0, sample: (time) => (hiss() - 0.5 + 0.3 * sine(time, 190)) * fading(time, 24) },
  hat: { gain: 0.09, ring: 0, sample: (time) => (hiss() - 0.5) * fading(time, 70) },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
