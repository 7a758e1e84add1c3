import { createServer } from 'node:http';
import { extname } from 'node:path';
import compression from 'compression';
import { lookup } from 'mrmime';
import sirv from 'sirv';

function typeOf(path) {
  const type = lookup(extname(path) || '.html') ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/**
 * Serves a folder on localhost as a static host would: gzipped, and open to other origins.
 * `pages` maps further paths to `{ body, headers }`, and wins over the folder; `requests` lists the paths asked for.
 */
export async function serve(folder, { port = 0, under = '' } = {}) {
  const pages = new Map();
  const requests = [];
  const compress = compression({ threshold: 0 });
  // `dev` looks at the disk for each request, since the folder is rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true, extensions: ['html'] });

  function answer(request, response) {
    const { pathname } = new URL(request.url, 'http://localhost');
    requests.push(pathname);
    // The figures in the docs are gzip's, which every host has.
    if (request.headers['accept-encoding']?.includes('gzip')) request.headers['accept-encoding'] = 'gzip';
    response.setHeader('access-control-allow-origin', '*');
    const page = pages.get(pathname);
    if (page) return response.writeHead(200, { 'content-type': typeOf(pathname), ...page.headers }).end(page.body);
    if (!pathname.startsWith(`${under}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(under.length);
    files(request, response);
  }

  const server = createServer((request, response) => compress(request, response, () => answer(request, response)));
  await new Promise((resolve, reject) => server.on('error', reject).listen(port, 'localhost', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}`, pages, requests, close };
}
