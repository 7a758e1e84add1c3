// "Saved" is true, whatever has happened to the browser's storage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  button,
  choose,
  download,
  field,
  fillStorage,
  goTo,
  hasCards,
  openBuilder,
  openWithStored,
  pasteCards,
  reopen,
  rowsOf,
  saved,
  storedIn,
} from '../support/builder.js';
import { newPage } from '../support/e2e.js';
import { picture } from '../support/files.js';

const WARNING = 'This browser is not storing your work';

async function withPhoto() {
  const builder = await openBuilder();
  await pasteCards(builder, 'a,b\nc,d');
  await choose(builder, 'Drop files', { 'a.svg': picture('red') });
  await builder.getByText('Put 1 file').waitFor();
  await saved(builder);
  return builder;
}

async function afterReload(builder) {
  await saved(builder);
  await builder.reload();
  await builder.locator('.cards > li').first().waitFor();
  return [await field(builder, 'Title').inputValue(), String(await rowsOf(builder))];
}

async function clearSiteData(builder) {
  const cdp = await builder.context().newCDPSession(builder);
  await cdp.send('Storage.clearDataForOrigin', { origin: new URL(builder.url()).origin, storageTypes: 'all' });
}

const inPage = (script) => (builder) => builder.evaluate(script);

for (const [trouble, cause] of Object.entries({
  'the site’s data is cleared': clearSiteData,
  'the database is deleted': inPage(
    () => new Promise((done) => (indexedDB.deleteDatabase('playtag:builder').onsuccess = () => done())),
  ),
  'its records are removed': inPage(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('playtag:builder'));
    await done(database.transaction('projects', 'readwrite').objectStore('projects').clear());
  }),
  'the connection closes unannounced': inPage(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  }),
})) {
  test(`after ${trouble}, the next change stores the whole game`, async () => {
    const builder = await withPhoto();
    await cause(builder);
    await field(builder, 'Title').fill('Mine');
    assert.deepEqual(await afterReload(builder), ['Mine', 'a🖼,b,c,d']);
  });
}

test('an open game is stored again by itself when the site’s data is cleared', async () => {
  const builder = await withPhoto();
  await builder.evaluate(() => {
    window.announced = new Promise((done) => (new BroadcastChannel('playtag:builder:games').onmessage = () => done()));
  });
  await clearSiteData(builder);
  await builder.evaluate(() => window.announced);
  assert.deepEqual(await afterReload(builder), ['', 'a🖼,b,c,d']);
});

test('a database that did not open at first is opened later, and its games are listed', async () => {
  const builder = await withPhoto();
  await builder.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.mend = () => void (IDBFactory.prototype.open = open);
    IDBFactory.prototype.open = () => {
      throw new DOMException('Internal error', 'UnknownError');
    };
  });
  await builder.getByRole('link', { name: 'My games' }).click();
  await builder.reload();
  await builder.getByText(WARNING).waitFor();
  await builder.evaluate(() => window.mend());
  await button(builder, 'Try again').click();
  await builder.getByRole('link', { name: '2 cards' }).waitFor();
  assert.equal(await builder.getByText(WARNING).count(), 0);
});

test('the browser is asked once to keep the games, when there is one to keep', async () => {
  const builder = await openBuilder();
  await builder.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await builder.reload();
  await field(builder, 'Title').waitFor();
  assert.equal(await builder.evaluate(() => window.asked), 0);
  await field(builder, 'Title').pressSequentially('Mine');
  assert.equal(await builder.evaluate(() => window.asked), 1);
});

test('with storage full, another tab’s edit leaves unsaved cards alone; a backup has them, and with room both are kept', async () => {
  const builder = await withPhoto();
  const other = await newPage({}, builder.context());
  await other.goto(builder.url());
  await hasCards(other, 2);
  await builder.evaluate(fillStorage);
  await pasteCards(builder, 'e,f');
  await builder.getByText('Not saved').waitFor();
  await field(other, 'Title').fill('Theirs');
  await saved(other);
  // Once this tab lists a later game, it has heard of that change too.
  await other.getByRole('link', { name: 'My games' }).click();
  await button(other, 'New game').click();
  await field(other, 'Title').fill('Later');
  await builder.getByRole('link', { name: 'My games' }).click();
  await builder.getByRole('link', { name: 'Later' }).waitFor();
  await builder.goBack();
  await hasCards(builder, 3);

  const copy = await reopen(await download(builder, 'Download a backup now'));
  await goTo(copy, 'Cards');
  assert.equal(String(await rowsOf(copy)), 'a🖼,b,c,d,e,f');

  await builder.evaluate(() => window.makeRoom());
  await button(builder, 'Try again').click();
  assert.deepEqual(await afterReload(builder), ['', 'a🖼,b,c,d,e,f']);
  assert.deepEqual(
    Object.values(await storedIn(builder))
      .flatMap(({ title }) => title ?? [])
      .sort(),
    ['Later', 'Pairs', 'Theirs (from another tab)'],
  );
});

test('a picture that the browser has lost is asked for by its name', async () => {
  const stored = JSON.parse(readFileSync('test/fixtures/saved-games-1/database.json'));
  delete stored['media:1:wa876g-4zs4kp-182'];
  const builder = await openWithStored(stored);
  await builder.getByRole('link', { name: 'Week 3' }).click();
  await goTo(builder, 'Cards');
  await builder.getByText('Drop these files too: bear.svg.').waitFor();
});
