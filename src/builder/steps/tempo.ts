import type { Beat } from '../../internal/music.js';

export const FEWEST_TAPS = 4;
/** A longer pause begins a new run of taps, and a shorter gap is a bounce. In seconds. */
const GAP = { shortest: 0.15, longest: 3 };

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

/**
 * The beat that fits taps, given as seconds into the track. Taps are too rough to time a whole track, so a tempo
 * close to the detected one, its half or its double is taken to be that.
 */
export function beatFromTaps(taps: readonly number[], detected?: Beat): Beat {
  const beats = beatNumbers(taps);
  const middle = mean(beats);
  const slope =
    mean(taps.map((tap, index) => (beats[index] - middle) * tap)) / mean(beats.map((beat) => (beat - middle) ** 2));
  const tapped = 60 / slope;
  const exact = [1, 0.5, 2]
    .map((ratio) => (detected?.bpm ?? 0) * ratio)
    .find((bpm) => Math.abs(bpm / tapped - 1) < 0.04);
  const bpm = Math.round((exact ?? tapped) * 1000) / 1000;
  const beatMs = 60_000 / bpm;
  const tapMs = mean(taps) * 1000 - middle * beatMs;
  // Step back to where the music begins.
  const beatsBack = Math.min(Math.round((tapMs - (detected?.offsetMs ?? 0)) / beatMs), Math.floor(tapMs / beatMs));
  return { bpm, offsetMs: Math.round(tapMs - beatsBack * beatMs) };
}
