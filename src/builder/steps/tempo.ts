import type { Beat } from '../../internal/music.js';

export const FEWEST_TAPS = 4;
/** A longer pause begins a new run of taps, and a shorter gap is a bounce. In seconds. */
const GAP = { shortest: 0.15, longest: 3 };
/** A hand can run steadily ahead of the music or behind it: by this share of the tempo, and these seconds in all. */
const DRIFT = { share: 0.02, seconds: 0.08 };
/** Uneven taps can be this many standard errors from the tempo that was meant, up to this share of it. */
const SCATTER = { errors: 2.5, share: 0.04 };

export interface TappedBeat extends Beat {
  /** The taps' own tempo, when it gave way to the detected one. */
  roughBpm?: number;
}

/** The run of taps that a new one, at so many seconds into the track, leaves. */
export function withTap(taps: readonly number[], seconds: number): readonly number[] {
  const gap = seconds - (taps.at(-1) ?? -Infinity);
  if (gap < 0 || gap > GAP.longest) return [seconds];
  return gap < GAP.shortest ? taps : [...taps, seconds];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** Which beat each tap is on. A gap of about twice the usual one is a beat that was skipped. */
function beatNumbers(taps: readonly number[]): number[] {
  const gaps = taps.slice(1).map((tap, index) => tap - taps[index]);
  const usual = gaps.toSorted((one, other) => one - other)[(gaps.length - 1) >> 1];
  let beat = 0;
  return [0, ...gaps.map((gap) => (beat += Math.max(1, Math.round(gap / usual))))];
}

/** The seconds a beat that fit the taps best, and by what share of that the tapper may have meant another. */
function fitLength(taps: readonly number[], beats: number[]): { length: number; leeway: number } {
  const middle = mean(beats);
  const places = beats.map((beat) => beat - middle);
  const spread = mean(places.map((place) => place ** 2));
  const length = mean(taps.map((tap, index) => places[index] * tap)) / spread;
  const centre = mean(taps);
  const scatter = mean(taps.map((tap, index) => (tap - centre - places[index] * length) ** 2));
  const standardError = Math.sqrt(scatter / spread / (taps.length - 2)) / length;
  const drift = Math.min(DRIFT.share, DRIFT.seconds / (Math.max(...taps) - taps[0]));
  return { length, leeway: Math.max(drift, Math.min(SCATTER.share, SCATTER.errors * standardError)) };
}

/**
 * The beat that fits taps, given as seconds into the track. A few taps are too rough to time a whole track, so they
 * give way to the detected tempo, its half or its double, for as long as a hand could have meant that.
 */
export function beatFromTaps(taps: readonly number[], detected?: Beat): TappedBeat {
  const beats = beatNumbers(taps);
  const { length, leeway } = fitLength(taps, beats);
  const tapped = 60 / length;
  const exact = [1, 0.5, 2]
    .map((ratio) => (detected?.bpm ?? 0) * ratio)
    .find((bpm) => Math.abs(bpm / tapped - 1) < leeway);
  const bpm = Math.round((exact ?? tapped) * 1000) / 1000;
  const beatMs = 60_000 / bpm;
  const tapMs = mean(taps) * 1000 - mean(beats) * beatMs;
  // Step back to where the music begins.
  const beatsBack = Math.min(Math.round((tapMs - (detected?.offsetMs ?? 0)) / beatMs), Math.floor(tapMs / beatMs));
  return { bpm, offsetMs: Math.round(tapMs - beatsBack * beatMs), ...(exact && { roughBpm: tapped }) };
}
