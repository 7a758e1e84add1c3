// What the builder stored and downloaded when it had one untitled draft.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  button,
  copy,
  dataIn,
  downloadPage,
  field,
  fillStorage,
  goTo,
  hasCards,
  openWithStored,
  reopen,
  rowsOf,
  saved,
  storedIn,
} from '../support/builder.js';
import { open, reaches } from '../support/e2e.js';
import { asTable, WORDS } from '../support/words.js';

const fixture = (name) => readFileSync(`test/fixtures/builder-1/${name}`, 'utf8');
const draft = (name) => JSON.parse(fixture(`${name}.draft.json`));

/** All that makes a page's game what it is. The same deck and rules keep their best scores and challenge links. */
async function gameIn(markup) {
  const page = await open(`<base href="/dist/">${markup}`);
  await reaches(page, 'ready');
  return page.locator(':state(ready)').evaluate((game) => {
    game.start();
    const { deck, options } = game.record;
    const { localName, theme, music, beatOffset, lang, style } = game;
    const leaderboard = document.querySelector('game-leaderboard')?.for;
    const credits = [...game.querySelectorAll('[slot=footer] a')].map(({ href, text }) => [href, text]);
    return { localName, deck, options, theme, music, beatOffset, lang, style: style.cssText, leaderboard, credits };
  });
}

const WAYS = {
  'stored draft': (name) => openWithStored({ 'current:1': draft(name) }),
  download: (name) => reopen({ name: 'memory-grid.html', body: fixture(`${name}.html`) }),
};

for (const [way, openOld] of Object.entries(WAYS)) {
  for (const name of ['words', 'media', 'beat']) {
    test(`the ${way} "${name}" opens as the game that it was`, async () => {
      const before = await gameIn(`${fixture(`${name}.html`)}<script src="playtag.standalone.js"></script>`);
      assert.deepEqual(await gameIn(await copy(await openOld(name), 'snippet')), before);
    });
  }
}

test('a draft becomes a game once, keeps the rows that a table replaced, and is left as it was', async () => {
  const builder = await openWithStored({ 'current:1': draft('media') });
  await goTo(builder, 'Cards');
  assert.deepEqual(await rowsOf(builder), [
    ['🖼', ''],
    ['🖼', ''],
    ['🖼', 'rot'],
    ['🔊', 'Kuh'],
    ['', 'weg'],
    ['🖼', ''],
  ]);
  await builder.getByText('Drop these files too: gone.png.').waitFor();
  await field(builder, 'Title').fill('Mine');
  await saved(builder);
  await builder.goto(builder.url().split('#')[0]);
  await builder.getByRole('heading', { name: 'My games' }).waitFor();
  assert.deepEqual(await builder.locator('.games b').allInnerTexts(), ['Mine', 'Earlier rows']);
  await builder.getByRole('link', { name: 'Earlier rows' }).click();
  await goTo(builder, 'Cards');
  assert.equal(String(await rowsOf(builder)), 'old,rows,were,here');
  assert.deepEqual((await storedIn(builder))['current:1'], draft('media'));
});

test('rows that had an error wait to be mended, and a long list keeps its board', async () => {
  const broken = await openWithStored({ 'current:1': { ...draft('words'), rows: 'a,b\nc\nd,e', hasHeader: false } });
  await goTo(broken, 'Cards');
  assert.equal(await broken.getByLabel('Paste a list').inputValue(), 'a,b\nc\nd,e');
  await button(broken, 'Add 3 cards').click();
  await hasCards(broken, 3);

  const long = await openWithStored({ 'current:1': { ...draft('words'), rows: asTable(WORDS), hasHeader: false } });
  assert.equal(dataIn(await downloadPage(long)).rules['memory-grid'].pairs, '20');
});

test('a draft opens even where there is no room for a second copy of it', async () => {
  const builder = await openWithStored({ 'current:1': draft('words') }, fillStorage);
  await builder.getByText('This browser is not storing your work').waitFor();
  await goTo(builder, 'Cards');
  await hasCards(builder, 3);
});
