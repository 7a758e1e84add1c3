import { beatTimes, type Onsets } from './onsets.js';
import { mean, valueAt } from './series.js';

/** A shorter opening without a pulse is left in. */
const LONG_INTRO_BEATS = 16;
/** The pulse has begun where this many beats have this share of its usual strength. */
const PULSE = { beats: 8, share: 0.2 };

/** How many beats from `phase` pass before there is anything to tap to. */
export function introBeats(onsets: Onsets, bpm: number, phase: number): number {
  const strengths = beatTimes(onsets, bpm, phase).map((time) => valueAt(onsets.curve, time * onsets.rate));
  const average = mean(strengths);
  const usual = mean(strengths.filter((strength) => strength > average));
  const first = strengths.findIndex(
    (strength, beat) => strength > usual / 2 && mean(strengths.slice(beat, beat + PULSE.beats)) > usual * PULSE.share,
  );
  return first < LONG_INTRO_BEATS ? 0 : first;
}
