import { decimal, flag, keyword, tempo, whole, type Difficulty, type Option, type ValuesOf } from '../../kit/rules.js';

export type ReflexMode = 'hold' | 'react' | 'beat';

const TOLERANCES: Record<ReflexMode, number> = { hold: 0.2, react: 0.35, beat: 0.08 };
const LENIENCE: Record<Difficulty, number> = { easy: 2, normal: 1, hard: 0.5 };

const tolerance: Option<number> = {
  ...decimal(TOLERANCES.hold, 0.001, 60),
  preset: (lookup) => TOLERANCES[lookup('mode') as ReflexMode] * LENIENCE[lookup('difficulty') as Difficulty],
};

export const options = {
  /** `react`: wait for the signal, then press. `beat`: tap along with `music`, eight beats a round. */
  mode: keyword('hold', ['hold', 'react', 'beat']),
  /** How many rounds. More hits than misses wins. */
  rounds: whole(5, 1, 50),
  /** Early or late by at most this many seconds is a hit. The default is 0.35 in react mode and 0.08 in beat mode. */
  tolerance,
  /** The shortest goal, in seconds. */
  minGoal: decimal(4, 0.5, 600),
  /** The longest goal, in seconds. A hold ends by itself, as a miss, 3 seconds after it. */
  maxGoal: decimal(12, 0.5, 600),
  /** The clock and its tick stop one second into the hold. */
  hideClock: flag,
  // The tempo used in beat mode.
  bpm: tempo,
};

export interface ReflexOptions extends ValuesOf<typeof options> {}
