// Every route, and what all that answer in JSON have in common.
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { authorRoutes } from './authors/routes.js';
import { gameRoutes } from './games/routes.js';
import { answerError, answerNotFound } from './http/errors.js';
import type { RequestKind } from './http/limiter.js';
import { isOwnOrigin } from './http/origin.js';
import { Refusal } from './http/refusal.js';
import { adminPage } from './pages/admin.js';
import { gamePages } from './pages/game.js';
import { sitePages } from './pages/site.js';
import { resultRoutes } from './results/routes.js';
import { scoreRoutes } from './scores/routes.js';
import type { Services } from './services.js';

const API = ['/scores/*', '/boards/*', '/games/*', '/authors/*'];

function kindOf({ req: { method, path } }: Context): RequestKind {
  if (method === 'POST' && path.endsWith('/results')) return 'result';
  return method === 'GET' && !path.endsWith('.csv') ? 'read' : 'write';
}

function admission({ config, limiter }: Services): MiddlewareHandler {
  const { origins } = config;
  return async (context, next) => {
    const origin = origins && context.req.header('origin');
    if (origin && !origins.includes(origin) && !isOwnOrigin(context, origin, config))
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
  // On other methods this middleware builds each response twice, which slows reads.
  app.options('*', cors({ origin: services.config.origins ?? '*', allowMethods, maxAge: 86_400 }));
  for (const path of API) app.use(path, admission(services));
  app.get('/health', async (context) => {
    await services.authors.check();
    return context.json({ status: 'ok' }, 200, { 'cache-control': 'no-store' });
  });
  for (const routes of [scoreRoutes, authorRoutes, gameRoutes, resultRoutes, gamePages, adminPage, sitePages])
    app.route('/', routes(services));
  return app;
}
