// The browser, server and pages that every measurement shares.
import { rollup } from 'rollup';
import { games } from '../build/folders.js';
import { bundle } from '../build/shapes.js';
import { launchChrome } from '../chrome.js';
import { serve } from '../server.js';

export const FLOOR = 'floor-grid';
export const GAMES = games().map(({ tag }) => tag);

export const server = await serve('.');
export const browser = await launchChrome();

const floor = bundle('tools/bench/floor.js', { sourcemap: false });
export const [{ code: floorCode }] = (await (await rollup(floor)).generate(floor.output)).output;
server.pages.set(`/dist/${FLOOR}.js`, { body: floorCode });

export const script = (tag) => `<script type="module" src="/dist/${tag}.js"></script>`;

/** Calls `measure(page, cdp)` on a page in a fresh profile. `prepare(page, cdp)` runs before it loads. */
export async function onPage(
  body,
  measure,
  { prepare, url = `${server.url}/bench.html`, width = 400, hasTouch = false } = {},
) {
  server.pages.set('/bench.html', { body: `<!doctype html><html lang="en"><link rel="icon" href="data:,">${body}` });
  const page = await browser.newPage({ viewport: { width, height: 800 }, hasTouch });
  const cdp = await page.context().newCDPSession(page);
  await prepare?.(page, cdp);
  await page.goto(url);
  const result = await measure(page, cdp);
  await page.close();
  return result;
}
