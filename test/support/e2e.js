// Whole pages in Chromium, for what a component test cannot do: reloads, tabs, touch, headers and media features.
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { games } from '../../tools/build/folders.js';
import { launchChrome } from '../../tools/chrome.js';
import { serve } from '../../tools/server.js';

export const TAGS = games().map(({ tag }) => tag);

export const browser = await launchChrome();
export const server = await serve('.');
const pageErrors = [];
let pages = 0;

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(pageErrors.splice(0), []);
});

after(async () => {
  await browser.close();
  server.close();
});

export const script = (file = 'playtag', origin = '') =>
  `<script type="module" src="${origin}/dist/${file}.js"></script>`;

/** Publishes a page and returns its URL. */
export function publish(body, headers) {
  const path = `/page-${pages++}.html`;
  const head = '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title>';
  server.pages.set(path, { body: head + body, headers });
  return server.url + path;
}

/** Any uncaught error on the page fails the test. */
export async function newPage(options = {}, context) {
  const page = await (context ?? (await browser.newContext(options))).newPage();
  page.setDefaultTimeout(Number(process.env.E2E_TIMEOUT_MS ?? 30_000));
  page.on('pageerror', (error) => pageErrors.push(error.message));
  return page;
}

export async function open(body, { headers, ...options } = {}) {
  const page = await newPage(options);
  await page.goto(publish(body, headers));
  return page;
}

export const part = (scope, name) => scope.locator(`[part~="${name}"]`);
export const reaches = (scope, phase, tag = '') =>
  scope.locator(`${tag}:state(${phase})`).first().waitFor({ state: 'attached' });
export const nameOf = async (card) =>
  (await card.getAttribute('aria-label')).replace(/(, matched)?, (card \d+ of|Karte \d+ von) \d+$/, '');

export async function winClicky(game) {
  await part(game, 'card').first().waitFor();
  const cards = await part(game, 'card').all();
  const pressed = new Set();
  while (pressed.size < cards.length) {
    const names = await Promise.all(cards.map(nameOf));
    const index = names.findIndex((name) => !pressed.has(name));
    pressed.add(names[index]);
    await cards[index].click();
  }
  await part(game, 'again').waitFor();
}

/** Learns the board by turning each card up and back, then takes the pairs. */
export async function winPairs(game, partnerOf = (name) => name) {
  await part(game, 'card').first().waitFor();
  const cards = await part(game, 'card').all();
  const names = [];
  for (const card of cards) {
    await card.click();
    names.push(await nameOf(card));
    await card.click();
  }
  for (const [index, name] of names.entries()) {
    const partner = names.lastIndexOf(partnerOf(name));
    if (partner >= 0 && partner !== index) for (const position of [index, partner]) await cards[position].click();
  }
  await part(game, 'again').waitFor();
  return names;
}

/** Plays a match board to its end, or for so many `moves`. The prompts in `miss` are got wrong once. */
export async function matchCards(scope, answers, { miss = [], moves = 500, press = 'click' } = {}) {
  const open = (side) => scope.locator(`[part~=${side}]:not([part~=matched])`);
  const slips = new Set(miss);
  for (let move = 0; move < moves; move++) {
    await open('prompt').or(part(scope, 'again')).first().waitFor();
    if (await part(scope, 'again').count()) return;
    const prompt = await nameOf(open('prompt').first());
    const isRight = !slips.delete(prompt);
    const names = await Promise.all((await open('answer').all()).map(nameOf));
    await open('prompt').first()[press]();
    const answer = open('answer').nth(names.findIndex((name) => (name === answers[prompt]) === isRight));
    await answer[press]();
  }
}
