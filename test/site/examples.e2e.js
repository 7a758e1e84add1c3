import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, winClicky, winPairs } from '../support/e2e.js';
import { clipboardOf, visit } from '../support/site.js';

const exampleWith = (page, text) => page.locator('.example', { hasText: text });

test('an example is copied as HTML, or for the framework that was last chosen', async () => {
  const page = await visit('elements/memory-grid.html');
  await page.getByLabel('Copy the HTML: Arcade').click();
  assert.equal(await clipboardOf(page), '<memory-grid deck="heroes" theme="retro" pairs="6"></memory-grid>');
  await page.getByRole('tab', { name: 'HTML' }).first().press('ArrowRight');
  await page.getByLabel('Copy the React: Two players').click();
  assert.equal(
    await clipboardOf(page),
    `import 'playtag/memory-grid';

export const Game = () => (
  <memory-grid players={['Foxes', 'Owls']} pairs={10} style={{ '--game-accent': 'teal' }}></memory-grid>
);`,
  );
  await page.getByRole('link', { name: 'Homework with a grade' }).click();
  await page.getByRole('tabpanel').getByText('passGrade').waitFor();
});

test('a page of the manual plays its rows of CSV', async () => {
  const page = await visit('manual/decks.html');
  const game = exampleWith(page, 'English,Spanish').locator('memory-grid');
  assert.equal((await winPairs(game, (name) => ({ cat: 'gato', dog: 'perro', bird: 'pájaro' })[name])).length, 6);
});

test('a script in the manual runs on its game', async () => {
  const page = await visit('manual/languages.html');
  await page.waitForFunction(() => document.querySelector('memory-grid').messages?.won === 'Brilliant!');
});

test('a style in the manual reaches its own example, and nothing outside it', async () => {
  const page = await visit('manual/theming.html');
  const example = exampleWith(page, /--game-accent:/).first();
  const [, written] = /--game-accent: ([^;"]+)/.exec(await example.locator('pre').first().innerText());
  const accentOf = (locator) => locator.evaluate((each) => getComputedStyle(each).getPropertyValue('--game-accent'));
  assert.equal(await accentOf(part(example, 'frame').first()), written);
  const className = await example.locator('.live > :last-child').evaluate((each) => each.className);
  await page.locator('h1').evaluate((title, name) => (title.className = name), className);
  assert.equal(await accentOf(page.locator('h1')), '');
});

test('a form in the manual shows what it would send', async () => {
  const page = await visit('manual/records.html');
  const example = exampleWith(page, 'A-RANDOM-TICKET');
  await winClicky(example);
  await example.getByRole('button', { name: 'Claim' }).click();
  assert.match(await example.locator('output').innerText(), /^It would send result=\{/);
  assert.deepEqual(page.strays, []);
});

test('the games that the guide builds from several files are played in it', async () => {
  const page = await visit('manual/your-own-game.html');
  await page.getByRole('button', { name: 'Light 1' }).click();
  assert.equal(await page.locator('lights-out').evaluate((game) => game.stats.pressesLeft), 14);
  const quiz = page.locator('true-or-false');
  await part(quiz, 'true').click();
  await quiz.getByText('2/5').waitFor();
});
