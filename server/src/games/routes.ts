// An author's routes, for the games themselves.
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { createMiddleware } from 'hono/factory';
import { z } from 'zod';
import { fromData, toData } from '../../../src/player/data.js';
import { distinctNames } from '../../../src/publishing/names.js';
import { MOST_PUPILS, type Account } from '../../../src/publishing/protocol.js';
import type { Author } from '../authors/store.js';
import { bodyOfAtMost, fields, personName, readBody, smallBody } from '../http/body.js';
import { ownOrigin } from '../http/origin.js';
import { GAME } from '../http/paths.js';
import type { Services } from '../services.js';
import { gameFor } from './access.js';
import { newGameId } from './id.js';
import { assignmentOf, listingOf } from './listing.js';
import { dataUrlOf, readdressed } from './media.js';
import { megabytes, readUpload } from './upload.js';

/** Files travel as base64, which is a third longer. */
const BODY_FOR_A_BYTE = 1.4;
const BAD_DUE = 'dueAt has to be milliseconds since 1970, or null.';

/** A browser may know a newer name than the server does, and that must not stop a game from being published. */
const timeZone = z
  .string()
  .refine((name) => {
    try {
      return Intl.DateTimeFormat('en', { timeZone: name });
    } catch {
      return false;
    }
  })
  .catch('UTC');

const publication = fields({
  game: z.looseObject({}, 'The game is missing: send { game }, with the builder’s JSON.'),
  timeZone,
  version: z.int('The version has to be a whole number.').optional(),
});

const assignment = fields({
  classList: z
    .array(personName, 'The class list has to be a list of names.')
    .max(MOST_PUPILS, `A class list has at most ${MOST_PUPILS} names.`)
    .transform(distinctNames),
  closed: z.boolean('closed has to be true or false.'),
  dueAt: z.int(BAD_DUE).min(0, BAD_DUE).max(Date.UTC(9999, 0), BAD_DUE).nullable(),
  closesWhenDue: z.boolean('closesWhenDue has to be true or false.'),
}).partial();

export function gameRoutes(services: Services): Hono {
  const { authors, games, config } = services;
  const { limits } = config;
  const app = new Hono();
  const gameBody = bodyOfAtMost(
    limits.game * BODY_FOR_A_BYTE,
    `The game is too large: the limit is ${megabytes(limits.game)}.`,
  );
  const anyAuthor = createMiddleware<{ Variables: { author: Author } }>(async (context, next) => {
    context.set('author', await authors.identify(context.req.header('authorization')));
    await next();
  });

  app.get('/games', anyAuthor, async (context) => {
    const { id, name } = context.var.author;
    const listed = (await games.list(id)).map((game) => listingOf(game, ownOrigin(context, config)));
    return context.json({ name, games: listed, limits } satisfies Account);
  });

  app.post('/games', anyAuthor, gameBody, async (context) => {
    const id = newGameId();
    const body = await readBody(context, publication);
    const upload = await readUpload(body.game, id, limits);
    return context.json(
      listingOf(await games.add(id, context.var.author.id, upload, body.timeZone), ownOrigin(context, config)),
    );
  });

  app.get(GAME, gameFor('author', services), compress(), async (context) => {
    const row = context.var.game;
    const whole = await readdressed(fromData(JSON.parse(await games.dataOf(row.id, row.version))), async (address) => {
      const file = address.startsWith('/') && (await games.fileOf(row.id, address.split('/').at(-1) as string));
      return file ? dataUrlOf(file) : address;
    });
    return context.json({ ...listingOf(row, ownOrigin(context, config)), game: toData(whole) });
  });

  app.put(GAME, gameFor('author or owner', services), gameBody, async (context) => {
    const { game, version } = await readBody(context, publication);
    const upload = await readUpload(game, context.var.game.id, limits);
    return context.json(listingOf(await games.replace(context.var.game, upload, version), ownOrigin(context, config)));
  });

  app.patch(GAME, gameFor('author', services), smallBody, async (context) => {
    const row = await games.assign(context.var.game.id, await readBody(context, assignment));
    return context.json({ ...listingOf(row, ownOrigin(context, config)), ...assignmentOf(row) });
  });

  app.delete(GAME, gameFor('author or owner', services), async (context) => {
    await games.remove(context.var.game.id);
    return context.body(null, 204);
  });
  return app;
}
