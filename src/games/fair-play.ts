// What a game with a leaderboard says, in its fair-play.ts, of records that no person could have made. Only a server carries it.
import type { GameRecord } from '../core/run.js';

export interface FairPlay<Options = object, Stats = object> {
  /** No person keeps up less than this from one move to the next. */
  quickestMs: number;
  /** So many times that quick are more than a slip of two fingers, or luck. */
  tooManyQuick: number;
  /** The times to judge, if not those between the moves. */
  timesIn?(record: GameRecord<Options>, stats: Stats): number[];
  /** Why no deck worth ranking gives this deal, if none does. The record has been replayed. */
  dealFault?(record: GameRecord<Options>): string | undefined;
}
