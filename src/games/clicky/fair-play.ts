import type { FairPlay } from '../fair-play.js';

/** Speed earns nothing here, so this has only to tell a program that does not wait at all. */
export const fairPlay: FairPlay = { quickestMs: 30, tooManyQuick: 3 };
