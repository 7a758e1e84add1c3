// The site, with the builder and the kit, as the build wrote it.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { withPolicy } from './headers.js';

/** From server/dist/. */
const SITE = fileURLToPath(new URL('../../site/', import.meta.url));
/** By this the builder knows that it can publish, without having to ask. */
const SERVER_MARK = '<meta name="playtag-server" />';

export function siteFile(path: string): string {
  return readFileSync(SITE + path, 'utf8');
}

/** What to tell the owner, if the site is not there. */
export function checkSite(): string | undefined {
  return existsSync(`${SITE}builder.html`)
    ? undefined
    : 'The site is not built, so there is no builder and no game page. Run "npm run build:site".';
}

export function sitePages(): Hono {
  const app = new Hono();
  if (checkSite()) return app;
  // Files keep their names from one release to the next, so a browser has to ask whether its copy is current.
  const headers = { 'cache-control': 'no-cache', 'access-control-allow-origin': '*' };

  // It holds an author's key, so no other site may frame it.
  app.get('/builder.html', withPolicy({ frameAncestors: ["'self'"] }), compress(), (context) =>
    context.html(siteFile('builder.html').replace('<head>', `$&${SERVER_MARK}`), 200, { 'cache-control': 'no-cache' }),
  );
  app.get('/builder', (context) => context.redirect('/builder.html'));
  app.get('/manual', (context) => context.redirect('/manual/'));

  const files = new Hono().get(
    '*',
    withPolicy(),
    compress(),
    etag({ retainedHeaders: ['etag', 'vary', ...Object.keys(headers)] }),
    serveStatic({
      root: SITE,
      onFound: (_, context) => Object.entries(headers).forEach(([name, value]) => context.header(name, value)),
    }),
  );
  return app.route('/', files);
}
