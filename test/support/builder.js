// What an author does in the builder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { part } from './e2e.js';
import { track } from './files.js';
import { clipboardOf, folderOf, visit } from './site.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const sound = (bpm = 120) => track({ bpm, seconds: 1 });
export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const previewOf = (builder) => builder.frameLocator('iframe');
export const saved = (builder) => builder.getByText('Saved', { exact: true }).waitFor();

export async function goTo(builder, step) {
  const link = builder.getByRole('navigation', { name: 'Steps' }).getByText(step);
  await link.click();
  await link.and(builder.locator('[aria-current]')).waitFor();
}

export async function openBuilder(step = 'Game', options = {}) {
  const builder = await visit('builder.html', options);
  await goTo(builder, step);
  return builder;
}

export async function pasteCards(builder, text) {
  await goTo(builder, 'Cards');
  await builder.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await builder.getByLabel('Paste a list').press('ControlOrMeta+v');
  await button(builder, /^Add [\d,]+ cards?$/).click();
}

/** Chooses files, given by name, in the zone with this label. */
export function choose(builder, label, files) {
  const folder = folderOf(files);
  return builder.getByLabel(label).setInputFiles(Object.keys(files).map((name) => join(folder, name)));
}

/** Drags files, or the folders that they are in, onto an element. */
export async function drop(target, files) {
  const folder = folderOf(files);
  const tops = [...new Set(Object.keys(files).map((name) => join(folder, name.split('/')[0])))];
  await target.scrollIntoViewIfNeeded();
  const { x, y, height } = await target.boundingBox();
  const cdp = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files: tops, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', { type, x: x + 12, y: y + height / 2, data });
}

export const cardZone = (builder) => builder.getByText('Drop files, or choose them');
export const hasCards = (builder, count) => builder.getByRole('heading', { name: `${count} card` }).waitFor();

/** The list on show. A side is its words, then 🖼 and 🔊 for what it has. */
export const rowsOf = (builder) =>
  builder.locator('.cards > li').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll('.side')].map((side) => {
        const has = (selector, sign) => (side.querySelector(selector) ? sign : '');
        return side.querySelector('input').value + has('img', '🖼') + has('[aria-label^=Play]', '🔊');
      }),
    ),
  );

export async function download(builder, label) {
  const [file] = await Promise.all([builder.waitForEvent('download'), button(builder, label).click()]);
  return { name: file.suggestedFilename(), body: readFileSync(await file.path()) };
}

export async function downloadPage(builder) {
  await goTo(builder, 'Share');
  return download(builder, 'Download the HTML file');
}

export async function downloadBackup(builder) {
  await goTo(builder, 'Share');
  return download(builder, 'Download the backup');
}

/** What a pupil does on the end screen. Gives the text to send. */
export async function handIn(game, name) {
  await part(game, 'pupil').fill(name);
  await part(game, 'hand-in').click();
  return part(game, 'result-code').inputValue();
}

export async function copy(builder, what) {
  await goTo(builder, 'Share');
  const folded = { snippet: 'The snippet, if', iframe: 'Put it in a web page' }[what];
  // Not by its button, which has another name for a while after a copy.
  const summary = folded && builder.getByText(folded);
  if (summary && !(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  await button(builder, `Copy the ${what}`).click();
  await button(builder, 'Copied').first().waitFor();
  return clipboardOf(builder);
}

/** Opens a downloaded file in a browser that has never seen it. */
export async function reopen({ name, body }) {
  const builder = await visit('builder.html#my-games');
  await choose(builder, 'Open a downloaded game', { [name]: body });
  await field(builder, 'Title').waitFor();
  return builder;
}

/** The data in a downloaded page. */
export const dataIn = ({ body }) => JSON.parse(/id="playtag-game">(.*?)<\/script>/.exec(body)[1]).game;

/** Puts entries into the builder's database, as another release would have left them, and opens the builder. */
export async function openWithStored(entries, beforeOpening = () => {}) {
  const page = await visit('manual/');
  await page.evaluate(async (given) => {
    const request = indexedDB.open('playtag:builder');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('projects');
      for (const [key, value] of Object.entries(given)) store.put(value, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, entries);
  await page.addInitScript(beforeOpening);
  await page.getByRole('link', { name: 'Builder', exact: true }).click();
  return page;
}

/** The builder's database. */
export const storedIn = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('playtag:builder'))).transaction('projects').objectStore('projects');
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });

/** Runs in the page. Its `makeRoom()` ends that. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
  };
}

export async function showMyGames(builder) {
  await builder.getByRole('link', { name: 'My games' }).click();
  await builder.getByRole('heading', { name: 'My games' }).waitFor();
}

/** Plays a spell pad to its end. `answers` is by prompt, and `slips` has what is typed at first for some prompts. */
export async function spellCards(game, answers, slips = {}) {
  const left = { ...slips };
  for (let moves = 0; moves < 100; moves++) {
    await part(game, 'input').waitFor();
    if (await game.locator('spell-pad:state(won)').count()) return;
    const prompt = await part(game, 'prompt').innerText();
    await part(game, 'input').fill(left[prompt] ?? answers[prompt]);
    await part(game, 'input').press('Enter');
    delete left[prompt];
  }
}

/** Rates so many flash cards as easy, by the keys. */
export async function rateCards(game, count) {
  for (let card = 0; card < count; card++) {
    await part(game, 'reveal').press('Enter');
    await part(game, 'rate-easy').press('Enter');
  }
}
