// The fixture is what a release stored before faces had formatting. It is never made again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newPage, part, publish, reaches, script, server } from '../support/e2e.js';

const fixture = (name) => readFileSync(`test/fixtures/flat-decks-1/${name}`, 'utf8');
const [STORED, EXPECTED] = ['storage.json', 'expected.json'].map((name) => JSON.parse(fixture(name)));
server.pages.set('/flat-decks.html', { body: fixture('page.html') });
server.pages.set('/flat-decks.txt', { body: fixture('deck.txt') });

const WATER = '<ul><li>H<sub>2</sub>O<li>CO<sub>2</sub><li>NaCl</ul>';
const bestOf = (page) => page.locator('clicky-deck').evaluate(({ best }) => best);
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

async function withStorage(stored = STORED) {
  const page = await newPage();
  await page.goto(publish(''));
  await page.evaluate((dump) => void Object.assign(localStorage, dump), stored);
  return page;
}

test('bests, boards and saves come along to a deck’s new fingerprint', async () => {
  const page = await withStorage();
  await page.goto(`${server.url}/flat-decks.html`);
  for (const [id, { entry, ...game }] of Object.entries(EXPECTED)) {
    await reaches(page, game.phase, `#${id}`);
    const now = await page
      .locator(`#${id}`)
      .evaluate(({ phase, best, score, record: { seed, moves } }) => ({ phase, best, score, seed, moves }));
    assert.deepEqual(now, game);
    const [name] = /\p{L}+/u.exec(entry);
    assert.match(await part(page.locator(`[for=${id}]`), 'entry').innerText(), new RegExp(`${name}\\s+${game.best}`));
  }
});

test('an entry that was removed stays away, and a plain deck of the former words keeps its own', async () => {
  const page = await withStorage();
  await page.goto(`${server.url}/flat-decks.html`);
  await page.getByRole('button', { name: 'Remove Zoë' }).click();
  await page.reload();
  await part(page.locator('[for=anki]'), 'entry').waitFor();
  await reaches(page, 'paused', '#formulas');
  assert.equal(await page.getByText('Zoë').count(), 0);
  await page.goto(
    publish(
      `${script()}<clicky-deck id="g"><ul><li>H2O<li>CO2<li>NaCl</ul></clicky-deck><game-leaderboard for="g"></game-leaderboard>`,
    ),
  );
  await part(page, 'entry').getByText('Zoë').waitFor();
  assert.equal(await bestOf(page), 3);
});

test('a higher best that was set since stays', async () => {
  const page = await withStorage();
  await page.goto(publish(`${script()}<clicky-deck>${WATER}</clicky-deck>`));
  await reaches(page, 'ready');
  const carried = Object.keys(await storageOf(page)).find((key) => key.startsWith('playtag:best') && !STORED[key]);
  const other = await withStorage({ ...STORED, [carried]: '{"version":1,"value":7}' });
  await other.goto(page.url());
  await reaches(other, 'ready');
  assert.deepEqual([await bestOf(page), await bestOf(other)], [3, 7]);
});

test('no-storage touches nothing, and a first visit loads nothing for it', async () => {
  for (const [stored, attribute] of [
    [STORED, 'no-storage'],
    [{}, ''],
  ]) {
    const page = await withStorage(stored);
    server.requests.length = 0;
    await page.goto(publish(`${script()}<clicky-deck ${attribute}>${WATER}</clicky-deck>`));
    await reaches(page, 'ready');
    assert.deepEqual([await bestOf(page), await storageOf(page)], [0, stored]);
    assert.doesNotMatch(server.requests.join(), /carry-over/);
  }
});

test('if the code for it does not load, the game plays, and the next visit carries the best over', async () => {
  const page = await withStorage();
  await page.route('**/carry-over.js*', (route) => route.abort());
  await page.goto(publish(`${script()}<clicky-deck>${WATER}</clicky-deck>`));
  await reaches(page, 'ready');
  assert.equal(await bestOf(page), 0);
  await page.unrouteAll();
  await page.reload();
  await reaches(page, 'ready');
  assert.equal(await bestOf(page), 3);
});

test('each other kind of deck that is read otherwise now keeps its best, alone on its page', async () => {
  const { games, files, storage } = JSON.parse(fixture('kinds.json'));
  for (const [name, body] of Object.entries(files)) server.pages.set(`/${name}`, { body });
  const page = await withStorage(storage);
  for (const markup of games) {
    await page.goto(publish(script() + markup));
    await reaches(page, 'ready');
    assert.equal(await bestOf(page), 1, markup);
  }
});
