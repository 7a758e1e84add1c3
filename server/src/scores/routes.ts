// What a leaderboard asks. A published game's has the same routes under the game's address.
import { Hono, type Context } from 'hono';
import { publishedScoreOf, requireSharedBoard } from '../campaigns/published-score.js';
import { readBody, smallBody } from '../http/body.js';
import { GAME, ID, PLAIN_ID } from '../http/paths.js';
import { Refusal } from '../http/refusal.js';
import { bearerHashIn, isSameHash } from '../http/secrets.js';
import type { Services } from '../services.js';
import { entryAt, ownBoard } from './access.js';
import type { Score } from './saving.js';
import { plainScoreOf, submission, type Submission } from './submission.js';

const MOST_ENTRIES = 1000;
const MOST_IDS = 10;
/** A flood of these must not use up the saves of honest players at the same address. */
const NOT_COUNTED = ['too-fast', 'bad-deal', 'already-counted', 'too-many', 'no-start'];

function readLimit(given = '10'): number {
  const limit = Number(given);
  if (Number.isInteger(limit) && limit >= 1 && limit <= MOST_ENTRIES) return limit;
  throw new Refusal(400, 'bad-limit', `The limit has to be a whole number from 1 to ${MOST_ENTRIES}.`);
}

function readIds(given: string): string[] {
  const ids = given.match(/[\w-]+/g) ?? [];
  if (ids.length > MOST_IDS) throw new Refusal(400, 'bad-ids', `Ask for at most ${MOST_IDS} ids.`);
  return ids;
}

export function scoreRoutes(services: Services): Hono {
  const { scores, limiter, outsideGames } = services;
  const app = new Hono();

  async function save(context: Context, scoreOf: (body: Submission) => Score | Promise<Score>): Promise<Response> {
    await limiter.admit(context, 'write');
    try {
      const score = await scoreOf(await readBody(context, submission, { fixedSeed: 'bad-seed' }));
      if (!(await scores.has(score.board))) await limiter.admitOnce(context, 'board', score.board);
      return context.json(await scores.save(score));
    } catch (error) {
      if (error instanceof Refusal && NOT_COUNTED.includes(error.code)) await limiter.refund(context, 'write');
      throw error;
    }
  }

  async function read(context: Context, board: string): Promise<Response> {
    const { limit, ids } = context.req.query();
    const page = await scores.top(board, readLimit(limit || undefined));
    return context.json(ids ? { ...page, found: await scores.find(board, readIds(ids)) } : page);
  }

  app.post('/scores', smallBody, (context) =>
    save(context, (body) => limiter.charging(context, 'write', () => plainScoreOf(body, outsideGames))),
  );
  app.post(`${GAME}/scores`, smallBody, (context) =>
    save(context, (body) => publishedScoreOf(services, context, body)),
  );

  app.get(`/boards/:board${PLAIN_ID}`, (context) => read(context, context.req.param('board')));
  app.get(`${GAME}/boards/:board${PLAIN_ID}`, async (context) => {
    const { id, board } = context.req.param();
    await requireSharedBoard(services, id);
    return read(context, `${id}.${board}`);
  });

  app.on('DELETE', [`/scores/:entry${ID}`, `${GAME}/scores/:entry${ID}`], async (context) => {
    const entry = await entryAt(services, context);
    const isPlayer = isSameHash(bearerHashIn(context.req.header('authorization')), entry.player_hash);
    if (!isPlayer) await ownBoard(services, context, entry.board);
    await scores.remove(entry, isPlayer ? 'player' : 'owner');
    return context.body(null, 204);
  });
  return app;
}
