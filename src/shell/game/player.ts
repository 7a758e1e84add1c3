import type { Move, Outcome } from '../../core/rules.js';

/** A move, now or at a game time. */
export interface Choice {
  move: Move;
  atMs?: number;
}

/** Plays a game for `playtag/testing`, with its whole state in sight. `undefined` waits for the game's next step. */
export type Player<S> = (state: S, wanted: Outcome, nowMs: number) => Choice | undefined;
