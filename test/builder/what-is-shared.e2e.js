// What players get, what only a backup holds, and what each is when it is opened again.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import {
  button,
  choose,
  copy,
  download,
  downloadBackup,
  downloadPage,
  drop,
  field,
  goTo,
  hasCards,
  openBuilder,
  pasteCards,
  reopen,
  rowsOf,
  sound,
} from '../support/builder.js';
import { picture } from '../support/files.js';
import { openFromDisk } from '../support/site.js';

const PHOTO = Buffer.from(picture('pink')).toString('base64');
const BACK = Buffer.from(picture('teal')).toString('base64');
const SECRETS = [
  'Pupil Surname',
  'Pupil_Surname',
  'class 4b',
  PHOTO,
  BACK,
  'frontword',
  'backword',
  'noteword',
  'Team Red',
];

async function withEverything() {
  const builder = await openBuilder();
  await builder.getByLabel('Players or teams').fill('Team Red, Team Blue');
  await pasteCards(builder, 'frontword\tbackword\tnoteword\nsun\tsol\thot');
  await drop(builder.getByText('Drop files, or'), { 'class 4b/Pupil_Surname.svg': picture('pink') });
  await hasCards(builder, 3);
  await goTo(builder, 'Looks');
  await builder.getByText('Your own colours').click();
  await choose(builder, 'Add a card back', { 'back.svg': picture('teal') });
  await builder.getByAltText('Your card back').waitFor();
  return builder;
}

async function everyWayOut(builder) {
  const code = (await copy(builder, 'link')).split('=')[1];
  return {
    link: String(inflateSync(Buffer.from(code.slice(1, -1), 'base64url'))),
    file: String((await downloadPage(builder)).body),
    package: String(Buffer.from(unzipSync((await download(builder, 'Download the SCORM package')).body)['index.html'])),
    snippet: await copy(builder, 'snippet'),
  };
}

for (const [kind, used] of Object.entries({
  Simon: [],
  Clicky: ['Pupil Surname', PHOTO, 'frontword'],
  Pairs: ['Pupil Surname', PHOTO, BACK, 'frontword', 'backword', 'noteword', 'Team Red'],
})) {
  test(`each way of sharing ${kind} holds what it uses, and no more`, async () => {
    const builder = await withEverything();
    await goTo(builder, 'Game');
    await builder.getByLabel(kind, { exact: true }).check();
    for (const [way, text] of Object.entries(await everyWayOut(builder)))
      assert.deepEqual(
        SECRETS.filter((secret) => text.includes(secret)),
        used,
        way,
      );
    assert.equal(await builder.getByRole('link', { name: 'Pupil Surname' }).count(), used.length ? 1 : 0);
    if (kind !== 'Clicky') return;
    await builder.evaluate(() => void (window.print = () => {}));
    await button(builder, 'Print the cards').click();
    await builder.locator('.paper li').first().waitFor({ state: 'attached' });
    assert.deepEqual(
      (await builder.locator('.paper li').allTextContents()).map((text) => text.trim()),
      ['frontword', 'sun', ''],
    );
  });
}

test('a description from a file’s name is shown before sharing, and goes with its file; a track’s name is not shared', async () => {
  const builder = await withEverything();
  await choose(builder, 'Add your own track', { 'Surname sings.wav': sound() });
  await button(builder, 'Tap the beat').waitFor();
  await goTo(builder, 'Share');
  await field(builder, 'Descriptions from file names').getByText('Pupil Surname').click();
  await builder.getByText('Described as, from the file’s name').waitFor();
  await choose(builder, 'Add a sound to the front of card 3', { 'hello.wav': sound(90) });
  await button(builder, 'Play the sound on the front of card 3').waitFor();
  await button(builder, 'Remove the picture from the front of card 3').click();
  assert.doesNotMatch(String((await downloadPage(builder)).body), /Surname/);
  await field(builder, 'Descriptions from file names').getByText('hello').click();
  await builder.getByLabel('Described as').fill('A greeting');
  await goTo(builder, 'Share');
  assert.equal(await field(builder, 'Descriptions from file names').count(), 0);
});

test('a backup is named so, plays nothing, and opens whole, even of a game that cannot be shared yet', async () => {
  const builder = await withEverything();
  await field(builder, 'Title').fill('Week 3');
  await goTo(builder, 'Results');
  await builder.getByLabel('Paste what they sent').fill('A message');
  await goTo(builder, 'Cards');
  await choose(builder, 'Drop files', { 'more.json': '[{"en":"cow","es":"vaca"},{"en":"owl","es":"búho"}]' });
  await field(builder, 'Column 2').selectOption('Front');
  await builder.getByLabel('Paste a list').fill('not,added');
  await goTo(builder, 'Game');
  await builder.getByLabel('Time limit').fill('soon');
  await builder.getByLabel('Simon').check();
  const backup = await downloadBackup(builder);
  assert.equal(backup.name, 'Week 3 backup.html');
  await (await openFromDisk({ [backup.name]: backup.body })).getByText('do not hand it out').waitFor();

  const again = await reopen(backup);
  await again.getByLabel('Pairs').check();
  assert.equal(await again.getByLabel('Time limit').inputValue(), 'soon');
  await goTo(again, 'Cards');
  assert.equal(String(await rowsOf(again)), 'frontword,backword,sun,sol,🖼,');
  assert.equal(await again.locator('.cards img').getAttribute('title'), 'class 4b/Pupil_Surname.svg');
  assert.equal(await again.getByLabel('Paste a list').inputValue(), 'not,added');
  await button(again.getByRole('group', { name: 'more.json' }), 'Add 2 cards').click();
  assert.deepEqual((await rowsOf(again))[3], ['vaca', 'cow']);
  await goTo(again, 'Results');
  assert.equal(await again.getByLabel('Paste what they sent').inputValue(), 'A message');

  await drop(builder.getByText('Share it'), { [backup.name]: backup.body });
  await builder.getByRole('heading', { name: 'Choose a game' }).waitFor();
  await builder.getByRole('link', { name: 'My games' }).click();
  await builder.getByRole('heading', { name: 'My games' }).waitFor();
  assert.equal(await builder.locator('.games li').count(), 1);
});

test('a reopened file mends as its original does', async () => {
  const original = await openBuilder('Cards');
  const photos = ['red_fox', 'owl', 'bear', 'own', 'wolf'].map((name, index) => [
    `${name}.svg`,
    picture('red', 50 + index),
  ]);
  await choose(original, 'Drop files', Object.fromEntries(photos));
  await original.getByLabel('Described as, on the front of card 4').fill('My own words');
  for (const builder of [await reopen(await downloadPage(original)), original]) {
    await goTo(builder, 'Cards');
    await choose(builder, 'Drop files', { 'owl.wav': sound(), 'wolf.svg': photos[4][1] });
    await builder.getByText('Your cards have these already: wolf.svg').waitFor();
    await choose(builder, 'Add a picture to the front of card 4', { 'other.svg': picture('green') });
    await builder.getByTitle('other.svg').waitFor();
    await choose(builder, 'Add a picture to the front of card 5', { 'dog.svg': picture('blue') });
    await builder.getByTitle('dog.svg').waitFor();
    await pasteCards(builder, 'red_fox.svg,Fuchs\nbear,Bär');
    assert.equal(String(await rowsOf(builder)), '🖼🔊,,🖼,,🖼,,🖼,Fuchs,bear🖼,Bär');
    assert.deepEqual(
      await builder.getByLabel('Described as').evaluateAll((fields) => fields.map(({ value }) => value)),
      ['owl', 'My own words', 'dog', 'red fox'],
    );
  }
});
