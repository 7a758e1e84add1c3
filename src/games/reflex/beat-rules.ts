import { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs, toMs } from '../../kit/rules.js';
import { finishRound, POINTS_REACH, PRESS, type Mode, type Taps } from './rounds.js';

export const ROUND_BEATS = 8;

const NO_TAPS: Taps = { beat: -1, offMs: 0, beats: 0, extras: 0, errorMs: 0, leanMs: 0 };

function withTap(taps: Taps, nearest: number, offMs: number): Taps {
  const { beats, extras, errorMs, leanMs } = taps;
  return nearest === taps.beat
    ? { ...taps, offMs, extras: extras + 1 }
    : { beat: nearest, offMs, extras, beats: beats + 1, errorMs: errorMs + Math.abs(offMs), leanMs: leanMs + offMs };
}

export const beat: Mode = {
  begin: (state) => ({ ...state, stage: 'tapping' }),
  play(state, move, atMs) {
    const beatMs = pulseMs(state.options);
    const nearest = Math.round(beatsAt(atMs, beatMs));
    if (move !== PRESS || nearest < COUNT_IN_BEATS) return undefined;
    const taps = withTap(state.taps ?? NO_TAPS, nearest, atMs - beatTimeMs(nearest, beatMs));
    return { ...state, happened: 'tap', taps };
  },
  dueMs: ({ rounds, options }) =>
    beatTimeMs(COUNT_IN_BEATS + (rounds.length + 1) * ROUND_BEATS - 0.5, pulseMs(options)),
  /** A round's error is the mean over its beats. Each skipped beat and each extra tap is a fault, so mashing loses. */
  step(state) {
    const { options } = state;
    const { beats, extras, errorMs, leanMs } = state.taps ?? NO_TAPS;
    const faults = Math.abs(ROUND_BEATS - beats) + extras;
    const faultMs = Math.max(pulseMs(options) / 2, toMs(options.tolerance) * POINTS_REACH.beat);
    const meanMs = Math.round((errorMs + faults * faultMs) / ROUND_BEATS);
    const round = { goalMs: 0, actualMs: leanMs < 0 ? 0 - meanMs : meanMs, forfeited: false };
    const missed = Math.max(0, ROUND_BEATS - beats);
    return { ...finishRound(state, { ...round, missed, extras: faults - missed }), taps: undefined };
  },
};
