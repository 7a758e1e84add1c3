import type { FairPlay } from '../fair-play.js';
import type { ReflexOptions } from './options.js';
import type { ReflexStats } from './rounds.js';

/** A reaction takes 100 ms or more, but a guess can be quicker once or twice. In the other modes, haste scores nothing. */
export const fairPlay: FairPlay<ReflexOptions, ReflexStats> = {
  quickestMs: 50,
  tooManyQuick: 3,
  // A false start is no reaction.
  timesIn: ({ options }, { rounds }) =>
    options.mode === 'react' ? rounds.map(({ actualMs, hit }) => (hit ? actualMs : Infinity)) : [],
};
