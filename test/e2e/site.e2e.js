// Every page of the site, and the ways between them. test/site/ has the playground, the examples and the search.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { part, reaches, TAGS } from '../support/e2e.js';
import { assertSound, SITE, visit } from '../support/site.js';

/** The builder and its stages have tests of their own. */
const PAGES = readdirSync('site', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.html') && !/^(builder|play|preview|replay)\.html/.test(file));
const LOOKS = [
  { viewport: { width: 320, height: 640 }, colorScheme: 'light' },
  { viewport: { width: 1300, height: 800 }, colorScheme: 'dark' },
];
/** One of each kind has both looks, and the others take turns. */
const IN_BOTH = ['index.html', 'elements/game-leaderboard.html', 'manual/teaching.html'];

for (const [index, name] of PAGES.entries()) {
  for (const look of IN_BOTH.includes(name) ? LOOKS : [LOOKS[index % 2]]) {
    test(`${name} runs under a sub-path, fits ${look.viewport.width} px and passes axe in ${look.colorScheme}`, async () => {
      const page = await visit(name, look);
      await page.waitForFunction(() => !document.querySelector('main :is(:not(:defined), :state(loading))'));
      await assertSound(page);
      assert.deepEqual([page.strays, await page.locator(':state(error)').count()], [[], 0]);
    });
  }
}

test('the home page leads to each game, ready to play', async () => {
  const page = await visit('');
  for (const tag of TAGS) {
    await page.getByRole('link', { name: `<${tag}>` }).click();
    await reaches(page.frameLocator('iframe'), 'ready', tag);
    await page.getByRole('link', { name: 'Playtag', exact: true }).click();
  }
  assert.deepEqual(page.strays, []);
});

test('a challenge that was made on the home page of the first release opens, also if pasted there', async () => {
  const fragment = JSON.parse(readFileSync('test/fixtures/home-challenge-1.json', 'utf8'));
  const pasted = await visit('index.html');
  await pasted.evaluate((hash) => void (location.hash = hash), fragment);
  for (const page of [pasted, await visit(fragment)])
    assert.match(await part(page.locator('#daily'), 'challenge-note').innerText(), /Ada.*12/);
});

test('an address in the one-page reference leads to its element, and Back is not trapped', async () => {
  const page = await visit('manual/');
  for (const name of ['memory-grid', 'game-report', 'texts']) {
    await page.evaluate((href) => void (location.href = href), `${SITE}reference.html#${name}`);
    await page.waitForURL(`${SITE}elements/${name}.html`);
    await page.goBack();
    assert.equal(page.url(), `${SITE}manual/`);
  }
});

test('on a phone, every meaning in a table is on the screen', async () => {
  const page = await visit('elements/reflex-pad.html', LOOKS[0]);
  const rights = await page
    .locator('tbody td')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  assert.ok(rights.length > 100 && Math.max(...rights) <= 320);
});

test('the keyboard skips the menu, and opens the contents on a phone', async () => {
  const page = await visit('manual/accessibility.html', LOOKS[0]);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  assert.equal(await page.locator('main:focus').count(), 1);
  for (const key of ['Shift+Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(/elements\/memory-grid/);
});

test('a choice of dark holds on the next page, and in its playground', async () => {
  const page = await visit('manual/', { colorScheme: 'light' });
  const schemeOf = (scope) => scope.locator('body').evaluate((body) => getComputedStyle(body).colorScheme);
  await page.getByRole('button', { name: 'Dark mode' }).click();
  await page.getByRole('link', { name: 'Simon', exact: true }).click();
  await reaches(page.frameLocator('iframe'), 'ready');
  assert.deepEqual([await schemeOf(page), await schemeOf(page.frameLocator('iframe'))], ['dark', 'dark']);
  await page.getByRole('button', { name: 'Dark mode', pressed: true }).click();
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.equal(await schemeOf(page), 'dark');
});
