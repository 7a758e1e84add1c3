// The kit to download, and pages that are opened from disk.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { LISTINGS } from '../../lib/generated/listings.js';
import { open, part, reaches, script, winClicky, winPairs } from '../support/e2e.js';
import { clipboardOf, openFromDisk, visit } from '../support/site.js';

const kit = () => unzipSync(readFileSync('site/playtag.zip'));

test("the home page's two lines play from disk, beside the unzipped kit", async () => {
  const home = await visit('');
  await home.getByLabel('Copy the two lines').click();
  await winClicky(await openFromDisk({ 'mine.html': await clipboardOf(home), ...kit() }));
});

test('the kit has a readme, an example that plays from disk, and each file that the games’ examples name', async () => {
  const files = kit();
  assert.match(Buffer.from(files['README.txt']).toString(), /example\.html/);
  const markup = Object.values(LISTINGS).flatMap(({ examples }) => examples.map((example) => example.markup));
  const named = markup.join().match(/(?<=url\(|src=")[^)"]+/g);
  assert.deepEqual(
    named.filter((path) => !(path in files)),
    [],
  );
  const words = { coffee: 'el café', milk: 'la leche', bread: 'el pan', honey: 'la miel' };
  await winPairs(await openFromDisk(files, 'example.html'), (name) => words[name]);
});

test('a page on disk that names a deck or a track says that it needs a server', async () => {
  const page = await openFromDisk({
    'mine.html': `<memory-grid src="words.csv"></memory-grid><reflex-pad mode="beat" music="drums.wav"></reflex-pad>
      <script src="dist/playtag.standalone.js"></script>`,
    'words.csv': 'a,b\nc,d',
    ...kit(),
  });
  for (const tag of ['memory-grid', 'reflex-pad']) {
    await reaches(page, 'error', tag);
    assert.match(await part(page.locator(tag), 'error').innerText(), /opened from disk.*web server/);
  }
});

test('the deck in docs/decks.md makes the game that it promises', async () => {
  const [, rows] = /```csv.*\n([^]*?)```/.exec(readFileSync('docs/decks.md', 'utf8'));
  const page = await open(`${script()}<memory-grid src="data:text/csv,${encodeURIComponent(rows)}"></memory-grid>`);
  assert.equal((await winPairs(page, (name) => ({ cat: 'gato', dog: 'perro', bird: 'pájaro' })[name])).length, 6);
});

test('the standalone script has twelve languages inside, and takes another from a script that comes later', async () => {
  const page = await openFromDisk({
    'mine.html': `<simon-board lang="de"></simon-board><simon-board lang="zh-TW"></simon-board><simon-board lang="uk"></simon-board>
      <script src="dist/playtag.standalone.js"></script>`,
    ...kit(),
  });
  const labels = () => part(part(page, 'figure-score'), 'label').allTextContents();
  await page.locator('[part=frame][lang=zh-TW]').waitFor();
  assert.deepEqual(await labels(), ['Punkte', '得分', 'Score']);
  for (const name of ['zh-Hant', 'uk']) await page.addScriptTag({ url: `dist/languages/${name}.js` });
  assert.deepEqual(await labels(), ['Punkte', '分數', 'Рахунок']);
});
