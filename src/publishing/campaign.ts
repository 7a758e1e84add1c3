// A published game's shared leaderboard, prize and counts. None of it is in the game's own data, so no link or file can hold a code.

export const MOST_CODES = 100_000;
export const LONGEST_CODE = 200;

export interface Prize {
  /** What players are told that they can get. */
  name: string;
  /** Without one, the prize is for a win. */
  leastScore: number | null;
  consent: string;
  /** Every winner gets this one. If it is empty, each gets one of the list. */
  sharedCode: string;
}

export interface Campaign {
  sharesBoard: boolean;
  approvesNames: boolean;
  /** Where a challenge from the embedded game leads. It may be empty. */
  page: string;
  prize: Prize | null;
}

/** What the game's page is told. */
export interface Offer extends Pick<Campaign, 'sharesBoard' | 'page'> {
  prize?: Omit<Prize, 'sharedCode'> & { isLeft: boolean };
}

export interface Claim {
  id: string;
  email: string;
  code: string;
  score: number;
  claimedAt: number;
}

export const COUNTED = ['views', 'starts', 'finishes', 'claims'] as const;

export type Counted = (typeof COUNTED)[number];
export type Day = Record<Counted, number> & { day: string };

export interface CampaignReport extends Campaign {
  codesLeft: number;
  claimCount: number;
  /** The latest hundred, of those that were searched for. */
  claims: Claim[];
  /** The latest first, on the clock of the place that the game was first published from. */
  days: Day[];
}

export function earnsPrize(
  { leastScore }: Pick<Prize, 'leastScore'>,
  { outcome, score }: { outcome: string | null; score: number },
): boolean {
  return leastScore === null ? outcome === 'won' : score >= leastScore;
}

export function isEmail(text: string): boolean {
  return text.length <= 254 && /^[^\s@,;<>"\p{C}]+@[\p{L}\d-]+(\.[\p{L}\d-]+)*\.[\p{L}\d-]{2,}$/u.test(text);
}
