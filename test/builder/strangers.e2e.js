// Links and files that the builder did not make, or that did not arrive whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import {
  button,
  choose,
  copy,
  downloadPage,
  goTo,
  openBuilder,
  pasteCards,
  previewOf,
  reopen,
} from '../support/builder.js';
import { open, winPairs } from '../support/e2e.js';
import { visit } from '../support/site.js';
import { asTable, WORDS } from '../support/words.js';

const linkWith = (bytes, format = 2) => `play.html#playtag-game=${format}${deflateSync(bytes).toString('base64url')}e`;
const fileWith = (game, format = 2) =>
  `<script>throw new Error('ran')</script><style>* { display: none }</style><img src="/stray.png" onerror="throw 1">
  <script type="application/json" id="playtag-game">${JSON.stringify({ format, game }).replaceAll('<', '\\u003c')}</script>`;

const SCRIPT = '<img src=x onerror="throw 1"><script>throw 1</script>';
const HOSTILE = {
  id: 'location',
  tag: 'memory-grid',
  title: SCRIPT,
  lang: '"><script>throw 1</script>',
  settings: {
    onclick: 'throw 1',
    style: 'position: fixed',
    src: '/stray.csv',
    music: '/stray.mp3',
    seed: { not: 'text' },
  },
  rules: { 'memory-grid': { onpointerover: 'throw 1' }, script: {} },
  looks: {
    heading: SCRIPT,
    logo: '/stray.png',
    accent: 'red; position: fixed',
    font: 'serif; background: url(/stray.png)',
    back: 'data:image/png;base64,AA); background: url(/stray.png',
    winText: SCRIPT,
    winLink: ' javascript:throw 1',
  },
  credits: [{ text: 'Credit', url: 'javascript:throw 1' }],
  track: { url: '/stray.mp3' },
  cards: [
    { front: { html: '<b onclick="throw 1">one</b><style>* { display: none }</style>' } },
    { front: { text: 'two' } },
    7,
  ],
};

async function assertHarmless(game) {
  await winPairs(game);
  assert.deepEqual(
    await game
      .locator('memory-grid')
      .evaluate((board) => board.getAttributeNames().filter((name) => !['class', 'no-storage'].includes(name))),
    ['id', 'lang'],
  );
  assert.equal(await game.getByRole('heading').innerText(), SCRIPT);
  assert.equal(await game.locator('memory-grid :is(a, img, script)').count(), 0);
}

test('a link is data: it runs no script, styles nothing, and gives no setting an address', async () => {
  const page = await visit(linkWith(JSON.stringify(HOSTILE)));
  await assertHarmless(page);
  assert.deepEqual(page.strays, []);
});

test('a dropped file is data, in the builder and in what is made of it', async () => {
  const builder = await reopen({ name: 'game.html', body: fileWith(HOSTILE) });
  await assertHarmless(previewOf(builder));
  await goTo(builder, 'Looks');
  await builder.getByLabel('Link', { exact: true }).fill('');
  await assertHarmless(await open(`<base href="/dist/">${await copy(builder, 'snippet')}`));
  assert.deepEqual(builder.strays, []);
});

test('a backup is data too', async () => {
  const own = {
    pasted: 7,
    pastedPicks: { columns: 'face' },
    handedIn: [],
    sharedDecks: [{ cards: [7, { text: {} }] }, null],
  };
  const tables = [
    { name: SCRIPT, content: { rows: [{ cells: [{}, 'a'] }, 7] }, picks: { columns: [7, 'other'] } },
    null,
  ];
  const data = JSON.stringify({ format: 2, game: HOSTILE, tables, ...own }).replaceAll('<', '\\u003c');
  const builder = await reopen({
    name: 'backup.html',
    body: `<script type="application/json" id="playtag-backup">${data}</script>`,
  });
  await assertHarmless(previewOf(builder));
  await goTo(builder, 'Cards');
  await button(builder.getByRole('group', { name: SCRIPT }), 'Discard').click();
  await goTo(builder, 'Results');
  assert.deepEqual(builder.strays, []);
});

test("an older builder's page is data too", async () => {
  const body = `<main><memory-grid onclick="throw 1" style="position: fixed; --game-accent: red; inset: 0" src="/stray.csv">
    <ul><li>one<img hidden src="/stray.png"><li>two</ul></memory-grid><script>throw 1</script></main><script>throw 1</script>`;
  const builder = await reopen({ name: 'memory-grid.html', body });
  assert.match(await copy(builder, 'snippet'), /^<memory-grid id="game-\w+">\s*<ul>\s*<li>one<\/li>\s*<li>two<\/li>/);
  assert.deepEqual(builder.strays, []);
});

test('a link that is cut off, changed, huge or from a newer builder says which', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, asTable(WORDS));
  const link = await copy(builder, 'link');
  const page = await visit(`${link}).`);
  await page.locator('memory-grid').waitFor();
  for (const [address, message] of [
    [link.slice(0, -40), 'cut off or changed'],
    [linkWith(Buffer.alloc(50e6)), 'unpacks to more than the limit'],
    [`${link.slice(0, -40)}e`, 'cut off or changed'],
    [linkWith('{}', 3), 'newer builder'],
    [linkWith('{"tag":"script"}'), 'no game that this site knows'],
    ['play.html#', 'holds no game'],
  ]) {
    await page.goto(new URL(address, link).href);
    await page.getByRole('alert').getByText(message).waitFor();
  }
});

test('a file that is cut off, huge or something else says which, and adds no game', async () => {
  const maker = await openBuilder();
  await pasteCards(maker, asTable(WORDS));
  const { body } = await downloadPage(maker);
  const zip = zipSync({ 'index.html': body });
  const builder = await visit('builder.html#my-games');
  for (const [name, content, message] of [
    ['cut.html', body.subarray(0, body.indexOf('butterfly')), 'cut.html cannot be opened: it is cut off'],
    ['old.html', '<main><memory-grid><ul><li>one<li>two<li>thr', 'old.html cannot be opened: it is cut off'],
    ['news.html', '<h1>News</h1>', 'not a game from this builder'],
    ['new.html', fileWith({}, 3), 'newer builder'],
    ['cut.zip', zip.subarray(0, zip.length >> 1), 'not a whole ZIP file'],
    [
      'huge.zip',
      zipSync({ 'index.html': Buffer.alloc(210 * 2 ** 20) }, { level: 1 }),
      'unpacks to more than the limit of 200 MB',
    ],
    ['photos.zip', zipSync({ 'a.png': Buffer.alloc(1) }), 'unzip it and drop its folder'],
    ['words.csv', 'a,b', 'words.csv is not a game'],
  ]) {
    await choose(builder, 'Open a downloaded game', { [name]: content });
    await builder.getByRole('alert').getByText(message).waitFor();
  }
  assert.equal(await button(builder, /^Delete/).count(), 0);
  await choose(builder, 'Open a downloaded game', {
    'again.zip': zipSync({ '__MACOSX/._index.html': Buffer.alloc(9), 'Pairs/index.html': body }),
  });
  await goTo(builder, 'Cards');
  await builder.getByRole('heading', { name: '40 cards' }).waitFor();
});
