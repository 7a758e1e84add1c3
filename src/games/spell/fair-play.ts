import type { FairPlay } from '../fair-play.js';
import type { SpellOptions } from './options.js';

/** The shortest move is one letter and Enter. */
export const fairPlay: FairPlay<SpellOptions> = {
  quickestMs: 120,
  tooManyQuick: 1,
  dealFault: ({ deal = [], options }) =>
    new Set(deal[0]).size === options.cardCount ? undefined : 'it has a card more often than any deck would',
};
