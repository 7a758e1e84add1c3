import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { z } from 'zod';
import { csvOf } from '../../../src/internal/results.js';
import { gradebookRows } from '../../../src/publishing/gradebook.js';
import { pupilKey } from '../../../src/publishing/names.js';
import type { Results } from '../../../src/publishing/protocol.js';
import { gameFor } from '../games/access.js';
import { assignmentOf, listingOf, takesResults, type GameRow } from '../games/listing.js';
import { refuseGame } from '../games/store.js';
import { fields, personName, readBody, recordBody, smallBody } from '../http/body.js';
import { csvHeaders } from '../http/csv.js';
import { ownOrigin } from '../http/origin.js';
import { GAME, ID } from '../http/paths.js';
import { hashOf } from '../http/secrets.js';
import type { Services } from '../services.js';

const MOST_RENAMED = 1000;
const BAD_IDS = `ids has to list from 1 to ${MOST_RENAMED} results.`;

const handIn = fields({ name: personName, record: z.unknown().optional() });
const renaming = fields({
  name: personName,
  ids: z.array(z.uuid(BAD_IDS), BAD_IDS).min(1, BAD_IDS).max(MOST_RENAMED, BAD_IDS),
});

export function resultRoutes(services: Services): Hono {
  const { games, results, markers, limiter, config } = services;
  const app = new Hono();
  const ALL = `${GAME}/results`;
  const ownGame = gameFor('author', services);
  const resultsOf = async (row: GameRow, origin: string): Promise<Results> => ({
    game: { ...listingOf(row, origin), ...assignmentOf(row) },
    results: await results.all(row.id),
  });

  app.post(ALL, recordBody, async (context) => {
    const { name, record } = await readBody(context, handIn);
    const { id: game } = (await games.find(context.req.param('id') as string)) ?? refuseGame();
    const { played: play, ...marking } = await markers.mark(game, record, (work) =>
      limiter.charging(context, 'result', work),
    );
    const [played, sending] = [play, `${pupilKey(name)}\n${play}`].map((text) => hashOf(text).slice(0, 24));
    return context.json({ id: await results.add(game, { name, played, sending, marking }), grade: marking.grade });
  });

  app.get(ALL, ownGame, compress(), async (context) => {
    const { game } = context.var;
    // Whoever watches asks every few seconds, and mostly nothing has changed.
    const etag = `W/"${game.changes}-${takesResults(game)}"`;
    if (context.req.header('if-none-match') === etag) return context.body(null, 304, { etag });
    return context.json(await resultsOf(game, ownOrigin(context, config)), 200, { etag });
  });

  app.get(`${ALL}.csv`, ownGame, async (context) => {
    const { game } = context.var;
    const rows = gradebookRows(await resultsOf(game, ownOrigin(context, config)));
    return context.body(csvOf(rows), 200, csvHeaders(`results-${game.id}`));
  });

  app.patch(ALL, ownGame, smallBody, async (context) => {
    const { ids, name } = await readBody(context, renaming);
    await results.rename(context.var.game.id, ids, name);
    return context.body(null, 204);
  });

  app.delete(ALL, ownGame, async (context) => {
    await results.clear(context.var.game.id);
    return context.body(null, 204);
  });

  app.delete(`${ALL}/:result${ID}`, ownGame, async (context) => {
    await results.remove(context.var.game.id, context.req.param('result') as string);
    return context.body(null, 204);
  });
  return app;
}
