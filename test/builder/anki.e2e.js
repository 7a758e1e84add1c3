import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { apkg, BASIC, CLOZE, zstd, zstdZeros } from '../support/anki.js';
import {
  button,
  choose,
  dataIn,
  downloadBackup,
  downloadPage,
  field,
  goTo,
  openBuilder,
  openWithStored,
  PHONE,
  reopen,
  rowsOf,
  saved,
  sound,
  storedIn,
} from '../support/builder.js';
import { matchCards, part } from '../support/e2e.js';
import { picture } from '../support/files.js';
import { assertSound, openFromDisk } from '../support/site.js';

const MEDIA = { 'red fox.svg': picture('red'), 'búho.svg': picture('brown'), 'a&b.wav': sound(), 'unused.svg': 'x' };
const ANIMALS = [
  { deck: 'Spanish::Animals', cells: ['fox<br><img src="red%20fox.svg">', 'zorro [sound:a&amp;b.wav]'] },
  { deck: 'Spanish::Animals::Birds', cells: ['<img src="búho.svg">', '<b>búho</b>'], filtered: true },
  { deck: 'Spanish::Animals 2', cells: ['salt &amp; pepper', 'sal'] },
];
const ANIMAL_ROWS = [
  ['fox🖼', 'zorro🔊'],
  ['🖼', 'búho'],
  ['salt & pepper', 'sal'],
];

const bring = (builder, body, name = 'Spanish.apkg') => choose(builder, 'Drop files, or choose them', { [name]: body });
const add = (scope) => button(scope, /^Add [\d,]+ cards?$/).click();
const trouble = (builder) => builder.locator('.trouble').innerText();

async function withPackage(body, options) {
  const builder = await openBuilder('Cards', options);
  await bring(builder, body);
  return builder;
}

for (const version of [1, 2, 3]) {
  test(`a package of version ${version} gives its notes, with their pictures and sounds`, async () => {
    const builder = await withPackage(apkg(ANIMALS, { version, media: MEDIA }));
    await builder.getByRole('cell', { name: 'zorro 🔊' }).waitFor();
    await add(builder);
    assert.deepEqual([await rowsOf(builder), await builder.locator('.trouble').count()], [ANIMAL_ROWS, 0]);
    assert.deepEqual(builder.strays, []);
  });
}

test('the reader is asked for only when a package comes, and again if it did not come', async () => {
  const builder = await openBuilder('Cards');
  const loaded = () =>
    builder.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await loaded(), /sqlite|scripts\/package-/);
  await builder.route('**/sqlite.wasm', (route) => route.abort(), { times: 1 });
  await bring(builder, apkg(ANIMALS, { media: MEDIA }));
  assert.match(await trouble(builder), /reader for Anki packages did not load/);
  await bring(builder, apkg(ANIMALS, { media: MEDIA }));
  await add(builder);
  assert.match(await loaded(), /scripts\/package-/);
});

test('the author picks a deck, which has those inside it, on a phone too', async () => {
  const builder = await withPackage(apkg(ANIMALS, { media: MEDIA }), PHONE);
  await field(builder, 'Deck').selectOption({ label: 'Spanish › Animals (2 notes)' });
  await assertSound(builder);
  await add(builder);
  assert.deepEqual(await rowsOf(builder), ANIMAL_ROWS.slice(0, 2));
});

test('the fields are at first those of Anki’s card, and the author can pick others', async () => {
  const type = {
    name: 'Vocabulary',
    fields: ['Rank', 'Audio', 'English', 'Word', 'Picture', 'Example'],
    question: '{{#Word}}{{Audio}} {{furigana:Word}}{{/Word}} {{type:English}}',
    answer: '{{FrontSide}} {{English}} {{Picture}} {{Example}}',
  };
  const notes = [
    ['1', '[sound:a&amp;b.wav]', 'fox', '<i>zorro</i>', '<img src="red fox.svg">', 'Un zorro.'],
    ['2', '', 'owl', 'búho', '<img src="búho.svg">', 'Un búho.'],
  ].map((cells) => ({ type, cells }));
  const builder = await withPackage(apkg(notes, { media: MEDIA }));
  await add(builder);
  assert.deepEqual(await rowsOf(builder), [
    ['zorro🔊', 'fox🖼'],
    ['búho', 'owl🖼'],
  ]);
  await button(builder, 'Undo').click();
  await field(builder, 'Column 6').selectOption('Back');
  await field(builder, 'Column 5').selectOption('Front picture');
  await add(builder);
  assert.deepEqual((await rowsOf(builder))[0], ['zorro🖼🔊', 'Un zorro.']);
});

test('each note type waits apart, each gap of a cloze is a card, and the game plays with no network', async () => {
  const notes = [
    { type: CLOZE, cells: ['{{c1::Rome}} is in {{c2::Italy::country}}', 'Since 1871'] },
    { type: CLOZE, cells: ['{{c1::Bern}} is Swiss', ''] },
    { type: BASIC, cells: ['<img src="red fox.svg" alt="fox"> + <img src="búho.svg" alt="owl">', 'two'] },
    { type: CLOZE, cells: ['{{c1::image-occlusion:rect:left=.1:top=.2}}', ''] },
  ];
  const builder = await withPackage(apkg(notes, { media: MEDIA }));
  assert.match(await trouble(builder), /image occlusion cannot be played, so 1 note/);
  assert.equal(await builder.locator('.chooser .doubt').count(), 0, 'an empty field is no wrong split');
  for (const name of ['Cloze', 'Basic'])
    await add(builder.getByRole('group', { name: `Spanish.apkg: ${name}`, exact: true }));
  await goTo(builder, 'Game');
  await builder.getByRole('radio', { name: /^Match/ }).check({ force: true });
  const file = await downloadPage(builder);
  assert.equal(dataIn(file).cards[0].note, 'Since 1871');
  const page = await openFromDisk({ [file.name]: file.body });
  await page.waitForFunction(() => {
    const pictures = [...(document.querySelector('match-board')?.shadowRoot?.querySelectorAll('.face img') ?? [])];
    return pictures.length === 2 && pictures.every(({ naturalWidth }) => naturalWidth === 60);
  });
  await matchCards(page, {
    '… is in Italy': 'Rome',
    'Rome is in … (country)': 'Italy',
    '… is Swiss': 'Bern',
    'fox + owl': 'two',
  });
  await part(page, 'again').waitFor();
});

test('a file that is missing or damaged is named, and only a side that is nothing without it waits for it', async () => {
  const builder = await withPackage(apkg(ANIMALS, { media: { 'red fox.svg': 'not a picture' } }));
  assert.match(await trouble(builder), /lacks a&b\.wav, búho\.svg\.[^]*red fox\.svg is damaged/);
  await add(builder);
  assert.deepEqual((await rowsOf(builder))[0], ['fox', 'zorro']);
  await builder.getByText('Drop these files too: búho.svg.').waitFor();
});

test('a waiting package, its files and its chosen deck outlast a reload and a backup', async () => {
  const builder = await withPackage(apkg(ANIMALS, { media: MEDIA }));
  await field(builder, 'Deck').selectOption('Spanish::Animals');
  await saved(builder);
  await builder.reload();
  await field(builder, 'Deck').waitFor();
  const games = Object.entries(await storedIn(builder)).filter(([key]) => key.startsWith('game:'));
  assert.doesNotMatch(JSON.stringify(games), /base64/, 'a keystroke does not write the files again');
  for (const each of [builder, await reopen(await downloadBackup(builder))]) {
    await goTo(each, 'Cards');
    await add(each);
    assert.deepEqual(await rowsOf(each), ANIMAL_ROWS.slice(0, 2));
  }
});

test('a waiting package opens as it was first stored, and as it was first backed up', async () => {
  const fixture = (name) => readFileSync(`test/fixtures/waiting-package-1/${name}`);
  const stored = await openWithStored(JSON.parse(fixture('database.json')));
  await stored.getByRole('link', { name: 'Pairs' }).click();
  for (const builder of [stored, await reopen({ name: 'backup.html', body: fixture('backup.html') })]) {
    await goTo(builder, 'Cards');
    await add(builder);
    assert.deepEqual(await rowsOf(builder), ANIMAL_ROWS.slice(0, 2));
  }
});

test('a package that is damaged, too new or too large is refused with its cause, and the cards stay', async () => {
  const whole = apkg(ANIMALS, { media: MEDIA });
  const withEntries = (entries) => apkg(ANIMALS, { media: MEDIA, entries });
  const endless = `DROP TABLE notes; CREATE VIEW notes AS
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, 1 AS mid, '' AS flds FROM n;`;
  const many = `WITH RECURSIVE n(id) AS (SELECT 10 UNION ALL SELECT id + 1 FROM n LIMIT 50000)
    INSERT INTO notes SELECT id, 1700000000000, 'a' FROM n;`;
  const builder = await withPackage(whole);
  await add(builder);
  for (const [index, [body, message]] of [
    [whole.subarray(0, whole.length >> 1), /not a whole Anki package/],
    [zipSync({ 'notes.txt': Buffer.from('a') }), /no collection in it/],
    [withEntries({ 'collection.anki21b': zstd(Buffer.from('words '.repeat(99))) }), /file is not a database/],
    [withEntries({ 'collection.anki21b': zstd(Buffer.alloc(900)).subarray(0, 500) }), /not a whole Anki package/],
    [withEntries({ meta: Buffer.from([8, 4]) }), /from a newer Anki/],
    [withEntries({ 'collection.anki21b': zstdZeros(5000) }), /unpacks to more than the limit of 100 MB/],
    [withEntries({ 0: zstdZeros(60), 1: zstdZeros(60) }), /unpacks to more than the limit of 100 MB/],
    [withEntries({ 0: zstdZeros(60, 30) }), /packed in a way that Anki does not use/],
    [apkg(ANIMALS, { sql: endless }), /no such table: notes/],
    [apkg(ANIMALS, { sql: many }), /limit of 50,000 notes/],
    [apkg([]), /has no notes/],
  ].entries()) {
    await bring(builder, body, `bad-${index}.apkg`);
    assert.match(await builder.locator('.trouble').getByText(`bad-${index}.apkg`).innerText(), message);
  }
  assert.deepEqual([await rowsOf(builder), await builder.locator('.chooser').count()], [ANIMAL_ROWS, 0]);
});
