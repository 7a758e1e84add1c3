import { Hono, type Context } from 'hono';
import { Readable } from 'node:stream';
import { z } from 'zod';
import { tidyName } from '../../../src/internal/results.js';
import { gameFor } from '../games/access.js';
import { replayOf } from '../games/replay.js';
import { fields, readBody, smallBody } from '../http/body.js';
import { csvHeaders } from '../http/csv.js';
import { GAME, ID } from '../http/paths.js';
import type { Services } from '../services.js';
import { entryAt, ownBoard } from './access.js';
import type { Entry } from './entries.js';
import { exportBoard } from './export.js';
import type { Board } from './moderation.js';

const approving = fields({ approvesNames: z.boolean('approvesNames has to be true or false.') });
const showing = fields({ shown: z.boolean('shown has to be true or false.') });

export function boardOwnerRoutes(services: Services): Hono {
  const { scores, moderation, authors, games } = services;
  const app = new Hono();
  const [BOARD, ENTRY] = [`/boards/:board${ID}`, `/scores/:entry${ID}`];
  const boardAt = (context: Context): Promise<Board> =>
    ownBoard(services, context, context.req.param('board') as string);
  const ownEntry = async (context: Context): Promise<[Entry, Board]> => {
    await authors.identify(context.req.header('authorization'));
    const entry = await entryAt(services, context);
    return [entry, await ownBoard(services, context, entry.board)];
  };

  app.get('/boards', async (context) => {
    await authors.requireOwner(context.req.header('authorization'));
    return context.json({ boards: await moderation.list() });
  });

  app.get(`${GAME}/boards`, gameFor('author or owner', services), async (context) =>
    context.json({ boards: await moderation.list(context.var.game.id) }),
  );

  app.get(`${BOARD}/entries`, async (context) =>
    context.json(await moderation.contents(await boardAt(context), tidyName(context.req.query('name') ?? ''))),
  );

  app.get(`${BOARD}/export.csv`, async (context) => {
    const { id } = await boardAt(context);
    return context.body(Readable.toWeb(Readable.from(exportBoard(scores, id))) as ReadableStream, 200, csvHeaders(id));
  });

  app.patch(BOARD, smallBody, async (context) => {
    await moderation.approveNames(await boardAt(context), (await readBody(context, approving)).approvesNames);
    return context.body(null, 204);
  });

  app.delete(BOARD, async (context) => {
    await moderation.clear(await boardAt(context));
    return context.body(null, 204);
  });

  app.patch(ENTRY, smallBody, async (context) => {
    const [entry] = await ownEntry(context);
    await moderation.show(entry, (await readBody(context, showing)).shown);
    return context.body(null, 204);
  });

  app.delete(`${ENTRY}/player`, async (context) => {
    const [entry, { game }] = await ownEntry(context);
    return context.json({ removed: await moderation.removePlayer(entry, game) });
  });

  app.get(`${ENTRY}/replay`, async (context) => {
    const [entry, { game }] = await ownEntry(context);
    return context.json(await replayOf(games, game, await moderation.evidenceOf(entry)));
  });
  return app;
}
