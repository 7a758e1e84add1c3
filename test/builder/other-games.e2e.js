// Searching My games, and taking cards from them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  field,
  goTo,
  hasCards,
  openBuilder,
  pasteCards,
  rowsOf,
  saved,
  showMyGames,
  sound,
  storedIn,
} from '../support/builder.js';
import { picture } from '../support/files.js';
import { assertSound } from '../support/site.js';

const WEEKS = { 'Week 1': 'cat\tgato\nbird\tpájaro', 'Week 2': 'street\tStraße\ncat\tgato\nowl\tbúho' };

async function begin(builder, title) {
  await showMyGames(builder);
  await button(builder, 'New game').click();
  await field(builder, 'Title').fill(title);
}

/** After the reload, the games come from storage. */
async function withWeeks() {
  const builder = await openBuilder();
  for (const [title, list] of Object.entries(WEEKS)) {
    await begin(builder, title);
    await pasteCards(builder, list);
  }
  await choose(builder, 'Drop files', { 'cat.svg': picture('red'), 'búho.wav': sound() });
  await builder.getByText('Put 2 files').waitFor();
  await begin(builder, 'Révision');
  await saved(builder);
  await builder.reload();
  return builder;
}

async function take(builder, ...titles) {
  for (const title of titles) await field(builder, 'My other games').getByLabel(title).check();
  await button(builder, /^Add the cards of/).click();
}

async function openOthers(builder) {
  await goTo(builder, 'Cards');
  await builder.getByText('Take cards from my other games').click();
}

test('other games’ cards come with their pictures and sounds, once each, as one step to undo', async () => {
  const builder = await withWeeks();
  await openOthers(builder);
  await take(builder, 'Week 1', 'Week 2');
  await builder.getByText('Left out 1 repeat.').waitFor();
  const all = [
    ['cat🖼', 'gato'],
    ['bird', 'pájaro'],
    ['street', 'Straße'],
    ['owl', 'búho🔊'],
  ];
  assert.deepEqual(await rowsOf(builder), all);
  await assertSound(builder);

  await take(builder, 'Week 2');
  await builder.getByText('No card was new.').waitFor();
  await button(builder, 'Undo').click();
  await builder.getByRole('heading', { name: 'Or type them' }).waitFor();
  await button(builder, 'Redo').click();
  await hasCards(builder, 4);

  await showMyGames(builder);
  await button(builder, 'Delete Week 2').click();
  await builder.getByText('Deleted in the last').click();
  builder.once('dialog', (dialog) => dialog.accept());
  await button(builder, 'Delete for good: Week 2').click();
  await builder.getByRole('link', { name: 'Révision' }).click();
  await saved(builder);
  await builder.reload();
  await goTo(builder, 'Cards');
  await hasCards(builder, 4);
  assert.deepEqual(await rowsOf(builder), all);
});

test('if one game cannot be read, that is said and no card is added', async () => {
  const builder = await withWeeks();
  await openOthers(builder);
  const [key, game] = Object.entries(await storedIn(builder)).find(([, { title }]) => title === 'Week 1');
  await builder.evaluate(
    async (entry) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('playtag:builder'));
      await done(
        database
          .transaction('projects', 'readwrite')
          .objectStore('projects')
          .put(...entry),
      );
    },
    [{ ...game, json: '{' }, key],
  );
  await take(builder, 'Week 2', 'Week 1');
  await builder.getByRole('alert').getByText('Week 1 could not be read').waitFor();
  assert.deepEqual(await rowsOf(builder), []);
});

test('My games are found by title and by their cards, in any case and without accents, as they are now', async () => {
  const builder = await withWeeks();
  await showMyGames(builder);
  const found = async (text, count) => {
    await field(builder, 'Search my games').fill(text);
    await builder.getByText(count ? new RegExp(`^${count} games? found`) : 'No game has those words').waitFor();
    return builder.locator('.games :is(b, .found)').allInnerTexts();
  };
  assert.deepEqual(await found('REVISION', 1), ['Révision']);
  assert.deepEqual(await found('gató', 2), ['Week 2', 'cat – gato', 'Week 1', 'cat – gato']);
  assert.deepEqual(await found('week pajaro', 1), ['Week 1', 'bird – pájaro']);
  assert.deepEqual(await found('pajaro buho', 0), []);
  assert.deepEqual(await found('strasse', 1), ['Week 2', 'street – Straße']);
  assert.deepEqual(await found('front', 0), []);
  await assertSound(builder);

  await found('week 1', 1);
  await builder.getByRole('link', { name: 'Week 1' }).click();
  await pasteCards(builder, 'fox\tzorro\ncow\tvaca');
  await showMyGames(builder);
  assert.deepEqual(await found('Zorro', 1), ['Week 1', 'fox – zorro']);
});
