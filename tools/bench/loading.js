import { readFileSync } from 'node:fs';
import { photos } from './photos.js';
import { FLOOR, GAMES, onPage, script, server } from './stage.js';
import { percentile } from './statistics.js';

async function slowNetwork(_page, cdp) {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
}

/** The links that docs/embedding.md gives for `words.csv` on a German page. */
const PRELOADS = /```html\n(<link rel="modulepreload"[^`]+?)<script/.exec(readFileSync('docs/embedding.md', 'utf8'))[1];

/** Puts an author's files on the server, and returns the pages to time, by name. The first is the floor. */
export async function loadingCases() {
  const words = Array.from({ length: 20 }, (_, word) => `word ${word},Wort ${word}`);
  server.pages.set('/words.csv', { body: ['English,German', ...words].join('\n') });
  const pictures = await photos(8, 160, 120);
  for (const [index, body] of pictures.entries()) server.pages.set(`/photo${index}.jpg`, { body });
  const rows = pictures.map((_, index) => `photo${index}.jpg,Foto ${index}`);
  server.pages.set('/photos.csv', { body: ['image,alt', ...rows].join('\n') });

  const page = (tag, attributes = '', links = '') => ({
    tag,
    body: `${links}${script(tag)}<${tag} ${attributes}></${tag}>`,
  });
  const withWords = (links) => page('memory-grid', 'src="words.csv"', links);
  const withPhotos = (links) => page('memory-grid', 'src="photos.csv" lang="de"', links);
  return {
    ...Object.fromEntries([FLOOR, ...GAMES].map((tag) => [tag, page(tag)])),
    'words.csv': withWords(),
    'words.csv, preloaded': withWords(PRELOADS.replace(/.*lang-de.*/, '')),
    'photos, German': withPhotos(),
    'photos, German, preloaded': withPhotos(PRELOADS.replace('words.csv', 'photos.csv')),
  };
}

/** Milliseconds from navigation to the end of the first frame that shows a card or pad, and the requests by then. */
async function firstCard({ tag, body, url }) {
  // A published game's name screen is answered as soon as it shows.
  const watch = `window.shown = new Promise((resolve) => (function look() {
    const name = document.querySelector('.asking input');
    if (name && !name.value) (name.value = 'Ada'), document.querySelector('.asking .start').click();
    const root = document.querySelector('${tag}')?.shadowRoot;
    if (root?.querySelector('[part~=card], [part~=pad]') && !root.querySelector('.translating')) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  })())`;
  server.requests.length = 0;
  const prepare = (page, cdp) => Promise.all([page.addInitScript(watch), slowNetwork(page, cdp)]);
  const ms = await onPage(body, (page) => page.evaluate('shown'), { prepare, url });
  return { ms, requests: server.requests.filter((path) => !/\.(html|jpg)$/.test(path)).length };
}

/** Each page's median of `turns` loads. They take turns, so that a busy spell of the machine falls on all alike. */
export async function firstCards(pages, turns = 21) {
  const loads = pages.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, page] of pages.entries()) loads[index].push(await firstCard(page));
  }
  return loads.map((runs) => ({
    ms: percentile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    requests: Math.max(...runs.map(({ requests }) => requests)),
  }));
}

/** All layout shift while a game loads and is played, including what follows a press, which CLS would excuse. */
export function layoutShift(tag, width, attributes = '') {
  const watch = `<script>window.shift = 0; new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: 'layout-shift' })</script>`;
  const body = `<link rel="stylesheet" href="/dist/playtag.css">${watch}${script(tag)}<h1>Above</h1><${tag} seed="1" ${attributes}></${tag}><p>Below</p>`;
  const play = async (page) => {
    await page.locator(':state(ready)').waitFor();
    await page.waitForTimeout(500);
    await page.locator(tag).evaluate((game) => game.start());
    for (let press = 0; press < 8; press++) {
      await page.waitForTimeout(450);
      await page
        .locator('[part~=card], [part~=pad]')
        .evaluateAll((pieces, index) => pieces[index % pieces.length].click(), press);
    }
    return page.evaluate('shift');
  };
  return onPage(body, play, { prepare: slowNetwork, width });
}
