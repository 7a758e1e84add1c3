// The owner's routes.
import { Hono } from 'hono';
import type { AuthorListing, Overview } from '../../../src/publishing/protocol.js';
import { listingOf } from '../games/listing.js';
import { fields, personName, readBody, smallBody } from '../http/body.js';
import { ownOrigin } from '../http/origin.js';
import { ID } from '../http/paths.js';
import { newSecret } from '../http/secrets.js';
import type { Services } from '../services.js';

const newAuthor = fields({ name: personName });

export function authorRoutes({ authors, games, config }: Services): Hono {
  const app = new Hono();
  app.use('/authors/*', async (context, next) => {
    await authors.requireOwner(context.req.header('authorization'));
    await next();
  });

  app.get('/authors', async (context) => {
    const [all, origin] = [await games.list(), ownOrigin(context, config)];
    const listed = (await authors.all()).map((author): AuthorListing => ({
      ...author,
      games: all.filter((game) => game.author === author.id).map((game) => listingOf(game, origin)),
    }));
    return context.json({ authors: listed, limits: config.limits, origin } satisfies Overview);
  });

  app.post('/authors', smallBody, async (context) =>
    context.json(await authors.add((await readBody(context, newAuthor)).name)),
  );

  app.delete(`/authors/:id${ID}`, async (context) => {
    await authors.remove(context.req.param('id'));
    return context.body(null, 204);
  });

  app.post(`/authors/:id${ID}/key`, async (context) => {
    const key = newSecret();
    await authors.setKey(context.req.param('id'), key);
    return context.json({ key });
  });

  app.delete(`/authors/:id${ID}/key`, async (context) => {
    await authors.setKey(context.req.param('id'), null);
    return context.body(null, 204);
  });
  return app;
}
