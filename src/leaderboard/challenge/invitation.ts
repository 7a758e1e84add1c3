import { part } from '../../core/part.js';
import type { Rules, Setup } from '../../core/rules.js';
import type { GameLink } from '../../shell/link/link.js';
import { seedFits } from '../../shell/game/seed.js';
import type { Challenge } from './challenge.js';

/** A challenge that came in the page's address, or was pasted. */
export interface Invitation extends Challenge {
  /** Replays it. `undefined` if it does not play to an end. */
  scoreUnder(rules: Rules): number | undefined;
}

/** How a challenge begins, as a link's fragment and as a code. */
const MARK = 'playtag=';
/** A page whose game is in its fragment has to keep that. */
const KEPT_FRAGMENT = /^#playtag-game=[^&]*/;

const loadChallenges = part(() => import('./challenge.js'));

/** The challenge in the page's address, if it has one. */
export function codeInAddress(): string | undefined {
  return new RegExp(`^[#&]${MARK}(.*)`).exec(location.hash.replace(KEPT_FRAGMENT, ''))?.[1];
}

/** The challenge in a pasted message, link or code, if it has one. */
export function codeIn(text: string): string | undefined {
  return new RegExp(`${MARK}([\\w-]+)`).exec(text)?.[1];
}

/** A file on disk, or a frame written by a script, has no address that a friend could open. */
export function hasAddress(): boolean {
  // A server that renders the page has no `location`.
  return /^https?:$/.test(globalThis.location?.protocol ?? 'https:');
}

/** The challenge, or the key of an apology. */
export async function readInvitation(code: string): Promise<Invitation | 'badLink' | 'linkFailed'> {
  const challenges = await loadChallenges().catch(() => undefined);
  if (!challenges) return 'linkFailed';
  const challenge = await challenges.decodeChallenge(code).catch(() => undefined);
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

function addressWithoutInvitation(): string {
  return location.href.split('#')[0] + (KEPT_FRAGMENT.exec(location.hash)?.[0] ?? '');
}

/** So that a reload does not bring it back. */
export function removeInvitation(): void {
  if (codeInAddress() !== undefined) history.replaceState(history.state, '', addressWithoutInvitation());
}

/** A link to `page` or to this one, or else a code. */
export async function writeInvitation(challenge: Challenge, page: string | null): Promise<string> {
  const { encodeChallenge } = await loadChallenges();
  const code = MARK + (await encodeChallenge(challenge));
  if (page) return `${new URL(page, document.baseURI).href.split('#')[0]}#${code}`;
  const address = addressWithoutInvitation();
  return hasAddress() ? address + (address.includes('#') ? '&' : '#') + code : code;
}

export function fitsGame(record: Setup, link: GameLink, seed: string | null): boolean {
  return seedFits(record.seed, seed) && link.couldDeal(record);
}

/** Offers it to the system's share sheet, or else the clipboard. Returns whether it was copied. */
export async function share(sentence: string, invitation: string): Promise<boolean> {
  const message = `${sentence} ${invitation}`;
  try {
    await navigator.share(hasAddress() ? { text: sentence, url: invitation } : { text: message });
    return false;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
  }
  try {
    await navigator.clipboard.writeText(message);
    return true;
  } catch {
    return false;
  }
}
