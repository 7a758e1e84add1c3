import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { Readable } from 'node:stream';
import type { Rules } from '../../src/internal/games.js';
import type { Config } from './config.js';
import { exportBoard } from './export.js';
import { Limiter } from './limiter.js';
import { Refusal } from './refusal.js';
import { authorise, hashOf } from './secrets.js';
import type { Store } from './store.js';
import { readSubmission } from './submission.js';

const MOST_BYTES = 256_000;
const MOST_ENTRIES = 1000;
const MOST_IDS = 10;
/** Boards and entries have plain ids, so anything else is no route. */
const ID = '{[\\w.-]+}';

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

function refuseBody(): never {
  throw new Refusal(413, 'too-large', `The body is too large: the limit is ${MOST_BYTES / 1000} kB.`);
}

/** A body that has been opened and left spoils its connection. So one whose length is known is refused unopened. */
const smallBody: MiddlewareHandler = (context, next) => {
  const length = context.req.header('content-length');
  if (length) return Number(length) > MOST_BYTES ? refuseBody() : next();
  const onError = (): never => {
    context.header('connection', 'close');
    refuseBody();
  };
  return bodyLimit({ maxSize: MOST_BYTES, onError })(context, next);
};

function answerError(error: Error, context: Context): Response {
  if (error instanceof Refusal) return context.json({ code: error.code, message: error.message }, error.status);
  console.error(error.stack);
  return context.json({ code: 'unavailable', message: 'The scores cannot be reached just now. Try again.' }, 503);
}

export function routes(store: Store, config: Config, outsideGames: Rules[]): Hono {
  const { origins, adminToken } = config;
  const adminHash = adminToken && hashOf(adminToken);
  const limiter = new Limiter(config);
  const app = new Hono().onError(answerError).notFound((context) => {
    const { method, path } = context.req;
    return answerError(new Refusal(404, 'not-found', `There is no route ${method} ${path}.`), context);
  });

  // On other methods this middleware builds each response twice, which slows reads.
  app.options('*', cors({ origin: origins ?? '*', allowMethods: ['GET', 'POST', 'DELETE'], maxAge: 86_400 }));
  app.use(async (context, next) => {
    const origin = origins && context.req.header('origin');
    if (origin && !origins.includes(origin))
      throw new Refusal(403, 'wrong-origin', `The origin ${origin} is not one of this server's ORIGINS.`);
    context.header('access-control-allow-origin', origin || '*');
    context.header('cache-control', 'no-store');
    const { method, path } = context.req;
    await limiter.admit(context, method === 'GET' && !path.endsWith('.csv') ? 'read' : 'write');
    await next();
  });

  app.post('/scores', smallBody, async (context) => {
    const text = await context.req.text();
    return context.json(await store.save(limiter.charging(context, () => readSubmission(text, outsideGames))));
  });

  app.get(`/boards/:board${ID}`, async (context) => {
    const board = context.req.param('board');
    const { limit, ids } = context.req.query();
    const page = await store.top(board, readLimit(limit || undefined));
    return context.json(ids ? { ...page, found: await store.find(board, readIds(ids)) } : page);
  });

  app.delete(`/scores/:id${ID}`, async (context) => {
    const id = context.req.param('id');
    const owner = await store.ownerOf(id);
    if (!owner) throw new Refusal(404, 'no-entry', 'There is no such entry. It may have been removed.');
    authorise(context.req.header('authorization'), [owner.playerHash, adminHash]);
    await store.remove(owner.board, id);
    return context.body(null, 204);
  });

  if (adminHash) {
    app.get('/boards', async (context) => {
      authorise(context.req.header('authorization'), [adminHash]);
      return context.json({ boards: await store.boards() });
    });
    app.get(`/boards/:board${ID}/export.csv`, (context) => {
      authorise(context.req.header('authorization'), [adminHash]);
      const board = context.req.param('board');
      return context.body(Readable.toWeb(Readable.from(exportBoard(store, board))) as ReadableStream, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="${board}.csv"`,
      });
    });
  }
  return app;
}
