// What sets the beat apart from the other onsets between beats. Each sign is measured at a list of times a beat apart.
import { mean, steps, sum } from './series.js';
import type { Spectrogram, Views } from './spectrogram.js';

/** The loudest that a band gets between two times. */
function loudest(levels: Float32Array, rate: number, from: number, to: number): number {
  const last = Math.min(levels.length - 1, Math.round(to * rate));
  let most = 0;
  for (let frame = Math.max(0, Math.round(from * rate)); frame <= last; frame++) most = Math.max(most, levels[frame]);
  return most;
}

/** How long a sound takes to show in full, and how early a window lets it show, in seconds. */
const HIT = { rise: 0.05, blur: 0.025 };
const NOTE = { rise: 0.08, blur: 0.12 };
const BASS = { hertz: 130, seconds: 0.09 };
const BEATS_A_PHRASE = 8;

/** For each band, how far it rises at each time above all that it reached in the `memory` seconds before. */
function gains({ rate, bands }: Spectrogram, times: number[], memory: number, { rise, blur } = HIT): number[][] {
  return bands.map(({ levels }) =>
    times.map((time) =>
      Math.max(0, loudest(levels, rate, time, time + rise) - loudest(levels, rate, time - memory, time - blur)),
    ),
  );
}

/** Low notes beat against each other all the time, so falls count against rises here. */
function bassRise({ rate, bands }: Spectrogram, times: number[]): number {
  const rise = (levels: Float32Array, time: number): number =>
    loudest(levels, rate, time, time + BASS.seconds) - loudest(levels, rate, time - BASS.seconds, time - HIT.blur);
  const low = bands.filter(({ hertz }) => hertz < BASS.hertz);
  return sum(low.map(({ levels }) => Math.max(0, mean(times.map((time) => rise(levels, time))))));
}

/** How much every other value differs from those between, phrase by phrase. */
function alternation(values: number[]): number {
  const signed = values.map((value, index) => (index % 2 ? -value : value));
  const phrases = steps(0, values.length - BEATS_A_PHRASE + 1, BEATS_A_PHRASE);
  return mean(phrases.map((start) => Math.abs(mean(signed.slice(start, start + BEATS_A_PHRASE)))));
}

export interface Accents {
  /** All that is struck. */
  attack: number;
  /** The kick drum and the bass. */
  bass: number;
  /** Beats take turns, as kick and snare do, while an off-beat hi-hat or guitar is the same each time. */
  backbeat: number;
  /** Sound that is louder than anything since the last beat. */
  stress: number;
  /** Notes that have not sounded lately. Chords change on a beat. */
  harmony: number;
}

export function accentsAt({ hits, notes }: Views, times: number[], beatSeconds: number): Accents {
  const struck = gains(hits, times, HIT.blur);
  return {
    attack: sum(struck.map(mean)),
    bass: bassRise(hits, times),
    backbeat: sum(struck.map(alternation)),
    stress: sum(gains(hits, times, 0.85 * beatSeconds).map(mean)),
    harmony: sum(gains(notes, times, 2 * beatSeconds, NOTE).map(mean)),
  };
}
