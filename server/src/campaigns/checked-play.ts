import type { Context } from 'hono';
import { isDaily } from '../../../src/internal/games.js';
import type { Marking } from '../../../src/player/marking.js';
import { replay, type GameRecord } from '../../../src/rules.js';
import { takesResults, type GameRow } from '../games/listing.js';
import { refuseGame } from '../games/store.js';
import { Refusal } from '../http/refusal.js';
import { checkPace } from '../scores/fair-play.js';
import { bare } from '../scores/submission.js';
import type { Services } from '../services.js';

const EARLIEST_ZONE_MS = 14 * 3_600_000;

export interface CheckedPlay extends Marking {
  record: GameRecord;
  version: number;
  outcome: string | null;
  /** The one that the game's author has set. */
  seed: string | null;
}

/** The route's game. A leaderboard gives a score up at 422. */
export async function openGame({ games }: Services, context: Context): Promise<GameRow> {
  const game = (await games.find(context.req.param('id') as string)) ?? refuseGame();
  if (takesResults(game)) return game;
  throw new Refusal(422, 'closed', 'This game is closed.');
}

/** Throws unless a person could have played this, with that game's own cards and rules. */
export async function checkedPlay(
  { markers, limiter }: Services,
  context: Context,
  game: string,
  given: unknown,
): Promise<CheckedPlay> {
  const charging = <Result>(work: () => Result): Result => limiter.charging(context, 'result', work);
  const marking = await markers.mark(game, given, charging);
  const record = bare(given as GameRecord);
  const { outcome, stats } = charging(() => replay(record));
  checkPace(record, stats);
  return { ...marking, record, outcome, seed: await markers.seedOf(game, marking.version) };
}

/** Throws at cards that were replaced before any page that is still open, and at a day that has not come anywhere. */
export async function requireCurrent(
  { games }: Services,
  game: string,
  { version, seed, record }: CheckedPlay,
): Promise<void> {
  if (await games.isLongReplaced(game, version))
    throw new Refusal(422, 'other-game', 'This game has been changed since.');
  if (isDaily(seed) && Date.parse(record.seed) > Date.now() + EARLIEST_ZONE_MS)
    throw new Refusal(422, 'other-game', 'This daily game is of a day that has not begun.');
}

export function requireGraded({ grade }: Marking): void {
  if (grade === undefined)
    throw new Refusal(422, 'bad-record', 'Players rate themselves in this game, so it counts for nothing.');
}
