import { pause } from './pause.js';
import { mean, smoothed, steps, valueAt } from './series.js';
import type { Spectrogram } from './spectrogram.js';

/** How much more is beginning in each frame than in those around it. */
export interface Onsets {
  /** Frames a second. */
  rate: number;
  curve: Float32Array;
}

/** Levels are compared by ratio above 1 over this, so that a drum counts under a wall of guitars. */
const COMPRESSION = 10;
const RISE_FRAMES = 2;
const BACKGROUND_SECONDS = 0.25;
const PASSAGE_SECONDS = 2;
/** A held tone flutters from frame to frame by less than this, which must not be scaled up into a pulse. */
const FLUTTER = 0.3;

/** Each band's rises are counted apart, since a dense mix as a whole hardly gets louder on a beat. */
export async function onsetsOf({ rate, bands }: Spectrogram): Promise<Onsets> {
  const rises = new Float32Array(bands[0].levels.length);
  for (const { levels } of bands) {
    const loudness = levels.map((level) => Math.log1p(COMPRESSION * level));
    for (let frame = RISE_FRAMES; frame < rises.length; frame++)
      rises[frame] += Math.max(0, loudness[frame] - loudness[frame - RISE_FRAMES]);
    await pause();
  }
  const background = smoothed(rises, Math.round(BACKGROUND_SECONDS * rate));
  const peaks = rises.map((rise, frame) => rise - background[frame]);
  // A quiet passage gets nearly the same say as a loud one.
  const powers = peaks.map((peak) => peak * peak);
  const passage = smoothed(powers, Math.round(PASSAGE_SECONDS * rate));
  const least = mean(powers) / 10 + FLUTTER ** 2;
  return { rate, curve: peaks.map((peak, frame) => peak / Math.sqrt(passage[frame] + least)) };
}

/** The times of the beats from `phase` to the end, in seconds. */
export function beatTimes({ rate, curve }: Onsets, bpm: number, phase: number): number[] {
  return steps(phase, curve.length / rate, 60 / bpm);
}

/** The mean onset on every beat from `phase`. The right tempo piles the onsets up at a few phases. */
export function pileAt({ rate, curve }: Onsets, bpm: number, phase: number): number {
  const period = (60 / bpm) * rate;
  let total = 0;
  for (let frame = phase * rate; frame < curve.length; frame += period) total += valueAt(curve, frame);
  return (total * period) / curve.length;
}
