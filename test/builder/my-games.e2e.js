import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  downloadPage,
  drop,
  field,
  fillStorage,
  goTo,
  hasCards,
  openBuilder,
  pasteCards,
  rowsOf,
  saved,
  storedIn,
} from '../support/builder.js';
import { newPage } from '../support/e2e.js';
import { picture } from '../support/files.js';
import { SITE } from '../support/site.js';

const titles = (builder) => builder.locator('.games b').allInnerTexts();

async function showList(builder) {
  await builder.getByRole('link', { name: 'My games' }).click();
  await builder.getByRole('heading', { name: 'My games' }).waitFor();
}

async function withGame(title) {
  const builder = await openBuilder();
  await field(builder, 'Title').fill(title);
  await pasteCards(builder, 'a,b\nc,d');
  await saved(builder);
  return builder;
}

test('games are added, duplicated and deleted, and a deleted one comes back, even after a reload', async () => {
  const builder = await withGame('One');
  await choose(builder, 'Drop files', { 'a.svg': picture('red') });
  await builder.getByText('Put 1 file').waitFor();
  await showList(builder);
  await button(builder, 'New game').click();
  await field(builder, 'Title').fill('Two');
  await showList(builder);
  await button(builder, 'Duplicate One').dblclick();
  await builder.getByText('Made a copy of One').waitFor();
  assert.deepEqual(await titles(builder), ['One (copy)', 'Two', 'One']);
  await button(builder, 'Delete Two').dblclick();
  assert.deepEqual(await titles(builder), ['One (copy)', 'One']);
  await button(builder, 'Undo').click();
  await button(builder, 'Delete One').click();
  await storedIn(builder);
  await builder.reload();
  await builder.getByText('Deleted in the last 30 days').click();
  await button(builder, 'Restore One').click();
  assert.deepEqual(await titles(builder), ['One (copy)', 'Two', 'One']);
  await builder.getByRole('link', { name: /^One Pairs/ }).click();
  await goTo(builder, 'Cards');
  assert.deepEqual(await rowsOf(builder), [
    ['a🖼', 'b'],
    ['c', 'd'],
  ]);
});

test('after 30 days a deleted game is gone, with its pictures', async () => {
  const builder = await withGame('One');
  await choose(builder, 'Drop files', { 'a.svg': picture('red') });
  await builder.getByText('Put 1 file').waitFor();
  await showList(builder);
  await button(builder, 'Delete One').click();
  const { deletedAt } = Object.values(await storedIn(builder))[0];
  for (const [days, entries] of [
    [29, 2],
    [31, 0],
  ]) {
    await builder.clock.setFixedTime(deletedAt + days * 86_400_000);
    await builder.reload();
    await builder.getByRole('heading', { name: 'My games' }).waitFor();
    assert.equal(Object.keys(await storedIn(builder)).length, entries);
  }
});

test('a second tab follows the same game, and spoils nothing by changing it or making another', async () => {
  const builder = await withGame('One');
  const other = await newPage({}, builder.context());
  await other.goto(builder.url());
  await hasCards(other, 2);
  await pasteCards(builder, 'e,f');
  await hasCards(other, 3);
  await field(other, 'Back of card 1').fill('B');
  await builder.waitForFunction(() => document.querySelector('[aria-label="Back of card 1"]').value === 'B');
  await showList(other);
  await button(other, 'New game').click();
  await pasteCards(other, 'x,y\nz,w');
  await saved(other);
  await builder.reload();
  await hasCards(builder, 3);
  assert.equal(String(await rowsOf(builder)), 'a,B,c,d,e,f');
});

test('a download that is dropped on an open game replaces nothing, and is listed once', async () => {
  const builder = await withGame('One');
  const { name, body } = await downloadPage(builder);
  await pasteCards(builder, 'e,f');
  for (const step of ['Cards', 'Looks']) {
    await goTo(builder, step);
    await drop(builder.locator('.drop').first(), { [name]: body });
    await builder.getByRole('heading', { name: 'Choose a game' }).waitFor();
  }
  await showList(builder);
  await builder.getByRole('link', { name: '2 cards · opened from a file' }).waitFor();
  assert.deepEqual(
    (await builder.locator('.games small').allInnerTexts()).map((facts) => facts.split(' · ')[1]),
    ['2 cards', '3 cards'],
  );
});

for (const [trouble, breakStorage] of Object.entries({
  'has no storage': () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  'is full': fillStorage,
})) {
  test(`a browser that ${trouble} says so, and the work goes on to a download`, async () => {
    const builder = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await builder.addInitScript(breakStorage);
    await builder.goto(`${SITE}builder.html`);
    await pasteCards(builder, 'a,b\nc,d');
    await builder.getByText('This browser is not storing your work').waitFor();
    await showList(builder);
    await builder.getByRole('link', { name: '2 cards' }).click();
    assert.match(String((await downloadPage(builder)).body), /"front":{"text":"c"}/);
  });
}
