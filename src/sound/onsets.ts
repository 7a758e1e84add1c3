/** Onset curves have this many values a second. */
const FRAME_RATE = 250;

/** Longer than half a cycle of a bass note, whose own swing is no onset. */
const MEMORY_FRAMES = 6;
const BLUR_FRAMES = 3;

/** How sharply the sound gets louder in each frame, scaled to a mean of 1. */
export function onsetCurve(samples: Float32Array, sampleRate: number): Float32Array {
  const peaks = new Float32Array(Math.ceil((samples.length / sampleRate) * FRAME_RATE));
  for (let index = 0; index < samples.length; index++) {
    const frame = Math.floor((index * FRAME_RATE) / sampleRate);
    peaks[frame] = Math.max(peaks[frame], Math.abs(samples[index]));
  }
  const curve = new Float32Array(peaks.length);
  let total = 0;
  peaks.forEach((peak, frame) => {
    const rise = peak - Math.max(0, ...peaks.subarray(Math.max(0, frame - MEMORY_FRAMES), frame));
    if (rise <= 0) return;
    for (let step = -BLUR_FRAMES; step <= BLUR_FRAMES; step++) {
      const share = rise * (BLUR_FRAMES + 1 - Math.abs(step));
      curve[frame + step] += share;
      total += share;
    }
  });
  return curve.map((value) => (value * curve.length) / total || 0);
}

export interface Fit {
  bpm: number;
  /** Seconds from the curve's start to its first beat. */
  phase: number;
  /** How much stronger the onsets on this beat are than the rest. About 1 for noise. */
  strength: number;
}

/** Folds the curve onto one beat. The right tempo piles the onsets up at the right phase. */
export function fitPhase(curve: Float32Array, bpm: number): Fit {
  const period = (60 / bpm) * FRAME_RATE;
  let best = { bpm, phase: 0, strength: 0 };
  for (let phase = 0; phase < period; phase++) {
    let sum = 0;
    let beats = 0;
    for (let at = phase; at < curve.length - 1; at += period, beats++) {
      const frame = Math.floor(at);
      sum += curve[frame] + (curve[frame + 1] - curve[frame]) * (at - frame);
    }
    if (sum / beats > best.strength) best = { bpm, phase: phase / FRAME_RATE, strength: sum / beats };
  }
  return best;
}

function bestWithin(curve: Float32Array, centre: number, reach: number, step: number): Fit {
  let best = fitPhase(curve, centre);
  for (let bpm = centre - reach; bpm <= centre + reach; bpm += step) {
    const fit = fitPhase(curve, bpm);
    if (fit.strength > best.strength) best = fit;
  }
  return best;
}

/** The tempo near `roughBpm`, and the phase, that fit the onsets best. */
export function fitTempo(curve: Float32Array, roughBpm: number): Fit {
  return bestWithin(curve, bestWithin(curve, roughBpm, 1.5, 0.03).bpm, 0.03, 0.002);
}
