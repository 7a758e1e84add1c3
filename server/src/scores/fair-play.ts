import { FAIR_PLAY } from '../../../src/internal/games.js';
import type { GameRecord } from '../../../src/rules.js';
import { Refusal } from '../http/refusal.js';
import { hashOf } from '../http/secrets.js';

/** A person's game may have quick times too, but not so large a share of them. */
const QUICK_SHARE = 2 / 3;
/** On a seed that all share, two people could make fewer moves than this in the very same milliseconds. */
const FEWEST_TELLING_MOVES = 3;

/** Throws at a record that has been replayed, if no person could have made it. Of an outside game it knows nothing. */
export function checkPace(record: GameRecord, stats: object): void {
  const fairPlay = FAIR_PLAY[record.game];
  if (!fairPlay) return;
  const { moves } = record;
  const times = fairPlay.timesIn?.(record, stats) ?? moves.slice(1).map(([atMs], before) => atMs - moves[before][0]);
  const quick = times.filter((ms) => ms < fairPlay.quickestMs).length;
  if (quick >= fairPlay.tooManyQuick && quick >= times.length * QUICK_SHARE)
    throw new Refusal(422, 'too-fast', 'This game was played faster than a person can.');
}

/** For a record whose deck the server does not have. */
export function checkDeal(record: GameRecord): void {
  const fault = FAIR_PLAY[record.game]?.dealFault?.(record);
  if (fault) throw new Refusal(422, 'bad-deal', `This deal cannot be ranked: ${fault}.`);
}

/** Stands for one played game, whoever sends it. */
export function playOf({ game, seed, moves }: GameRecord): string {
  return hashOf(JSON.stringify([game, seed, moves])).slice(0, 32);
}

/** Whether a second record with these moves must be a copy. */
export function isUnmistakable({ moves }: GameRecord, fixedSeed: boolean): boolean {
  return !fixedSeed || moves.length >= FEWEST_TELLING_MOVES;
}
