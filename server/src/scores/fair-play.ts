import { FAIR_PLAY } from '../../../src/internal/games.js';
import type { GameRecord } from '../../../src/rules.js';
import { Refusal } from '../http/refusal.js';
import { hashOf } from '../http/secrets.js';

/** A person's game may have quick times too, but not so large a share of them. */
const QUICK_SHARE = 2 / 3;
/** On a seed that all share, two people could make fewer moves than this in the very same milliseconds. */
const FEWEST_TELLING_MOVES = 4;
/** Half of a game this long is enough to know it by. */
const FEWEST_TO_HALVE = 9;

const gapsIn = ({ moves }: GameRecord): number[] => moves.slice(1).map(([atMs], before) => atMs - moves[before][0]);

/** Throws at a record that has been replayed, if no person could have made it. Of an outside game it knows nothing. */
export function checkPace(record: GameRecord, stats: object): void {
  const fairPlay = FAIR_PLAY[record.game];
  if (!fairPlay) return;
  const times = fairPlay.timesIn?.(record, stats) ?? gapsIn(record);
  const quick = times.filter((ms) => ms < fairPlay.quickestMs).length;
  if (quick >= fairPlay.tooManyQuick && quick >= times.length * QUICK_SHARE)
    throw new Refusal(422, 'too-fast', 'This game was played faster than a person can.');
}

/** For a record whose deck the server does not have. */
export function checkDeal(record: GameRecord): void {
  const fault = FAIR_PLAY[record.game]?.dealFault?.(record);
  if (fault) throw new Refusal(422, 'bad-deal', `This deal cannot be ranked: ${fault}.`);
}

function hashWith({ game, seed, moves }: GameRecord, times: unknown): string {
  return hashOf(JSON.stringify([game, seed, moves.map(([, move]) => move), times])).slice(0, 32);
}

/** Stands for one played game, whoever sends it and whenever it is said to have begun. */
export function playOf(record: GameRecord): string {
  return hashWith(record, gapsIn(record));
}

/**
 * A copy of this game has one of these too, even with a time changed. The first is `playOf`. There are none for a game that
 * someone else could have played just so.
 */
export function marksOf(record: GameRecord, fixedSeed: boolean): string[] {
  const [gaps, { length }] = [gapsIn(record), record.moves];
  if (fixedSeed && length < FEWEST_TELLING_MOVES) return [];
  // The gap between them is in neither, so moving one move spoils only one.
  const halves = length < FEWEST_TO_HALVE ? [] : [gaps.slice(0, (length >> 1) - 1), gaps.slice(length >> 1)];
  return [playOf(record), ...halves.map((half, which) => hashWith(record, [which, half]))];
}
