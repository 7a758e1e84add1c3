import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { JSDOM } from 'jsdom';
import jsQR from 'jsqr';
import { extractText } from 'unpdf';
import {
  button,
  cardZone,
  choose,
  copy,
  dataIn,
  download,
  downloadPage,
  drop,
  field,
  goTo,
  handIn,
  hasCards,
  openBuilder,
  pasteCards,
  PHONE,
  previewOf,
  reopen,
  rowsOf,
  sound,
} from '../support/builder.js';
import { matchCards, newPage, open, part, publish, reaches, winClicky, winPairs } from '../support/e2e.js';
import { h5p, medium, picture, TWO_PICTURES } from '../support/files.js';
import { frameOf, platformPage } from '../support/platform.js';
import { openFromDisk, visit } from '../support/site.js';
import { asTable, WORDS } from '../support/words.js';

const THREE = { cat: 'gato', dog: 'perro', bird: 'pájaro' };
const play = ({ name, body }, options) => openFromDisk({ [name]: body }, name, options);

async function scan(image) {
  const { pixels, side } = await image.evaluate((picture) => {
    const side = picture.naturalWidth / 2;
    const context = new OffscreenCanvas(side, side).getContext('2d');
    context.drawImage(picture, 0, 0, side, side);
    return { pixels: context.getImageData(0, 0, side, side).data, side };
  });
  return jsQR(pixels, side, side)?.data;
}

test('40 pasted words become a link that is won on a phone, and its result is pasted back', async () => {
  const builder = await openBuilder();
  await field(builder, 'Title').fill('Week 3');
  await builder.getByLabel('Match').check();
  await pasteCards(builder, `English\tSpanish\n${asTable(WORDS)}`);
  const link = await copy(builder, 'link');
  assert.equal(await scan(builder.getByAltText('QR code of the link')), link);

  const phone = await visit(link, PHONE);
  await matchCards(phone, WORDS, { miss: ['sun', 'cat'], press: 'tap' });
  assert.deepEqual(
    await phone
      .locator('match-board')
      .evaluate(({ speak, faceLang, matchLang }) => [document.title, speak, faceLang, matchLang]),
    ['Week 3', true, 'en', 'es'],
  );
  const message = await handIn(phone, '=Ada');

  await goTo(builder, 'Results');
  await builder.getByLabel('Paste what they sent').fill(`Dear teacher,\n${message}\nBye`);
  await builder.getByText('1 result, 95% on average').waitFor();
  assert.match(await builder.getByRole('row').last().innerText(), /^=Ada\t95%\t\d:\d\d\t\d+$/);
  assert.deepEqual((await field(builder, 'Most missed').locator('bdi').allInnerTexts()).sort(), [
    'cat – gato',
    'sun – sol',
  ]);
  const csv = await download(builder, 'Download as CSV');
  assert.equal(csv.name, 'Week 3 results.csv');
  assert.match(
    String(csv.body),
    /^\ufeffName,Grade,Seconds,Score,Missed cards,Remark,Tries,Activity,Typed\r\n"'=Ada",95,\d+,\d+,\w+ – \w+ \| \w+ – \w+,,1,Match,\r\n$/,
  );

  assert.deepEqual([builder.strays, phone.strays], [[], []]);
});

test('a long list starts with a board that fits a phone, in the preview and in an iframe on another site', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, asTable(WORDS));
  await previewOf(builder).getByLabel('card 12 of 12').waitFor();
  const page = await open(await copy(builder, 'iframe'), PHONE);
  const game = page.frameLocator('iframe');
  await reaches(game, 'ready');
  assert.equal(await game.locator('memory-grid [data-scrolls]').count(), 0);
  assert.equal((await winPairs(game, (name) => WORDS[name])).length, 12);
});

test('photos with sounds go to a file that fills its window, and it is reopened, changed and downloaded again', async () => {
  const gradient = await open('<body style="background:linear-gradient(red,blue)">', {
    viewport: { width: 2000, height: 1000 },
  });
  const builder = await openBuilder();
  await field(builder, 'Title').fill('Fruit: red/green?');
  await pasteCards(builder, 'apple,Apfel\npear,Birne');
  const photo = await gradient.screenshot({ type: 'jpeg' });
  await drop(cardZone(builder), {
    'fruit/Apple.jpg': photo,
    'fruit/apple.wav': sound(),
    'fruit/wide_sky.png': await gradient.screenshot(),
    'fruit/wide_sky.wav': sound(90),
    'fruit/.DS_Store': '',
  });
  await hasCards(builder, 3);
  const rows = [
    ['apple🖼🔊', 'Apfel'],
    ['pear', 'Birne'],
    ['🖼🔊', ''],
  ];
  assert.deepEqual(await rowsOf(builder), rows);
  await goTo(builder, 'Looks');
  await builder.getByLabel('Christmas').check();
  await field(builder, 'Heading').fill('<b>Fruit</b>');
  await choose(builder, 'Add a logo', { 'logo.svg': picture('red') });
  await button(builder, 'Remove the logo').waitFor();
  await field(builder, 'Message').fill('Well done!');
  await field(builder, 'Link').fill('example.org/prize?a=1&b=2');
  await field(builder, 'Words on the link').fill('Your prize');
  const first = await downloadPage(builder);
  assert.equal(first.name, 'Fruit red green.html');
  await builder.getByText('With its pictures or sounds, this game is too large for a link').waitFor();

  const game = await play(first, { viewport: { width: 900, height: 500 } });
  await game.getByRole('heading', { name: '<b>Fruit</b>' }).waitFor();
  assert.deepEqual(await game.locator('memory-grid').boundingBox(), { x: 0, y: 0, width: 900, height: 500 });
  await winPairs(game, (name) => ({ apple: 'Apfel', pear: 'Birne', 'wide sky': 'wide sky' })[name]);
  assert.equal(
    await game
      .getByAltText('wide sky')
      .first()
      .evaluate((image) => image.naturalWidth),
    480,
  );
  assert.equal(
    await game.getByRole('link', { name: 'Your prize' }).getAttribute('href'),
    'https://example.org/prize?a=1&b=2',
  );

  const again = await reopen(first);
  assert.deepEqual(dataIn(await downloadPage(again)).cards, dataIn(first).cards);
  await goTo(again, 'Cards');
  assert.deepEqual(await rowsOf(again), rows);
  await field(again, 'Back of card 3').fill('Himmel');
  await choose(again, 'Drop files', { 'pear.svg': picture('green') });
  await again.getByText('Put 1 file on the card').waitFor();
  const second = await downloadPage(again);
  assert.deepEqual({ ...dataIn(second), cards: [] }, { ...dataIn(first), cards: [] });
  await winPairs(await play(second), (name) => ({ apple: 'Apfel', pear: 'Birne', 'wide sky': 'Himmel' })[name]);
});

test('a package has a sound manifest, reports a grade to a platform, and is reopened', async () => {
  const builder = await openBuilder();
  await field(builder, 'Title').fill('Cats & <dogs>');
  await builder.getByLabel('Match').check();
  await pasteCards(builder, asTable(THREE));
  await goTo(builder, 'Game');
  await builder.getByLabel('Grade to pass').fill('60');
  await goTo(builder, 'Share');
  const zip = await download(builder, 'Download the SCORM package');
  const files = unzipSync(zip.body);

  const { document } = new JSDOM(Buffer.from(files['imsmanifest.xml']), { contentType: 'text/xml' }).window;
  const find = (selector) => document.querySelector(selector);
  const resource = find(`resource[identifier=${find('item').getAttribute('identifierref')}]`);
  assert.deepEqual(
    {
      namespace: document.documentElement.namespaceURI,
      version: find('schemaversion').textContent,
      title: find(`organization[identifier=${find('organizations').getAttribute('default')}] > title`).textContent,
      kind: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      files: ['imsmanifest.xml', ...[...resource.children].map((file) => file.getAttribute('href'))],
    },
    {
      namespace: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
      version: '1.2',
      title: 'Cats & <dogs>',
      kind: 'sco',
      files: Object.keys(files),
    },
  );

  const platform = await newPage();
  await platform.goto(platformPage(frameOf(publish(Buffer.from(files[resource.getAttribute('href')]).toString()))));
  const lesson = platform.frameLocator('iframe');
  await matchCards(lesson, THREE, { miss: ['cat'] });
  const news = lesson.getByRole('dialog').getByText('Your result is saved. Best grade: 67%.');
  await news.waitFor();
  assert.ok(await news.evaluate((line) => line.getBoundingClientRect().bottom <= innerHeight && !scrollY));
  assert.deepEqual(
    await platform.evaluate(() => [window.stored.core.lesson_status, window.stored.core.score.raw, window.errors]),
    ['passed', '67', []],
  );

  // The platform keeps each pupil's place and result. The browser may be the whole class's.
  assert.equal(await lesson.locator('[save-progress], [hand-in]').count(), 0);

  const again = await reopen(zip);
  assert.deepEqual(dataIn(await downloadPage(again)), dataIn({ body: Buffer.from(files['index.html']) }));
});

for (const note of ['', '\t</script><script>throw 1</script><!--']) {
  test(`an author's text stays text in a file, a link and a snippet${note && ', with notes'}`, async () => {
    const words = { '</script><b>': '"a" & b', '007': '3,5', Bär: '熊' };
    const builder = await openBuilder();
    await field(builder, 'Title').fill('</title><script>throw 2</script>');
    await builder.getByLabel('Players or teams').fill('"><i>');
    await pasteCards(builder, asTable(words).replace('"a" & b', '"""a"" & b"').replace(/$/gm, note));
    for (const game of [
      await play(await downloadPage(builder)),
      await visit(await copy(builder, 'link')),
      await open(`<base href="/dist/">${await copy(builder, 'snippet')}`),
    ]) {
      assert.deepEqual((await winPairs(game, (name) => words[name])).sort(), Object.entries(words).flat().sort());
      assert.deepEqual(await game.locator('memory-grid').evaluate(({ players }) => players), ['"><i>']);
    }
  });
}

test('an H5P file gives its cards, its credits and its number of pairs, and undo takes all three back', async () => {
  const builder = await openBuilder('Cards');
  const cards = ['a', 'b', 'a'].map((name) => ({
    image: medium(`${name}.svg`, { author: '&lt;The project&gt;', license: 'CC BY' }),
    imageAlt: name,
  }));
  await choose(builder, 'Drop files', { 'old.h5p': h5p({ cards, behaviour: { numCardsToUse: 2 } }, TWO_PICTURES) });
  await hasCards(builder, 3);
  const game = await play(await downloadPage(builder));
  await game.getByText('<The project>, CC BY').waitFor();
  assert.equal(await game.locator('memory-grid').getAttribute('pairs'), '2');
  await button(builder, 'Undo').click();
  assert.doesNotMatch(await copy(builder, 'snippet'), /pairs=|CC BY|<img/);
});

test('the snippets of a game and its duplicate share a page, each with its own leaderboard', async () => {
  const builder = await openBuilder();
  await field(builder, 'Title').fill('One');
  await builder.getByLabel('Leaderboard').check();
  const pairs = await copy(builder, 'snippet');
  await builder.getByText('My games').click();
  await button(builder, 'Duplicate One').click();
  await builder.getByRole('link', { name: 'One (copy)' }).click();
  await builder.getByLabel('Clicky').check();
  const page = await open(`<base href="/dist/">${pairs}${await copy(builder, 'snippet')}`);
  await winClicky(page.locator('clicky-deck'));
  await part(page.locator('clicky-deck ~ game-leaderboard'), 'save').waitFor();
  assert.equal(await part(page, 'save').count(), 1);
});

test('nothing can be copied or downloaded while a card or an option is wrong, and each cause leads to its field', async () => {
  const builder = await openBuilder();
  await builder.getByLabel('Time limit').fill('a minute');
  await pasteCards(builder, `${asTable(WORDS)}\n${asTable(WORDS).replaceAll('\t', '2\t')}`);
  await button(builder, 'Later').click();
  await field(builder, 'Front of card 70').fill('');
  await builder.getByLabel('Paste a list').fill('one,more');
  await goTo(builder, 'Share');
  assert.deepEqual(await builder.locator('.step').getByRole('link').allInnerTexts(), [
    'Time limit in seconds: This has to be a number from 0.1 to 86400.',
    'A list is waiting. Add its cards, or discard it.',
    'Card 70: Its front is empty.',
  ]);
  assert.deepEqual(await builder.locator('.step :is(button, summary)').allInnerTexts(), ['Download the backup']);
  await builder.getByText('Card 70').click();
  await field(builder, 'Front of card 70').and(builder.locator(':focus')).waitFor();
});

test('a download that cannot get its script says so beside its button, and works when the connection is back', async () => {
  const builder = await openBuilder('Share');
  await builder.context().setOffline(true);
  await button(builder, 'Download the HTML file').click();
  await builder.getByRole('alert').getByText('could not be loaded').waitFor();
  await builder.context().setOffline(false);
  assert.ok(String((await downloadPage(builder)).body).includes(readFileSync('dist/playtag.standalone.js', 'utf8')));
  assert.equal(await builder.getByText('could not be loaded').count(), 0);
});

test('printing gives both sides of every card, twenty to a page, and nothing of the builder', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, asTable(WORDS));
  await goTo(builder, 'Share');
  await builder.evaluate(() => void (window.print = () => (window.printed = true)));
  await button(builder, 'Print the cards').click();
  await builder.waitForFunction(() => window.printed);
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' };
    const { totalPages, text } = await extractText(new Uint8Array(await builder.pdf({ format, margin })));
    assert.equal(totalPages, 4);
    assert.deepEqual(text.join(' ').normalize('NFKC').split(/\s+/), ['Pairs', ...Object.entries(WORDS).flat()]);
  }
});

test('a language that the standalone script lacks goes into the file, and beside the snippet', async () => {
  const builder = await openBuilder('Looks');
  await builder.getByLabel('Language of the buttons').selectOption('Persian');
  const beside = {
    'fa.js': readFileSync('dist/languages/fa.js'),
    'playtag.standalone.js': readFileSync('dist/playtag.standalone.js'),
  };
  for (const game of [
    await play(await downloadPage(builder)),
    await visit(await copy(builder, 'link')),
    await openFromDisk({ 'mine.html': await copy(builder, 'snippet'), ...beside }),
  ]) {
    await game.locator('memory-grid[dir=rtl] [part=frame][lang=fa]').getByText('امتیاز').waitFor();
  }
});
