// Every route, and what all that answer in JSON have in common.
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { authorRoutes } from './authors/routes.js';
import { campaignRoutes } from './campaigns/author-routes.js';
import { playerRoutes } from './campaigns/player-routes.js';
import type { Config } from './config.js';
import { gameRoutes } from './games/routes.js';
import { answerError, answerNotFound } from './http/errors.js';
import type { RequestKind } from './http/limiter.js';
import { isOwnOrigin } from './http/origin.js';
import { Refusal } from './http/refusal.js';
import { adminPage } from './pages/admin.js';
import { gamePages } from './pages/game.js';
import { oembedRoute } from './pages/oembed.js';
import { sitePages } from './pages/site.js';
import { resultRoutes } from './results/routes.js';
import { boardOwnerRoutes } from './scores/owner-routes.js';
import { scoreRoutes } from './scores/routes.js';
import type { Services } from './services.js';

/** A save counts as a write too, in its route. */
const FROM_PLAYERS = /\/(results|scores|views|starts|finishes|claims)$/;
const API = ['/scores/*', '/boards/*', '/games/*', '/authors/*'];

function kindOf({ req: { method, path } }: Context): RequestKind {
  if (method === 'POST' && FROM_PLAYERS.test(path)) return 'result';
  return method === 'GET' && !path.endsWith('.csv') ? 'read' : 'write';
}

/** A published game in a sandboxed frame, as WordPress makes them, has the origin `null`. */
function isAllowed(context: Context, origin: string, config: Config): boolean {
  const isEmbedded = origin === 'null' && context.req.path.startsWith('/games/');
  return !config.origins || config.origins.includes(origin) || isEmbedded || isOwnOrigin(context, origin, config);
}

function admission({ config, limiter }: Services): MiddlewareHandler {
  const { origins } = config;
  return async (context, next) => {
    const origin = origins && context.req.header('origin');
    if (origin && !isAllowed(context, origin, config))
      throw new Refusal(403, 'wrong-origin', `The origin ${origin} is not one of this server's ORIGINS.`);
    context.header('access-control-allow-origin', origin || '*');
    context.header('cache-control', 'no-store');
    await limiter.admit(context, kindOf(context));
    await next();
  };
}

export function appOf(services: Services): Hono {
  const app = new Hono().onError(answerError).notFound(answerNotFound);
  const allowMethods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
  const { config } = services;
  const origin = (given: string, context: Context): string | null =>
    !config.origins ? '*' : isAllowed(context, given, config) ? given : null;
  // On other methods this middleware builds each response twice, which slows reads.
  app.options('*', cors({ origin, allowMethods, maxAge: 86_400 }));
  for (const path of API) app.use(path, admission(services));
  app.get('/health', async (context) => {
    await services.authors.check();
    return context.json({ status: 'ok' }, 200, { 'cache-control': 'no-store' });
  });
  const api = [scoreRoutes, boardOwnerRoutes, authorRoutes, gameRoutes, resultRoutes, playerRoutes, campaignRoutes];
  for (const routes of [...api, oembedRoute, gamePages, adminPage, sitePages]) app.route('/', routes(services));
  return app;
}
