import type { GameRecord } from '../core/run.js';
import { termsKey, type Setup } from '../core/rules.js';
import { sameContent } from '../core/values.js';
import type { GameElement } from '../shell/game-element.js';
import { LINK } from '../shell/link.js';
import { isDaily } from '../shell/seed.js';
import type { Challenge } from './challenge.js';

const FRAGMENT = '#playtag=';

/** What the page's address holds: a challenge, the key of an apology, or nothing. */
export async function readInvitation(): Promise<Challenge | 'badLink' | 'linkFailed' | undefined> {
  const { hash } = location;
  if (!hash.startsWith(FRAGMENT)) return undefined;
  return import('./challenge.js').then(
    ({ decodeChallenge }) => decodeChallenge(hash.slice(FRAGMENT.length)).catch(() => 'badLink' as const),
    () => 'linkFailed' as const,
  );
}

/** So that a reload does not bring it back. */
export function removeInvitation(): void {
  if (location.hash.startsWith(FRAGMENT)) history.replaceState(history.state, '', location.href.split('#')[0]);
}

export async function writeInvitation(id: string, name: string, record: GameRecord): Promise<string> {
  const { encodeChallenge } = await import('./challenge.js');
  return location.href.split('#')[0] + FRAGMENT + (await encodeChallenge({ id, name, record }));
}

/** Which of the game's variants the record was played in; -1 if this game could not have dealt it. */
export function variantOf(record: Setup, game: GameElement): number {
  // Another day's daily game is still this page's game.
  const seedFits = isDaily(game.seed)
    ? /^\d{4}-\d\d-\d\d$/.test(record.seed)
    : (game.seed ?? record.seed) === record.seed;
  if (!seedFits) return -1;
  return game[LINK].setupsFor(record.seed).findIndex(
    (setup) => termsKey(setup) === termsKey(record) && sameContent(setup.deal, record.deal),
  );
}

/** Offers the link to the system's share sheet, or else the clipboard. Returns whether it was copied. */
export async function share(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return false;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
  }
  try {
    await navigator.clipboard.writeText(url);
    return true;
  } catch {
    return false;
  }
}
