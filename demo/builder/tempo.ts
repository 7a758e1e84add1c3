import type { Beat } from '../../src/sound/beat.js';

export const FEWEST_TAPS = 4;

export async function detectBeat(url: string): Promise<Beat> {
  const [{ loadTrack }, { findBeat }] = await Promise.all([
    import('../../src/sound/music.js'),
    import('../../src/sound/find-beat.js'),
  ]);
  return findBeat(await loadTrack(await fetch(url)));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/**
 * The beat that fits taps, given as seconds into the track. Taps are too rough to time a whole track, so a tempo
 * close to the detected one, its half or its double is taken to be that.
 */
export function beatFromTaps(taps: number[], detected?: Beat): Beat {
  const middle = (taps.length - 1) / 2;
  const slope =
    mean(taps.map((tap, index) => (index - middle) * tap)) / mean(taps.map((_, index) => (index - middle) ** 2));
  const tapped = 60 / slope;
  const exact = [1, 0.5, 2]
    .map((ratio) => (detected?.bpm ?? 0) * ratio)
    .find((bpm) => Math.abs(bpm / tapped - 1) < 0.03);
  const bpm = Math.round((exact ?? tapped) * 1000) / 1000;
  const beatMs = 60_000 / bpm;
  const tapMs = mean(taps) * 1000 - middle * beatMs;
  // Step back to where the music begins.
  const beatsBack = Math.min(Math.round((tapMs - (detected?.offsetMs ?? 0)) / beatMs), Math.floor(tapMs / beatMs));
  return { bpm, offsetMs: Math.round(tapMs - beatsBack * beatMs) };
}
