import { accentsAt, type Accents } from './accents.js';
import { beatTimes, pileAt, type Onsets } from './onsets.js';
import { pause } from './pause.js';
import { mean, steps, sum } from './series.js';
import type { Views } from './spectrogram.js';

/** A place in the beat where onsets pile up. */
interface Place {
  /** Seconds from the start to its first time. */
  phase: number;
  height: number;
}

const PHASE_STEP_SECONDS = 0.002;
const MOST_PLACES = 4;
/** Places nearer than this share of a beat are one place. */
const NEAREST = 0.18;

/** Doubling a sign multiplies a place's odds by 2 to this power. */
const WEIGHTS = { bass: 1.4, backbeat: 2.6, stress: 1.6, harmony: 2.4 };
/** A sign that is below this share of all that is struck is too faint to compare. */
const FAINT = 0.02;
/** A swung note comes this share of a beat after its beat. Often it is the louder, and brings the next chord early. */
const SWING = { from: 0.6, to: 0.72, odds: 4 };
/** Most music begins on a beat. */
const OPENING = { withinSeconds: 0.04, odds: 3 };
/** A place whose odds against the likeliest are better than 1 in this may be the beat. */
const DOUBT_ODDS = 20;

/** The share of a beat from one time on to another. */
function shareBetween(from: number, to: number, bpm: number): number {
  const beats = ((to - from) * bpm) / 60;
  return beats - Math.floor(beats);
}

function sharesApart(one: number, other: number, bpm: number): number {
  return Math.min(shareBetween(one, other, bpm), shareBetween(other, one, bpm));
}

/** The highest first. */
function busyPlaces(onsets: Onsets, bpm: number): Place[] {
  const piles = steps(0, 60 / bpm, PHASE_STEP_SECONDS).map((phase) => ({ phase, height: pileAt(onsets, bpm, phase) }));
  const heightAt = (index: number): number => piles[(index + piles.length) % piles.length].height;
  const peaks = piles
    .filter(({ height }, index) => height >= Math.max(heightAt(index - 1), heightAt(index + 1)))
    .sort((one, other) => other.height - one.height);
  const places: Place[] = [];
  for (const peak of peaks)
    if (places.every(({ phase }) => sharesApart(phase, peak.phase, bpm) > NEAREST)) places.push(peak);
  return places.slice(0, MOST_PLACES);
}

/** From 0 to 1: how plainly one place is a swung note after another. */
function swing(beat: Place, note: Place, tallest: Place, bpm: number): number {
  const share = shareBetween(beat.phase, note.phase, bpm);
  const weaker = Math.min(beat.height, note.height);
  return share > SWING.from && share < SWING.to && weaker > 0 ? Math.min(1, (2 * weaker) / tallest.height) : 0;
}

/**
 * Seconds from the start to a beat: the likeliest first, and then any others that a listener might take for it.
 * `opening` is the time of the first sound.
 */
export async function fitPhases(views: Views, onsets: Onsets, bpm: number, opening: number): Promise<number[]> {
  const places = busyPlaces(onsets, bpm);
  const accents: Accents[] = [];
  for (const { phase } of places) {
    await pause();
    // All is new at the start of a track, wherever in the beat that is.
    accents.push(accentsAt(views, beatTimes(onsets, bpm, phase).slice(2), 60 / bpm));
  }
  const faint = FAINT * mean(accents.map(({ attack }) => attack)) || 1;
  const signs = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

  function logOdds(place: Place, index: number): number {
    const accented = signs.map((sign) => WEIGHTS[sign] * Math.log(accents[index][sign] + faint));
    const swung = places.map((other) => swing(place, other, places[0], bpm) - swing(other, place, places[0], bpm));
    const opens = (sharesApart(opening, place.phase, bpm) * 60) / bpm < OPENING.withinSeconds;
    return sum(accented) + sum(swung) * Math.log(SWING.odds) + (opens ? Math.log(OPENING.odds) : 0);
  }

  const ranked = places
    .map((place, index) => ({ ...place, score: logOdds(place, index) }))
    .sort((one, other) => other.score - one.score);
  // One loud instrument can sway every sign at once, so the place with the most onsets is never ruled out.
  return ranked
    .filter(({ score, phase }) => ranked[0].score - score < Math.log(DOUBT_ODDS) || phase === places[0].phase)
    .map(({ phase }) => phase);
}
