import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertSound, SITE, visit } from '../support/site.js';

const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap((each) => each.declarations);

/** Opens the search, and waits until it can answer. */
async function openSearch(page) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByText('Try time-limit').waitFor();
}

/** The titles of the first results for each of these. */
const titlesFor = (page, queries) =>
  page.getByRole('combobox', { name: 'Search' }).evaluate(async (input, all) => {
    const titles = [];
    for (const query of all) {
      input.value = query;
      input.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve));
      titles.push(document.querySelector('[role=option] b')?.textContent);
    }
    return titles;
  }, queries);

test('each attribute, event, token, part and heading is the first result for its name', async () => {
  const page = await visit('manual/');
  const declared = ELEMENTS.flatMap((each) => [each.attributes, each.events, each.cssProperties, each.cssParts].flat());
  const headings = readFileSync('docs/embedding.md', 'utf8').match(/(?<=^##+ )[^`\r\n]+$/gm);
  const names = [...new Set([...declared.map(({ name }) => name), ...headings])];
  await openSearch(page);
  assert.deepEqual(await titlesFor(page, names), names);
});

test('a property, a tag and a slip of the finger are understood', async () => {
  const page = await visit('manual/');
  await openSearch(page);
  assert.deepEqual(await titlesFor(page, ['timeLimit', '<memory-grid>', 'oponent']), [
    'time-limit',
    'Pairs',
    'opponent',
  ]);
});

test('the keyboard alone goes to a row, on this element’s page if it has one', async () => {
  const page = await visit('');
  await page.keyboard.press('/');
  await page.keyboard.type('remind-after\n');
  await page.waitForURL(`${SITE}elements/simon-board.html#attribute-remind-after`);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('game-end\n');
  await page.waitForURL(`${SITE}elements/simon-board.html#event-game-end`);
  assert.match(await page.locator('tr:target').innerText(), /^game-end/);
  assert.deepEqual([await page.getByRole('dialog', { name: 'Search' }).count(), page.strays], [0, []]);
});

test('the open search passes axe, keeps a query as text, and gives the focus back', async () => {
  const page = await visit('manual/', { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await openSearch(page);
  await page.keyboard.type('card');
  await page.keyboard.press('ArrowDown');
  await page.locator('[role=option]:nth-child(2)[aria-selected=true]').waitFor();
  await assertSound(page);
  await page.getByRole('combobox').fill('<i>qqqq</i>');
  await page.getByText('Nothing was found for “<i>qqqq</i>”.').waitFor();
  await page.keyboard.press('Escape');
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Search');
});
