import { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs, type Player } from '../../kit/rules.js';
import { goalMs, PRESS, RELEASE, SIGNAL, type ReflexState } from './rounds.js';

/** It loses by doing nothing once a round has begun. */
export const player: Player<ReflexState> = (state, wanted, nowMs) => {
  const { stage, markMs, taps, options } = state;
  if (stage === 'idle') return { move: PRESS };
  if (stage === 'waiting') return { move: SIGNAL, atMs: markMs };
  if (stage === 'resting' || wanted === 'lost') return undefined;
  if (stage === 'holding') return { move: RELEASE, atMs: markMs + goalMs(state) };
  if (stage === 'signal') return { move: PRESS, atMs: markMs + 1 };

  const beatMs = pulseMs(options);
  const beat = Math.max(COUNT_IN_BEATS, Math.ceil(beatsAt(nowMs, beatMs)), (taps?.beat ?? 0) + 1);
  return { move: PRESS, atMs: beatTimeMs(beat, beatMs) };
};
