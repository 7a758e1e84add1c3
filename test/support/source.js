// The builder is not in lib/, so its unit tests run its TypeScript. It gets as much of a page as its logic touches.
import { JSDOM } from 'jsdom';
import { register } from 'tsx/esm/api';

// Before there is a document, so that Lit takes this for a server.
await import('lit');
const { window } = new JSDOM('', { url: 'https://example.org/builder.html' });
for (const name of ['document', 'location', 'DOMParser']) globalThis[name] = window[name];
register();

/** The exports of these modules in src/, together. */
export async function source(...paths) {
  return Object.assign({}, ...(await Promise.all(paths.map((path) => import(`../../src/${path}.ts`)))));
}
