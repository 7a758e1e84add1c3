import { buffer } from 'node:stream/consumers';

const files = new Map();

/**
 * Lets a browser test put a file on the test server: PUT /hosted/name?type=…&status=…&held.
 * A held file is not answered until POST /hosted/name?release. Any POST says how often it has been asked for.
 */
export async function fileHost(context, next) {
  if (!context.path.startsWith('/hosted/')) return next();
  const { method, path, query } = context;
  if (method === 'PUT') {
    const file = { ...query, body: await buffer(context.req), hits: 0 };
    if ('held' in query) file.released = new Promise((resolve) => (file.release = resolve));
    files.set(path, file);
    context.status = 204;
    return;
  }
  const file = files.get(path);
  if (!file) return void (context.status = 404);
  // The count is a header, because the test server caches bodies.
  context.set('hits', file.hits);
  if (method === 'POST') {
    if ('release' in query) file.release();
    context.status = 204;
    return;
  }
  file.hits++;
  await file.released;
  context.status = Number(file.status ?? 200);
  context.body = file.body;
  context.set('content-type', file.type ?? 'application/octet-stream');
}
