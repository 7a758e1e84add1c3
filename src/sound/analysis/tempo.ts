import { powerSpectrum } from './fourier.js';
import { pileAt, type Onsets } from './onsets.js';
import { pause } from './pause.js';
import { bestOf, mean, steps, sum, valueAt } from './series.js';

/** One octave, with a margin around 90 and 175. Other tempos come back doubled or halved. */
export const TEMPO_RANGE = { minTempo: 88, maxTempo: 176 };

/** Long enough to tell tempos apart by a twentieth of a beat a minute. */
const TRANSFORM_SIZE = 2 ** 17;
/** Onsets fall on these parts of a beat, and patterns come round after these numbers of beats. */
const DIVISIONS = [1, 2, 4];
const REPEATS = [1, 2, 4, 8, 16];
/** A tempo within `reach` of the guess stands unless another fits this much better. */
const GUESS = { reach: 1, favour: 1.1 };
/** Speech and noise fit some tempo by chance, and the better the shorter they are. This is for one second. */
const CHANCE_FIT = 0.9;

/** How alike the curve is to itself, at each distance in frames. */
async function likenessOf(curve: Float32Array, reach: number): Promise<Float32Array> {
  const likeness = new Float32Array(Math.ceil(reach) + 2);
  for (let lag = 0; lag < likeness.length; lag++) {
    let total = 0;
    for (let frame = lag; frame < curve.length; frame++) total += curve[frame] * curve[frame - lag];
    likeness[lag] = total / curve.length;
    if (lag % 200 === 0) await pause();
  }
  return likeness;
}

/**
 * Rates tempos from 0 to about 1. Syncopation makes a grid of 3/4 or 2/3 the tempo fit the onsets as well as the true
 * one, but the music does not repeat in its bars.
 */
async function tempoRater({ rate, curve }: Onsets): Promise<(bpm: number) => number> {
  const likeness = await likenessOf(curve, (Math.max(...REPEATS) * 60 * rate) / TEMPO_RANGE.minTempo);
  const powers = powerSpectrum(TRANSFORM_SIZE)(curve);
  await pause();
  return (bpm) => {
    const period = (60 / bpm) * rate;
    const onGrid = DIVISIONS.map((parts) => Math.sqrt(valueAt(powers, (parts * TRANSFORM_SIZE) / period)));
    const repeating = REPEATS.map((beats) => valueAt(likeness, beats * period));
    return mean(onGrid) / curve.length + mean(repeating);
  };
}

/** The tempo near `bpm` whose piles of onsets are sharpest. */
function sharpened(onsets: Onsets, bpm: number, reach: number): number {
  const shares = steps(0, 1, 1 / 64);
  return bestOf(steps(bpm - reach, bpm + reach, reach / 15), (near) =>
    sum(shares.map((share) => Math.max(0, pileAt(onsets, near, (share * 60) / near)) ** 2)),
  );
}

/** The tempo, or `undefined` if there is no steady pulse. */
export async function fitTempo(onsets: Onsets, guess?: number): Promise<number | undefined> {
  const fitOf = await tempoRater(onsets);
  const rough = bestOf(
    steps(TEMPO_RANGE.minTempo, TEMPO_RANGE.maxTempo, 0.04),
    (bpm) => fitOf(bpm) * (guess && Math.abs(bpm - guess) < GUESS.reach ? GUESS.favour : 1),
  );
  const seconds = onsets.curve.length / onsets.rate;
  if (fitOf(rough) < CHANCE_FIT / Math.sqrt(seconds)) return undefined;
  await pause();
  return Math.round(sharpened(onsets, sharpened(onsets, rough, 0.15), 0.015) * 1000) / 1000;
}
