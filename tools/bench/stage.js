// The browser, server and pages that every measurement shares.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from 'oxc-minify';
import { rollup } from 'rollup';
import { launchChrome } from '../chrome.js';
import { serve } from '../server.js';

export const FLOOR = 'floor-grid';
export const GAMES = ['simon-board', 'memory-grid', 'clicky-deck', 'reflex-pad'];

export const server = await serve('.');
export const browser = await launchChrome();

const { output } = await (
  await rollup({ input: 'tools/bench/floor.js', plugins: [nodeResolve({ browser: true })] })
).generate({});
export const floorCode = (await minify('floor.mjs', output[0].code, { module: true })).code;
server.pages.set(`/dist/${FLOOR}.js`, { body: floorCode });

export const script = (tag) => `<script type="module" src="/dist/${tag}.js"></script>`;

/** Calls `measure(page, cdp)` on a page in a fresh profile. `prepare(page, cdp)` runs before it loads. */
export async function onPage(body, measure, { prepare, width = 400 } = {}) {
  server.pages.set('/bench.html', { body: `<!doctype html><html lang="en"><link rel="icon" href="data:,">${body}` });
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const cdp = await page.context().newCDPSession(page);
  await prepare?.(page, cdp);
  await page.goto(`${server.url}/bench.html`);
  const result = await measure(page, cdp);
  await page.close();
  return result;
}

export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
}
