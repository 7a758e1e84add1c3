import {
  added,
  decimal,
  difficulty,
  flag,
  keyword,
  tempo,
  whole,
  withPresets,
  type OptionSet,
  type ValuesOf,
} from '../../kit/rules.js';

export const options = {
  /** How many pads, each with its own colour, shape and tone. */
  pads: withPresets(whole(6, 2, 8), { easy: 4 }),
  /** Completing this many wins. */
  levels: withPresets(whole(20, 1, 100), { easy: 8 }),
  /** This many mistakes on one level lose. Completing a level restores them. */
  lives: whole(3, 1, 99),
  /** Idle seconds before the sequence is shown again, free of charge; 0 is never. Three in a row pause the game. */
  remindAfter: decimal(8, 0, 3600),
  /** With `reverse`, the sequence is entered backwards. */
  mode: keyword('repeat', ['repeat', 'reverse']),
  /** Seconds from one step to the next. It wins over `difficulty`. With `music`, it is rounded up to fit the beat. */
  pace: added(decimal(null, 0.34, 5)),
  difficulty,
  // The tempo that the steps follow, if there is music.
  bpm: tempo,
};

export interface SimonSettings {
  /** Stays on `LOST`, where a new game would begin after two seconds. */
  noRestart: boolean;
}

export const settings: OptionSet<SimonSettings> = { noRestart: flag };

export const STRICT = 'strict';

export const variants = { [STRICT]: { lives: 1 } };

export interface SimonOptions extends ValuesOf<typeof options> {}
