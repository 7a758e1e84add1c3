import type { Context } from 'hono';
import { Refusal } from '../http/refusal.js';
import type { Score } from '../scores/saving.js';
import { scoreOf, type Submission } from '../scores/submission.js';
import type { Services } from '../services.js';
import { checkedPlay, openGame, requireGraded } from './checked-play.js';

export async function requireSharedBoard({ campaigns }: Services, game: string): Promise<void> {
  if (!(await campaigns.settings(game)).sharesBoard)
    throw new Refusal(404, 'no-board', 'This game has no shared leaderboard.');
}

/** Its boards are its own, so a save to any other route cannot reach them. */
export async function publishedScoreOf(services: Services, context: Context, body: Submission): Promise<Score> {
  const { id: game } = await openGame(services, context);
  await requireSharedBoard(services, game);
  const play = await checkedPlay(services, context, game, body.record);
  requireGraded(play);
  const { record, version } = play;
  const serverMs = await services.visits.timeOf(game, record, body.start);
  const score = scoreOf(body, record, play.score, play.seed !== null);
  return { ...score, board: `${game}.${score.board}`, game, family: game, evidence: { record, version, serverMs } };
}
