import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  cardZone,
  choose,
  copy,
  dataIn,
  downloadPage,
  drop,
  field,
  goTo,
  hasCards,
  openBuilder,
  pasteCards,
  PHONE,
  previewOf,
  rowsOf,
  saved,
  sound,
  storedIn,
} from '../support/builder.js';
import { picture, xlsx } from '../support/files.js';
import { asTable, WORDS } from '../support/words.js';

const TWO = [
  ['cat', 'gato'],
  ['dog', 'perro'],
];

async function withTwo() {
  const builder = await openBuilder();
  await pasteCards(builder, 'cat,gato\ndog,perro');
  return builder;
}

test('cards are typed, moved, swapped and removed, and each change is undone and redone', async () => {
  const builder = await openBuilder('Cards');
  await button(builder, 'Add a card').click();
  await builder.keyboard.type('cat\ngato\ndog\nperro\nbird\npájaro');
  const states = [await rowsOf(builder)];
  const after = async (action, expected) => {
    await action;
    assert.equal(String(await rowsOf(builder)), expected);
    states.push(await rowsOf(builder));
  };
  await button(builder, 'Move, swap or add a note to card 3').click();
  await after(button(builder, 'Up').click(), 'cat,gato,bird,pájaro,dog,perro');
  await builder.getByLabel('Place').fill('1');
  await after(builder.keyboard.press('Enter'), 'bird,pájaro,cat,gato,dog,perro');
  await after(button(builder, 'Swap sides').click(), 'pájaro,bird,cat,gato,dog,perro');
  await after(button(builder, 'Swap all sides').click(), 'bird,pájaro,gato,cat,perro,dog');
  await after(button(builder, 'Remove card 1').dblclick(), 'gato,cat,perro,dog');
  await after(button(builder, 'Remove all').click(), '');
  for (const state of states.slice(0, -1).reverse()) {
    await builder.keyboard.press('Control+z');
    assert.deepEqual(await rowsOf(builder), state);
  }
  await button(builder, 'Redo').click();
  assert.deepEqual(await rowsOf(builder), states[1]);
});

test('the same cards play in each card game, and are kept through one that has none', async () => {
  const builder = await withTwo();
  await goTo(builder, 'Game');
  for (const [kind, name] of [
    ['Match', 'perro'],
    ['Simon', 'circle'],
    ['Clicky', 'dog'],
  ]) {
    await builder.getByLabel(kind, { exact: true }).check();
    await previewOf(builder).getByLabel(name).waitFor();
  }
});

test('a table shows its columns, and the author chooses the sides, the header and the separator', async () => {
  const builder = await openBuilder('Cards');
  await builder.getByLabel('Paste a list').fill('Unit/Entry/Sound/Sense\n1/cat/kæt/gato\n1/dog/dɒg/perro');
  await builder.getByLabel('Sides are divided by').selectOption('Something else');
  await builder.getByLabel('The dividing sign').fill('/');
  await builder.getByLabel('The first row names the columns').uncheck();
  await builder.getByRole('cell', { name: 'Entry' }).waitFor();
  await builder.getByLabel('The first row names the columns').check();
  await field(builder, 'Column 4').selectOption('Back');
  await field(builder, 'Column 2').selectOption('Front');
  await button(builder, 'Add 2 cards').dblclick();
  assert.deepEqual(await rowsOf(builder), TWO);
});

for (const [name, body] of Object.entries({
  'excel.csv': '\ufeffsep=;\r\nEnglish;Spanish\r\ncat;gato\r\n;\r\ndog;perro\r\n',
  'typed.txt': 'cat - gato\n\ndog - perro ',
  'numbered.txt': '1.\tcat – gato\n2.\tdog - perro',
  'bullets.txt': '•\tcat: gato\n•\tdog: perro',
  'arabic-comma.txt': 'cat، gato\ndog، perro',
  'quizlet.txt': 'cat,gato;dog,perro;',
  'anki.txt': '#separator:tab\n#html:true\n<b>cat</b>\tgato\ndog\tperro',
  'keys.json': '[{"en":"cat","es":"gato"},{"en":"dog","es":"perro"}]',
  'book.xlsx': xlsx([['Week 3'], ['word', 'translation'], ...TWO]),
})) {
  test(`${name} gives the same cards as a clean list, and can replace those that there are`, async () => {
    const builder = await openBuilder();
    await pasteCards(builder, 'a,b\nc,d\ne,f');
    await choose(builder, 'Drop files', { [name]: body });
    await button(builder, 'Replace my 3 cards').click();
    assert.deepEqual(await rowsOf(builder), TWO);
    await button(builder, 'Undo').click();
    await hasCards(builder, 3);
  });
}

test('a row far down that was split otherwise is shown before the cards are added', async () => {
  const builder = await openBuilder('Cards');
  const rows = Array.from({ length: 30 }, (_, index) => `word${index},Wort${index}`).with(24, 'big,groß,riesig');
  await builder.getByLabel('Paste a list').fill(rows.join('\n'));
  await builder.getByText('Check row 25').waitFor();
  await builder.getByRole('cell', { name: 'riesig' }).waitFor();
});

test('typed rows outlast a broken CSV dropped twice, and a photo folder with two text files', async () => {
  const builder = await withTwo();
  await builder.getByLabel('Paste a list').fill('not,added\nyet,either');
  for (const body of ['a,b\n"c,d\ne,f', Buffer.from('ä,b\nc,d', 'latin1')]) {
    await drop(cardZone(builder), { 'broken.csv': body });
    await builder
      .getByRole('alert')
      .getByText(typeof body === 'string' ? 'broken.csv, row 2' : 'not UTF-8')
      .waitFor();
  }
  await drop(cardZone(builder), {
    'photos/fox.svg': picture('red'),
    'photos/credits.txt': 'By us',
    'photos/notes.txt': 'Print\nthese',
  });
  await hasCards(builder, 3);
  for (const name of ['photos/credits.txt', 'photos/notes.txt'])
    await button(builder.getByRole('group', { name }), 'Discard').click();
  await saved(builder);
  await builder.reload();
  await hasCards(builder, 3);
  assert.deepEqual(await rowsOf(builder), [...TWO, ['🖼', '']]);
  assert.equal(await builder.getByLabel('Paste a list').inputValue(), 'not,added\nyet,either');
});

test('two photos with one name are two cards, and that is said; the same photo twice is one', async () => {
  const builder = await openBuilder('Cards');
  const photos = { 'day1/IMG_0001.svg': picture('red'), 'day2/IMG_0001.svg': picture('blue') };
  await drop(cardZone(builder), photos);
  await builder.getByText('each is on a card of its own: IMG_0001.svg').waitFor();
  await drop(cardZone(builder), photos);
  await builder.getByText('Your cards have these already').waitFor();
  await hasCards(builder, 2);
});

test('a cut SVG and an empty MP3 are named and left out, and one file is removed by itself', async () => {
  const builder = await withTwo();
  await choose(builder, 'Drop files', {
    'cut.svg': picture('red').slice(0, 70),
    'empty.mp3': '',
    'cat.svg': picture('red'),
    'cat.wav': sound(),
  });
  await builder.getByText('cut.svg is damaged').waitFor();
  await builder.getByText('empty.mp3 is empty').waitFor();
  assert.deepEqual(await rowsOf(builder), [['cat🖼🔊', 'gato'], TWO[1]]);
  await button(builder, 'Remove the sound from the front of card 1').click();
  await choose(builder, 'Add a picture to the front of card 1', { 'words.png': 'no picture' });
  await builder.getByRole('listitem').first().getByText('words.png is damaged').waitFor();
  await choose(builder, 'Add a sound to the back of card 2', { 'woof.wav': sound() });
  await button(builder, 'Play the sound on the back of card 2').waitFor();
  await button(builder, 'Move pictures to the backs').click();
  assert.deepEqual(await rowsOf(builder), [
    ['cat', 'gato🖼'],
    ['dog', 'perro🔊'],
  ]);
});

test('files find the rows that name them, whichever came first, in any folder and Unicode form', async () => {
  const builder = await openBuilder('Cards');
  await drop(cardZone(builder), {
    'set/words.csv': 'bär.svg,bear\nday2/one.svg,two\nday1/one.svg,one\nRed fox,Fuchs\nlate.wav,spät',
    'set/ba\u0308r.svg': picture('brown'),
    'set/day1/one.svg': picture('red'),
    'set/day2/one.svg': picture('blue'),
    'set/red_fox.svg': picture('orange'),
    'set/red_fox.wav': sound(),
  });
  await button(builder, 'Add 5 cards').click();
  await builder.getByText('Drop these files too: late.wav.').waitFor();
  assert.match(await copy(builder, 'snippet'), /late\.wav/);
  assert.equal(await button(builder, /Download the (HTML|SCORM)|Copy the link/).count(), 0);
  await drop(builder.getByRole('heading', { name: 'Share it' }), { 'Late.wav': sound() });
  await builder.getByText('Put 1 file on the card').waitFor();
  assert.deepEqual(await rowsOf(builder), [
    ['🖼', 'bear'],
    ['🖼', 'two'],
    ['🖼', 'one'],
    ['Red fox🖼🔊', 'Fuchs'],
    ['🔊', 'spät'],
  ]);
  assert.deepEqual(
    await builder
      .locator('.cards img')
      .evaluateAll((images) => images.map(({ src }) => /fill="(\w+)/.exec(atob(src.split(',')[1]))[1])),
    ['brown', 'blue', 'red', 'orange'],
  );
  assert.deepEqual(builder.strays, []);
});

test('one switch turns on languages and reading aloud, and they follow their sides', async () => {
  const builder = await withTwo();
  await builder.getByLabel('Read the words aloud').check();
  await builder.getByLabel('Backs are in').selectOption('Spanish');
  await button(builder, 'Swap all sides').click();
  assert.match(await copy(builder, 'snippet'), /speak="" face-lang="es" match-lang="en"/);
  await goTo(builder, 'Cards');
  await builder.getByLabel('Read the words aloud').uncheck();
  assert.doesNotMatch(await copy(builder, 'snippet'), /speak|-lang/);
});

test('languages go with the cards that they were for', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, 'English,Spanish\ncat,gato\ndog,perro');
  await builder.getByLabel('Paste a list').fill('chat,Katze\nchien,Hund');
  await button(builder, 'Replace my 2 cards').click();
  await builder.getByText('Reading aloud is off').waitFor();
  assert.doesNotMatch(await copy(builder, 'snippet'), /speak|-lang/);
  await button(builder, 'Undo').click();
  await goTo(builder, 'Cards');
  await button(builder, 'Remove all').click();
  await button(builder, 'Discard').click();
  assert.doesNotMatch(await copy(builder, 'snippet'), /speak|-lang/);
});

test('chosen columns outlast a wrong file, the same file, another step and a reload', async () => {
  const builder = await openBuilder('Cards');
  const file = { 'more.csv': 'vaca,cow\nbúho,owl' };
  await builder.getByLabel('Paste a list').fill('gato,cat\nperro,dog');
  await choose(builder, 'Drop files', file);
  const lists = ['Your list', 'more.csv'].map((name) => builder.getByRole('group', { name, exact: true }));
  for (const list of lists) await field(list, 'Column 2').selectOption('Front');
  const address = builder.url();
  for (const name of ['news.html', 'photos.zip', 'sheet.pdf']) {
    await drop(cardZone(builder), { [name]: 'Something else' });
    await builder.getByRole('alert').getByText(name).waitFor();
    assert.equal(builder.url(), address);
  }
  await choose(builder, 'Drop files', file);
  await builder.getByText('sheet.pdf').waitFor({ state: 'detached' });
  await goTo(builder, 'Looks');
  await saved(builder);
  await builder.reload();
  await goTo(builder, 'Cards');
  for (const list of lists) await button(list, 'Add 2 cards').click();
  assert.equal(String(await rowsOf(builder)), 'cat,gato,dog,perro,cow,vaca,owl,búho');
});

test('2,000 rows are drawn a page at a time, and any is found', async () => {
  const builder = await openBuilder();
  await pasteCards(
    builder,
    Array.from({ length: 2000 }, (_, index) => `word ${index + 1}\tWort ${index + 1}`).join('\n'),
  );
  await hasCards(builder, '2,000');
  assert.equal((await rowsOf(builder)).length, 50);
  await builder.getByLabel('Find a card').fill('WORT 1999');
  await field(builder, 'Back of card 1999').fill('changed');
  assert.deepEqual(await rowsOf(builder), [['word 1999', 'changed']]);
});

test('100 photos are stored once, and not again with each letter', async () => {
  const builder = await openBuilder('Cards');
  const photos = Array.from({ length: 100 }, (_, index) => [`photo ${index}.svg`, picture('red', 60 + index)]);
  await choose(builder, 'Drop files', Object.fromEntries(photos));
  await hasCards(builder, 100);
  await saved(builder);
  await builder.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      window.written.push(key.split(':')[0]);
      return put.call(this, value, key);
    };
  });
  await field(builder, 'Back of card 1').pressSequentially('ab');
  await saved(builder);
  assert.deepEqual(await builder.evaluate(() => window.written), ['game', 'game']);
  assert.equal(Object.keys(await storedIn(builder)).length, 101);
});

test('sums with decimal commas are divided at their equals signs', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, '1/2 = 0,5\n1/4 = 0,25');
  assert.deepEqual(await rowsOf(builder), [
    ['1/2', '0,5'],
    ['1/4', '0,25'],
  ]);
});

test('a dropped table outlasts a reload and a discard, and keeps the pictures of the words that it replaces', async () => {
  const builder = await withTwo();
  await choose(builder, 'Drop files', { 'dog.svg': picture('red'), 'more.csv': 'cow,vaca\ndog,el perro' });
  await button(builder, 'Discard').waitFor();
  await saved(builder);
  await builder.reload();
  await button(builder, 'Discard').click();
  await button(builder, 'Undo').click();
  await button(builder, 'Replace my 2 cards').click();
  assert.equal(String(await rowsOf(builder)), 'cow,vaca,dog🖼,el perro');
});

test('undo names what it took back, also from a Russian keyboard, and leaves the search to the browser', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, asTable(WORDS));
  await field(builder, 'Back of card 2').fill('la luna');
  await builder.getByLabel('Find a card').pressSequentially('moo');
  await builder.keyboard.press('Control+z');
  assert.equal(await field(builder, 'Back of card 2').inputValue(), 'la luna');
  await goTo(builder, 'Looks');
  await field(builder, 'Heading').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await builder.getByText('Undid a change to card 2.').waitFor();
});

test('a held key removes one card, and a second tap on a link does nothing', async () => {
  const builder = await openBuilder('Game', PHONE);
  await pasteCards(builder, asTable(WORDS));
  await button(builder, 'Remove card 1').focus();
  for (let repeats = 0; repeats < 4; repeats++) await builder.keyboard.down('Enter');
  await hasCards(builder, 39);
  await builder.getByText('My games').dblclick({ delay: 60 });
  await builder.getByRole('link', { name: '39 cards' }).click();
  assert.ok(await button(builder, 'Undo').isEnabled());
});

test('a file that misses its zone goes to the step in view, and no file name goes into a download', async () => {
  const builder = await withTwo();
  await drop(builder.locator('iframe'), { 'class 4b/Private name.svg': picture('red') });
  await builder.getByLabel('Described as').fill('A pupil');
  await goTo(builder, 'Looks');
  await drop(builder.getByText('Make it yours'), { 'logo.svg': picture('blue') });
  await builder.getByAltText('Your logo').waitFor();
  const page = await downloadPage(builder);
  assert.deepEqual(
    dataIn(page).cards.map(({ front }) => front.text ?? front.alt),
    ['cat', 'dog', 'A pupil'],
  );
  assert.doesNotMatch(String(page.body), /class 4b|Private name/);
});
