import { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs } from '../../core/beat.js';
import { toMs } from '../../core/values.js';
import { finishRound, POINTS_REACH, PRESS, type Mode } from './rules.js';

const ROUND_BEATS = 8;

export const beatMode: Mode = {
  begin: (state) => ({ ...state, stage: 'tapping' }),
  play(state, move, atMs) {
    const beatMs = pulseMs(state.options);
    const nearest = Math.round(beatsAt(atMs, beatMs));
    if (move !== PRESS || nearest < COUNT_IN_BEATS) return undefined;
    const tap = { beat: nearest, offMs: atMs - beatTimeMs(nearest, beatMs) };
    return { ...state, happened: 'tap', taps: [...state.taps, tap] };
  },
  dueMs: ({ rounds, options }) =>
    beatTimeMs(COUNT_IN_BEATS + (rounds.length + 1) * ROUND_BEATS - 0.5, pulseMs(options)),
  /** A round's error is the mean over its beats. Each skipped beat and each extra tap is a fault, so mashing loses. */
  step(state) {
    const { taps, options } = state;
    const firstTaps = taps.filter((tap, index) => tap.beat !== taps[index - 1]?.beat);
    const faults = Math.abs(ROUND_BEATS - firstTaps.length) + taps.length - firstTaps.length;
    const faultMs = Math.max(pulseMs(options) / 2, toMs(options.tolerance) * POINTS_REACH.beat);
    const totalMs = firstTaps.reduce((sum, { offMs }) => sum + Math.abs(offMs), faults * faultMs);
    const leanMs = firstTaps.reduce((sum, { offMs }) => sum + offMs, 0);
    const meanMs = Math.round(totalMs / ROUND_BEATS);
    return { ...finishRound(state, 0, leanMs < 0 ? 0 - meanMs : meanMs), taps: [] };
  },
};
