import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.map': 'application/json',
  '.csv': 'text/csv',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
};

/**
 * Serves a folder on localhost as a static host would: gzipped, and open to other origins.
 * `pages` maps further paths to `{ body, headers }`; `requests` lists the paths asked for. `rewrite` changes each HTML file.
 */
export async function serve(folder, { port = 0, under = '', rewrite } = {}) {
  const pages = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    requests.push(pathname);
    const file = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    const page = pages.get(pathname);
    const fromDisk = () =>
      pathname.startsWith(under) && readFile(join(folder, normalize(file.slice(under.length)))).catch(() => {});
    const body = page?.body ?? (await fromDisk());
    if (!body) return response.writeHead(404).end('Not found');
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, {
      'content-type': type,
      'content-encoding': 'gzip',
      'access-control-allow-origin': '*',
      ...page?.headers,
    });
    response.end(gzipSync(rewrite && file.endsWith('.html') ? rewrite(String(body)) : body));
  });
  await new Promise((resolve, reject) => server.on('error', reject).listen(port, 'localhost', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}`, pages, requests, close };
}
