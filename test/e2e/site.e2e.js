import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/server.js';
import { newPage, open, part, reaches, script, winClicky, winPairs } from '../support/e2e.js';
import { h5p, medium, picture, track, TWO_PICTURES } from '../support/files.js';

const site = await serve('site', { under: '/some/folder' });
const folder = mkdtempSync(join(tmpdir(), 'playtag-'));
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function visit(name, options) {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  page.strays = [];
  page.on('response', (response) => response.status() >= 400 && page.strays.push(response.url()));
  page.on(
    'request',
    (request) =>
      (request.method() !== 'GET' || !request.url().match(`^(blob:|data:|${site.url}/some/folder/)`)) &&
      page.strays.push(request.url()),
  );
  await page.goto(`${site.url}/some/folder/${name}`, { waitUntil: 'networkidle' });
  return page;
}

async function downloadAndOpen(builder) {
  const [download] = await Promise.all([
    builder.waitForEvent('download'),
    builder.getByText('Download as one HTML file').click(),
  ]);
  const path = join(folder, 'game.html');
  await download.saveAs(path);
  const page = await newPage({ offline: true });
  await page.goto(pathToFileURL(path).href);
  return page;
}

const drop = (page, label, ...files) =>
  page
    .getByLabel(label)
    .setInputFiles(files.map(([name, mimeType, body]) => ({ name, mimeType, buffer: Buffer.from(body) })));
const readRows = (page) => page.getByLabel('Cards as read').locator('tbody tr');

for (const name of ['', 'builder.html', 'reference.html']) {
  for (const [width, colorScheme] of [
    [320, 'light'],
    [1200, 'dark'],
  ]) {
    test(`/${name} works under a sub-path, fits ${width} px and passes axe in ${colorScheme}`, async () => {
      const page = await visit(name, { viewport: { width, height: 800 }, colorScheme });
      await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.deepEqual([page.strays, await page.locator(':state(error), :state(loading)').count()], [[], 0]);
    });
  }
}

test('the home page copies the tag of a game that it shows', async () => {
  const page = await visit('');
  await page.getByLabel('Copy the tag: Arcade').click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<memory-grid deck="heroes" theme="retro" pairs="6"></memory-grid>',
  );
});

for (const note of ['', '\t</script><script>throw 1</script><!--']) {
  test(`from a pasted list${note && ' with notes'}, through a reload, to a file that is won offline, and a snippet that works`, async () => {
    const words = { '</script><b>': '"a" & b', '007': '3,5', Bär: '熊' };
    const builder = await visit('builder.html');
    await builder.getByLabel('Paste rows').fill(
      `Deutsch\tOther\n${Object.entries(words)
        .map((row) => row.join('\t').replace('"a" & b', '"""a"" & b"') + note)
        .join('\n')}`,
    );
    await readRows(builder).nth(3).waitFor();
    await builder.getByLabel('First row is a header').check();
    await builder.getByLabel('Theme').selectOption('retro');
    await builder.getByLabel('Players').fill('"><i>');
    await builder.getByText('3 cards, as they were read').waitFor();
    await builder.reload();
    await builder.getByText('3 cards, as they were read').waitFor();

    const game = await downloadAndOpen(builder);
    const names = await winPairs(game, (name) => words[name]);
    assert.deepEqual(names.sort(), Object.entries(words).flat().sort());
    assert.deepEqual(await game.locator('memory-grid').evaluate(({ theme, players }) => [theme, players]), [
      'retro',
      ['"><i>'],
    ]);

    await builder.getByRole('button', { name: 'Copy' }).click();
    const snippet = await builder.evaluate(() => navigator.clipboard.readText());
    await winPairs(await open(`<base href="/dist/">${snippet}`), (name) => words[name]);
    assert.deepEqual(builder.strays, []);
  });
}

test('dropped pictures are scaled down and, with an H5P file and its credits, go inside the download', async () => {
  const builder = await visit('builder.html');
  const photo = await (
    await open('<body style="background:linear-gradient(red,blue)">', { viewport: { width: 2000, height: 1000 } })
  ).screenshot();
  const cards = ['a', 'b'].map((name) => ({
    image: medium(`${name}.svg`, { author: '&lt;The project&gt;', license: 'CC BY' }),
    imageAlt: name,
  }));
  await builder.getByLabel('Clicky').check();
  await drop(
    builder,
    'Or drop a table',
    ['wide_sky.png', 'image/png', photo],
    ['old.h5p', '', h5p({ cards }, TWO_PICTURES)],
  );
  await builder.getByText('3 cards, as they were read').waitFor();
  const game = await downloadAndOpen(builder);
  assert.equal(
    await part(game, 'face')
      .getByAltText('wide sky')
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    480,
  );
  await game.getByText('<The project>, CC BY').waitFor();
  await winClicky(game);
});

test('a dropped folder gives its pictures and sounds, whichever way their names are encoded', async () => {
  const photos = join(folder, 'photos');
  mkdirSync(join(photos, 'more'), { recursive: true });
  const sound = track({ bpm: 120, seconds: 1 });
  const files = { 'ba\u0308r.svg': picture('red'), 'more/fox.svg': picture('blue'), 'cow.wav': sound, '.DS_Store': '' };
  for (const [name, body] of Object.entries(files)) writeFileSync(join(photos, name), body);
  const builder = await visit('builder.html');
  await builder.getByLabel('Paste rows').fill('bär.svg,bear\ncat,Katze');
  const zone = builder.getByLabel('Or drop a table');
  await zone.scrollIntoViewIfNeeded();
  const { x, y } = await zone.boundingBox();
  const cdp = await builder.context().newCDPSession(builder);
  const data = { items: [], files: [photos], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await cdp.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  }
  await builder.getByText('Remove 3 files').waitFor();
  await builder.getByText('4 cards, as they were read').waitFor();
  assert.equal(await builder.getByText(/Add these files|not a deck/).count(), 0);
  assert.doesNotMatch(await builder.locator('pre').innerText(), /music=/);
});

test('a second tab, a dropped table and a removed H5P file spoil no work', async () => {
  const builder = await visit('builder.html');
  const other = await newPage({}, builder.context());
  await other.goto(builder.url());
  await other.getByLabel('Theme').waitFor();
  await builder.getByLabel('Paste rows').fill('a,b\nc,d\ne,f');
  await other.getByText('3 cards, as they were read').waitFor();
  await other.getByLabel('Theme').selectOption('retro');
  await other.reload();
  await other.getByText('3 cards, as they were read').waitFor();

  await drop(other, 'Or drop a table', ['new.csv', 'text/csv', 'g,h\ni,j']);
  await other.getByText('Bring back the earlier rows').click();
  assert.equal(await other.getByLabel('Paste rows').inputValue(), 'a,b\nc,d\ne,f');

  const content = { cards: [medium('a.svg'), medium('b.svg')], behaviour: { numCardsToUse: 2 } };
  await drop(other, 'Or drop a table', ['old.h5p', '', h5p(content, TWO_PICTURES)]);
  await other.locator('pre', { hasText: 'pairs="2"' }).waitFor();
  await other.getByText('Remove old.h5p').click();
  assert.doesNotMatch(await other.locator('pre').innerText(), /pairs=/);
});

test('two snippets share a page, each with its own leaderboard', async () => {
  const builder = await visit('builder.html');
  await builder.getByLabel('Add a leaderboard').check();
  const pairs = await builder.locator('pre').innerText();
  await builder.getByLabel('Clicky').check();
  const page = await open(`<base href="/dist/">${pairs}${await builder.locator('pre').innerText()}`);
  await winClicky(page.locator('clicky-deck'));
  await part(page.locator('clicky-deck + game-leaderboard'), 'save').waitFor();
  assert.equal(await part(page, 'save').count(), 1);
});

test('a bad file or row is named, and the work stays', async () => {
  const builder = await visit('builder.html');
  await builder.getByLabel('Paste rows').fill('a,b\nc\nd,e');
  await builder.getByText('Your rows, row 2').waitFor();
  await drop(builder, 'Or drop a table', ['old.csv', 'text/csv', Buffer.from('ä,b\nc,d', 'latin1')]);
  await builder.getByText('old.csv: the file is not UTF-8').waitFor();
  assert.equal(await builder.getByLabel('Paste rows').inputValue(), 'a,b\nc\nd,e');
});

test("a track's beat is detected, corrected by tapping, and written into an offline beat game", async () => {
  const builder = await visit('builder.html');
  await builder.getByLabel('Reflex').check();
  await builder.getByLabel('Mode').selectOption('beat');
  await drop(builder, 'Drop a music track', ['drums.wav', 'audio/wav', track({ bpm: 120, seconds: 20, leadIn: 0.3 })]);
  await builder.getByText(/Found 1(19\.9|20)/).waitFor();
  assert.ok(Math.abs((await builder.getByLabel('Beat offset').inputValue()) - 0.3) < 0.02);

  // Taps at half time, with the track's position set by the test and not by a real clock.
  await builder.locator('audio').evaluate((audio) => Object.defineProperty(audio, 'paused', { value: false }));
  for (const seconds of [5.31, 6.29, 7.3, 8.31]) {
    await builder.locator('audio').evaluate((audio, value) => {
      Object.defineProperty(audio, 'currentTime', { value, configurable: true });
      const click = Object.defineProperty(new MouseEvent('click'), 'timeStamp', { get: () => performance.now() });
      [...document.querySelectorAll('button')]
        .find((button) => button.textContent.includes('Tap the beat'))
        .dispatchEvent(click);
    }, seconds);
  }
  assert.match(
    await builder.locator('pre').innerText(),
    /music="drums.wav" bpm="(59\.99\d*|60(\.00\d*)?)" beat-offset="0\.(29|3)\d*"/,
  );
  const game = await downloadAndOpen(builder);
  await reaches(game, 'ready');
  assert.equal(await game.locator('reflex-pad').evaluate(({ beat }) => Math.round(beat.bpm)), 60);
});

test('the deck in docs/decks.md makes the game that it promises', async () => {
  const [, rows] = /```csv\n([^]*?)```/.exec(readFileSync('docs/decks.md', 'utf8'));
  const page = await open(`${script()}<memory-grid src="data:text/csv,${encodeURIComponent(rows)}"></memory-grid>`);
  assert.equal((await winPairs(page, (name) => ({ cat: 'gato', dog: 'perro', bird: 'pájaro' })[name])).length, 6);
});
