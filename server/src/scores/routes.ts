import { Hono } from 'hono';
import { Readable } from 'node:stream';
import { readBody, smallBody } from '../http/body.js';
import { csvHeaders } from '../http/csv.js';
import { ID } from '../http/paths.js';
import { Refusal } from '../http/refusal.js';
import { bearerHashIn, isSameHash } from '../http/secrets.js';
import type { Services } from '../services.js';
import { exportBoard } from './export.js';
import { scoreOf, submission } from './submission.js';

const MOST_ENTRIES = 1000;
const MOST_IDS = 10;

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

export function scoreRoutes({ scores, authors, limiter, outsideGames }: Services): Hono {
  const app = new Hono();

  app.post('/scores', smallBody, async (context) => {
    const body = await readBody(context, submission, { fixedSeed: 'bad-seed' });
    return context.json(await scores.save(limiter.charging(context, 'write', () => scoreOf(body, outsideGames))));
  });

  app.get(`/boards/:board${ID}`, async (context) => {
    const board = context.req.param('board');
    const { limit, ids } = context.req.query();
    const page = await scores.top(board, readLimit(limit || undefined));
    return context.json(ids ? { ...page, found: await scores.find(board, readIds(ids)) } : page);
  });

  app.delete(`/scores/:id${ID}`, async (context) => {
    const [id, authorization] = [context.req.param('id'), context.req.header('authorization')];
    const owner = await scores.ownerOf(id);
    if (!owner) throw new Refusal(404, 'no-entry', 'There is no such entry. It may have been removed.');
    if (!isSameHash(bearerHashIn(authorization), owner.playerHash) && !(await authors.isOwner(authorization)))
      throw new Refusal(403, 'wrong-token', 'The token is wrong.');
    await scores.remove(owner.board, id);
    return context.body(null, 204);
  });

  app.get('/boards', async (context) => {
    await authors.requireOwner(context.req.header('authorization'));
    return context.json({ boards: await scores.boards() });
  });

  app.get(`/boards/:board${ID}/export.csv`, async (context) => {
    await authors.requireOwner(context.req.header('authorization'));
    const board = context.req.param('board');
    const body = Readable.toWeb(Readable.from(exportBoard(scores, board))) as ReadableStream;
    return context.body(body, 200, csvHeaders(board));
  });
  return app;
}
