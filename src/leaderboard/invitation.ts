import { part } from '../core/part.js';
import type { Rules, Setup } from '../core/rules.js';
import type { GameRecord } from '../core/run.js';
import type { GameLink } from '../shell/link.js';
import { isDaily } from '../shell/seed.js';
import type { Challenge } from './challenge.js';

/** A challenge that came in the page's address. */
export interface Invitation extends Challenge {
  /** Replays it. `undefined` if it does not play to an end. */
  scoreUnder(rules: Rules): number | undefined;
}

const FRAGMENT = '#playtag=';

const loadChallenges = part(() => import('./challenge.js'));

/** What the page's address holds: a challenge, the key of an apology, or nothing. */
export async function readInvitation(): Promise<Invitation | 'badLink' | 'linkFailed' | undefined> {
  const { hash } = location;
  if (!hash.startsWith(FRAGMENT)) return undefined;
  const challenges = await loadChallenges().catch(() => undefined);
  if (!challenges) return 'linkFailed';
  const challenge = await challenges.decodeChallenge(hash.slice(FRAGMENT.length)).catch(() => undefined);
  if (!challenge) return 'badLink';
  return {
    ...challenge,
    scoreUnder(rules) {
      try {
        return challenges.scoreOf(challenge.record, rules);
      } catch {
        return undefined;
      }
    },
  };
}

/** So that a reload does not bring it back. */
export function removeInvitation(): void {
  if (location.hash.startsWith(FRAGMENT)) history.replaceState(history.state, '', location.href.split('#')[0]);
}

export async function writeInvitation(id: string, name: string, record: GameRecord): Promise<string> {
  const { encodeChallenge } = await loadChallenges();
  return location.href.split('#')[0] + FRAGMENT + (await encodeChallenge({ id, name, record }));
}

/** Whether a game with this `seed` attribute could have dealt the record. */
export function fitsGame(record: Setup, link: GameLink, seed: string | null): boolean {
  // Another day's daily game is still this page's game.
  const seedFits = isDaily(seed) ? /^\d{4}-\d\d-\d\d$/.test(record.seed) : (seed ?? record.seed) === record.seed;
  return seedFits && link.couldDeal(record);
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
