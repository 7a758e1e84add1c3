// The built site, under a sub-path.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/server.js';
import { newPage } from './e2e.js';

export const site = await serve('site', { under: '/some/folder' });
export const SITE = `${site.url}/some/folder/`;
const scratch = mkdtempSync(join(tmpdir(), 'playtag-'));

after(() => {
  site.close();
  rmSync(scratch, { recursive: true });
});

/** The page lists in `strays` each request that failed, sent something or left the site. */
export async function visit(address, options) {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  page.strays = [];
  page.on('response', (response) => response.status() >= 400 && page.strays.push(response.url()));
  page.on('request', (request) => {
    const isOwn = request.method() === 'GET' && request.url().match(`^(blob:|data:|${SITE})`);
    if (!isOwn) page.strays.push(request.url());
  });
  await page.goto(new URL(address, SITE).href);
  return page;
}

/** Writes files into a new folder, and returns its path. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'files-'));
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), body);
  }
  return folder;
}

/** Opens one of these files as a double click would, with no network. */
export async function openFromDisk(files, name = Object.keys(files)[0], options = {}) {
  const page = await newPage({ offline: true, ...options });
  await page.goto(pathToFileURL(join(folderOf(files), name)).href);
  return page;
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** It passes axe, and does not scroll sideways. */
export async function assertSound(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, iframes: false, resultTypes: ['violations'] }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
