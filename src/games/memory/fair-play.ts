import type { FairPlay } from '../fair-play.js';
import type { MemoryOptions } from './options.js';

/** As draw.ts numbers them: from 0, each in one piece, and odd only with two pairs or more. */
function areDrawn(groups: number[]): boolean {
  return groups.every((group, pair) => {
    const before = groups[pair - 1] ?? -2;
    return group === before || (group >> 1 === (before >> 1) + 1 && (group % 2 === 0 || groups[pair + 1] === group));
  });
}

function areAllAlike(groups: number[]): boolean {
  return groups.length > 2 && groups.every((group) => group === 1);
}

/** Two thumbs can turn a pair at once, which makes half of the times quick. */
export const fairPlay: FairPlay<MemoryOptions> = {
  quickestMs: 50,
  tooManyQuick: 3,
  dealFault({ deal = [] }) {
    if (!deal.every(areDrawn)) return 'its pairs are not grouped as any deck would have them';
    return deal.every(areAllAlike) ? 'every card matches every other' : undefined;
  },
};
