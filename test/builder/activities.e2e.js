// Spell and flash cards in the builder, alone and as activities of one game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import {
  button,
  copy,
  dataIn,
  download,
  downloadPage,
  field,
  goTo,
  handIn,
  openBuilder,
  pasteCards,
  PHONE,
  previewOf,
  rateCards,
  reopen,
  saved,
  showMyGames,
  spellCards,
} from '../support/builder.js';
import { matchCards, newPage, open, part, publish, reaches } from '../support/e2e.js';
import { frameOf, platformPage } from '../support/platform.js';
import { assertSound, clipboardOf, openFromDisk, visit } from '../support/site.js';
import { asTable } from '../support/words.js';

const THREE = { get: 'receive', isle: 'island', beat: 'rhythm' };
const BACKWARD = { receive: 'get', island: 'isle', rhythm: 'beat' };

const kind = (builder, name) => builder.getByRole('radio', { name });
const offered = (page) => page.locator('.chooser button').allInnerTexts();
const rowsIn = (builder, table) =>
  field(builder, table)
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [0, 1].map((at) => cells[at].innerText).join(': ')));

async function gameOf(main, others = [], options = {}) {
  const builder = await openBuilder('Game', options);
  await field(builder, 'Title').fill('Week 5');
  await pasteCards(builder, asTable(THREE));
  await goTo(builder, 'Game');
  await kind(builder, main).check();
  await builder.getByText('More options').click();
  await field(builder, 'The same game for everyone').fill('fixed');
  for (const name of others) await builder.getByLabel(`Also as ${name}`).check();
  return builder;
}

async function packagedPage(builder) {
  await goTo(builder, 'Share');
  const zip = await download(builder, 'Download the SCORM package');
  return { zip, body: Buffer.from(unzipSync(zip.body)['index.html']).toString() };
}

async function launch(page) {
  const platform = await newPage();
  await platform.goto(platformPage(frameOf(publish(page))));
  return platform;
}

test('spell plays with its settings in the preview, a link, a file, a snippet and a package', async () => {
  const builder = await gameOf('Spell');
  await field(builder, 'Which way round').selectOption('Ask the back');
  await field(builder, 'Marking').selectOption('exact');
  await previewOf(builder).locator('[marking=exact]').waitFor();
  const platform = await launch((await packagedPage(builder)).body);
  for (const game of [
    previewOf(builder),
    await visit(await copy(builder, 'link'), PHONE),
    await openFromDisk({ 'game.html': (await downloadPage(builder)).body }),
    await open(`<base href="/dist/">${await copy(builder, 'snippet')}`),
    platform.frameLocator('iframe'),
  ]) {
    await spellCards(game, BACKWARD, { island: 'Isle' });
    await game.getByText('67%').first().waitFor();
  }
  await platform.waitForFunction(() => window.stored.core.score.raw === '67');
});

test('a list with one side is called a spelling list, has a language, and prints each word once', async () => {
  const builder = await openBuilder();
  await kind(builder, 'Spell').check();
  await pasteCards(builder, Object.values(THREE).join('\n'));
  await builder.getByText('this is a spelling list').waitFor();
  await field(builder, 'Fronts are in').selectOption('French');
  assert.match(await copy(builder, 'snippet'), /<spell-pad [^>]*face-lang="fr"/);
  await builder.evaluate(() => void (window.print = () => (window.printed = true)));
  await button(builder, 'Print the cards').click();
  await builder.waitForFunction(() => window.printed);
  assert.deepEqual(await builder.locator('.paper span').allTextContents(), Object.values(THREE));
});

test('flash cards share no leaderboard and no pass mark, which are kept for another game', async () => {
  const builder = await gameOf('Match');
  await builder.getByLabel('Grade to pass').fill('80');
  await builder.getByRole('checkbox', { name: 'Leaderboard' }).check();
  await kind(builder, 'Flash cards').check();
  await builder.getByText('no leaderboard and no pass mark').waitFor();
  assert.equal(await builder.getByLabel(/Grade to pass|Leaderboard/).count(), 0);
  const file = await downloadPage(builder);
  assert.deepEqual([dataIn(file).leaderboard, dataIn(file).passGrade], [false, '']);
  assert.doesNotMatch(await copy(builder, 'snippet'), /leaderboard|pass-grade/);

  const fromDisk = await openFromDisk({ 'game.html': file.body });
  await rateCards(fromDisk, 3);
  await part(fromDisk, 'hand-in').waitFor();
  const platform = await launch((await packagedPage(builder)).body);
  await rateCards(platform.frameLocator('iframe'), 3);
  await platform.waitForFunction(() => window.stored.core.lesson_status === 'completed');

  await goTo(builder, 'Game');
  await kind(builder, 'Match').check();
  assert.equal(await builder.getByLabel('Grade to pass').inputValue(), '80');
});

for (const [way, openGame] of Object.entries({
  link: async (builder) => visit(await copy(builder, 'link'), PHONE),
  file: async (builder) => openFromDisk({ 'game.html': (await downloadPage(builder)).body }, 'game.html', PHONE),
})) {
  test(`a ${way} offers activities, each keeps its place through another and a reload, and Back leads to the choice`, async () => {
    const builder = await gameOf('Match', ['Spell', 'Flash cards']);
    const options = builder.getByRole('group', { name: 'Options for Spell' });
    await options.getByText('Options for Spell').click();
    await field(options, 'Which way round').selectOption('Ask the back');
    const game = await openGame(builder);
    await game.getByRole('heading', { name: 'Week 5' }).waitFor();
    assert.deepEqual(await offered(game), ['Flash cards', 'Match', 'Spell']);

    await button(game, 'Match').tap();
    await matchCards(game, THREE, { miss: Object.keys(THREE), moves: 1 });
    await button(game, 'Activities').tap();
    await button(game, 'Spell').tap();
    await spellCards(game, BACKWARD);
    await game.reload();
    await reaches(game, 'won', 'spell-pad');
    assert.equal(await game.title(), 'Spell – Week 5');
    assert.match(await handIn(game, 'Ada'), /^Ada, 100%/);

    await game.goBack();
    await button(game, 'Match').tap();
    await button(game, 'Resume').last().tap();
    await matchCards(game, THREE);
    assert.match(await handIn(game, 'Ada'), /^Ada, 67%/);
    await button(game, 'Activities').tap();
    await game.reload();
    await button(game, 'Flash cards').waitFor();
  });
}

test('the choice works by the keyboard alone, and passes axe in each theme', async () => {
  const builder = await gameOf('Match', ['Flash cards']);
  const game = await visit(await copy(builder, 'link'), { viewport: PHONE.viewport });
  await button(game, 'Flash cards').waitFor();
  await assertSound(game);
  await game.keyboard.press('Tab');
  await game.keyboard.press('Enter');
  await part(game, 'reveal').waitFor();
  await game.locator('flash-deck:focus-within').waitFor();
  await game.keyboard.press('Space');
  await part(game, 'rate-easy').waitFor();
  await button(game, 'Activities').press('Enter');
  await button(game, 'Flash cards').and(game.locator(':focus')).waitFor();
  assert.deepEqual(game.strays, []);
  await assertSound(builder);

  const surfaces = new Set();
  for (const theme of ['Light', 'Dark', 'Arcade', 'Christmas', 'Chalkboard', 'Neon', 'High contrast']) {
    await goTo(builder, 'Looks');
    await kind(builder, theme).check();
    const themed = await visit(await copy(builder, 'link'));
    surfaces.add(await themed.locator('.chooser').evaluate((chooser) => getComputedStyle(chooser).backgroundColor));
    await assertSound(themed);
    await themed.close();
  }
  assert.equal(surfaces.size, 7);
});

test('the choice is in the game’s language and direction, also in a file that has no network', async () => {
  const builder = await gameOf('Spell', ['Match'], { locale: 'fa' });
  const game = await openFromDisk({ 'game.html': (await downloadPage(builder)).body });
  await game.locator('[lang=fa][dir=rtl]').getByText('یک فعالیت انتخاب کن').waitFor();
  const [name] = await offered(game);
  await button(game, name).click();
  await game.getByRole('group', { name, exact: true }).waitFor();
  await button(game, 'فعالیت‌ها').waitFor();
});

test('the preview offers the choice, and stays in an activity while the looks change', async () => {
  const builder = await gameOf('Match', ['Spell']);
  await button(previewOf(builder), 'Spell').click();
  await goTo(builder, 'Looks');
  await kind(builder, 'Neon').check();
  await previewOf(builder).locator('spell-pad[theme=neon]').waitFor();
  await goTo(builder, 'Game');
  await builder.getByLabel('Also as Spell').uncheck();
  await previewOf(builder).locator('match-board').waitFor();
  assert.equal(await button(previewOf(builder), 'Activities').count(), 0);
  await button(builder, 'Undo').click();
  await builder.getByText('Undid a change to the activities.').waitFor();
});

test('a friend’s challenge opens its own activity, and flash cards beside it have no leaderboard', async () => {
  const builder = await gameOf('Match', ['Spell', 'Flash cards']);
  await builder.getByRole('checkbox', { name: 'Leaderboard' }).check();
  const game = await visit(await copy(builder, 'link'));
  await button(game, 'Spell').click();
  await spellCards(game, THREE);
  await button(game, 'Challenge a friend').click();
  await game.getByText('Link copied.').waitFor();

  const friend = await visit(/http\S+/.exec(await clipboardOf(game))[0]);
  await friend.locator('spell-pad').getByText('Can you beat').first().waitFor();
  await button(friend, 'Activities').click();
  await button(friend, 'Flash cards').click();
  await friend.reload();
  await rateCards(friend, 3);
  await part(friend, 'hand-in').waitFor();
  assert.equal(await friend.locator('.signpost').isVisible(), false);
  assert.equal(await friend.evaluate(() => document.documentElement.scrollHeight), friend.viewportSize().height);
});

test('a package and a snippet hold only the main activity, and say so; a file and a reload keep them all', async () => {
  const builder = await gameOf('Spell', ['Flash cards']);
  await saved(builder);
  await builder.reload();
  const { zip, body } = await packagedPage(builder);
  assert.deepEqual([dataIn({ body }).activities, Object.keys(dataIn({ body }).rules)], [undefined, ['spell-pad']]);
  assert.doesNotMatch(await copy(builder, 'snippet'), /flash-deck/);
  assert.equal(await builder.getByText('It holds only Spell, and not the other activities.').count(), 2);
  assert.equal(await (await reopen(zip)).getByLabel('Also as Flash cards').isChecked(), false);
  assert.equal(await (await reopen(await downloadPage(builder))).getByLabel('Also as Flash cards').isChecked(), true);
  await showMyGames(builder);
  await builder.getByText('Spell, Flash cards · 3 cards').waitFor();
});

test('results are kept apart by activity, and what was typed is shown as text, on the page and in the CSV', async () => {
  const builder = await gameOf('Match', ['Spell', 'Flash cards']);
  const link = await copy(builder, 'link');
  const markup = '<img src=x onerror=alert(1)>';
  const codes = [];
  for (const [name, activity, play] of [
    ['Ada', 'Spell', (game) => spellCards(game, THREE, { get: 'recieve' })],
    ['Ben', 'Spell', (game) => spellCards(game, THREE, { get: 'recieve', isle: markup, beat: '=1+1' })],
    ['Ada', 'Match', (game) => matchCards(game, THREE)],
    ['Ada', 'Flash cards', (game) => rateCards(game, 3)],
  ]) {
    const game = await visit(link);
    await button(game, activity).click();
    await play(game);
    codes.push(await handIn(game, name));
    await game.close();
  }
  await goTo(builder, 'Results');
  await builder.getByLabel('Paste what they sent').fill(codes.join('\n'));
  await builder.getByText('4 results in 3 activities').waitFor();
  assert.deepEqual(await builder.locator('.activity-results h3').allInnerTexts(), [
    'Match: 1 result, 100% on average',
    'Spell: 2 results, 34% on average',
    'Flash cards: 1 result',
  ]);
  assert.deepEqual(await rowsIn(builder, 'Results of Spell'), ['Ada: 67%', 'Ben: 0%']);
  assert.deepEqual(await rowsIn(builder, 'Results of Flash cards'), ['Ada: 1 time']);
  assert.deepEqual((await field(builder, 'What was typed').allInnerTexts()).sort(), [
    `${markup}, 1 pupil`,
    '=1+1, 1 pupil',
    'recieve, 2 pupils',
  ]);
  await assertSound(builder);

  const [, match, ada, ben, flash] = (await download(builder, 'Download as CSV')).body.toString().split('\r\n');
  assert.match(match, /^Ada,100,.*,Match,$/);
  assert.match(ada, /^Ada,67,\d+,\d+,get – receive,,1,Spell,get – receive: recieve$/);
  assert.ok(ben.includes(`isle – island: ${markup}`) && ben.includes('beat – rhythm: =1+1'), ben);
  assert.match(flash, /^Ada,Finished,\d+,3,,,1,Flash cards,$/);
});

test('link 2 with activities plays each with its own settings, and its file opens whole', async () => {
  const game = await visit(JSON.parse(readFileSync('test/fixtures/game-activities-2/link.json')));
  await game.getByText('Wähle eine Übung').waitFor();
  assert.deepEqual(await offered(game), ['Lernkarten', 'Zuordnen', 'Richtig schreiben']);
  await button(game, 'Richtig schreiben').click();
  await spellCards(game, { Katze: 'cat', Hund: 'dog', Eule: 'owl' });
  await button(game, 'Übungen').click();
  await button(game, 'Lernkarten').click();
  await game.locator('flash-deck[new-per-day="2"]').waitFor();

  const file = { name: 'week-5.html', body: readFileSync('test/fixtures/game-activities-2/week-5.html') };
  assert.deepEqual(dataIn(await downloadPage(await reopen(file))), dataIn(file));
});
