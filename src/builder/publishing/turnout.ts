import { missingFrom } from '../../publishing/gradebook.js';
import { pupilKey } from '../../publishing/names.js';
import type { Results } from '../../publishing/protocol.js';
import { counted } from '../words.js';

/** How many have finished, in words. */
export function turnoutOf(all: Results): string {
  const listed = all.game.classList.length;
  const finished = new Set(all.results.map(({ name }) => pupilKey(name))).size;
  const ofClass = listed - missingFrom(all).length;
  if (listed)
    return `${ofClass} of ${listed} finished${finished > ofClass ? `, and ${finished - ofClass} not on the list` : ''}`;
  return finished ? `${counted(finished, 'pupil')} finished` : 'Nobody has finished yet';
}
