import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { JSDOM } from 'jsdom';
import { open, part, reaches, script, winClicky, winPairs } from '../support/e2e.js';
import { assertSound, clipboardOf, openFromDisk, visit } from '../support/site.js';

const MANUAL = readdirSync('docs').filter((file) => file.endsWith('.md'));
const kit = () => unzipSync(readFileSync('site/playtag.zip'));

for (const name of ['', 'reference.html', 'manual/', 'manual/builder.html', 'manual/embedding.html']) {
  for (const [width, colorScheme] of [
    [320, 'light'],
    [1200, 'dark'],
  ]) {
    test(`/${name} works under a sub-path, fits ${width} px and passes axe in ${colorScheme}`, async () => {
      const page = await visit(name, { viewport: { width, height: 800 }, colorScheme });
      await page.waitForLoadState('networkidle');
      await assertSound(page);
      assert.deepEqual([page.strays, await page.locator(':state(error), :state(loading)').count()], [[], 0]);
    });
  }
}

test('the manual lists every page of docs/, and each of its links leads to a place on the site', () => {
  const read = (url) => new JSDOM(readFileSync(url, 'utf8'), { url: url.href }).window.document;
  const pages = ['index.md', ...MANUAL].map((file) => pathToFileURL(`site/manual/${file.replace('.md', '.html')}`));
  const linksIn = (page) => [...read(page).querySelectorAll('main a')].map(({ href }) => new URL(href));
  assert.deepEqual(
    pages.slice(1).filter(({ href }) => !linksIn(pages[0]).some((link) => link.href === href)),
    [],
  );
  const leads = (link) =>
    existsSync(fileURLToPath(link)) && (!link.hash || read(link).getElementById(link.hash.slice(1)));
  assert.deepEqual(
    pages
      .flatMap(linksIn)
      .filter((link) => !leads(link))
      .map(String),
    [],
  );
});

test('the home page copies the tag of a game that it shows', async () => {
  const page = await visit('');
  await page.getByLabel('Copy the tag: Arcade').click();
  assert.equal(await clipboardOf(page), '<memory-grid deck="heroes" theme="retro" pairs="6"></memory-grid>');
});

test("the home page's two lines play from disk, beside the unzipped kit", async () => {
  const home = await visit('');
  await home.getByLabel('Copy the two lines').click();
  await winClicky(await openFromDisk({ 'mine.html': await clipboardOf(home), ...kit() }));
});

test('the kit has a readme, an example that plays from disk, and each file that the home page’s tags name', async () => {
  const files = kit();
  assert.match(Buffer.from(files['README.txt']).toString(), /example\.html/);
  const named = [...readFileSync('demo/index.html', 'utf8').matchAll(/(?:url\(|script src=")([^)"]+)/g)];
  assert.deepEqual(
    named.map(([, path]) => [path, path in files]),
    [
      ['dist/playtag.standalone.js', true],
      ['assets/cup.svg', true],
    ],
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
  const [, rows] = /```csv\n([^]*?)```/.exec(readFileSync('docs/decks.md', 'utf8'));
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
