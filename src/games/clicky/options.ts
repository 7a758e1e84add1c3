import { sizes, withPresets, type ValuesOf } from '../../kit/rules.js';

export const options = {
  /** How many cards. A list (`6,12,18`) is played as levels. With an author's deck the default is all of it, up to 20. */
  cardCount: withPresets(sizes(12), { easy: 6, hard: 20 }),
};

export interface ClickyOptions extends ValuesOf<typeof options> {}
