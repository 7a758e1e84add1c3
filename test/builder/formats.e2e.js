// One game in each of the builder's formats. The fixtures are never made again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, downloadBackup, field, goTo, openWithStored, reopen } from '../support/builder.js';
import { matchCards, part } from '../support/e2e.js';
import { visit } from '../support/site.js';

const fixture = (path) => readFileSync(`test/fixtures/${path}`);
const jsonIn = (page) => JSON.parse(/<script type="application\/json".*?>(.*?)<\/script>/.exec(page)[1]);
const backupOf = async (builder) => jsonIn((await downloadBackup(builder)).body);
const withoutNames = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (/^(image|audio)Name$/.test(key) ? undefined : value)));

/** Its leaderboard was for results too. */
const OLD = jsonIn(fixture('game-file-1/week-3.html')).game;
const GAME = { ...OLD, handIn: true, settings: { ...OLD.settings, saveProgress: 'on' } };

test('link 1 plays its game, and the result that was handed in for it is still a challenge', async () => {
  const { game, result } = JSON.parse(fixture('game-link-1/links.json'));
  const page = await visit(game);
  await matchCards(page, { bear: 'Bär', '</script>': '007', dog: 'Hund' });
  assert.deepEqual(
    await page
      .locator('match-board')
      .evaluate((board) => [
        document.title,
        board.theme,
        board.rows,
        board.lang,
        board.matchLang,
        board.cards[0].note,
        board.style.cssText,
        board.querySelector('h1').innerText,
        board.querySelector('a').href,
      ]),
    [
      'Week 3',
      'retro',
      3,
      'de',
      'de',
      'It is brown.',
      '--game-accent: #9a3f12; --game-font: Georgia, serif;',
      'Animals',
      'https://example.org/prize',
    ],
  );
  await part(page, 'hand-in').waitFor();
  await page.locator('match-board[save-progress] ~ game-leaderboard').waitFor();
  await part(await visit(result), 'challenge')
    .getByText('Ada')
    .waitFor();
});

for (const name of ['week-3.html', 'week-3.zip']) {
  test(`file 1 opens whole from ${name}`, async () => {
    const builder = await reopen({ name, body: fixture(`game-file-1/${name}`) });
    assert.deepEqual((await backupOf(builder)).game, GAME);
  });
}

test('saved games 1 open whole, with their results and the lists that were waiting', async () => {
  const builder = await openWithStored(JSON.parse(fixture('saved-games-1/database.json')));
  await builder.getByRole('link', { name: 'Week 3' }).click();
  await goTo(builder, 'Results');
  await builder.getByText('1 result, 67% on average').waitFor();
  await goTo(builder, 'Cards');
  for (const name of ['Your list', 'more.json']) await button(builder.getByRole('group', { name }), 'Discard').click();
  assert.deepEqual(withoutNames((await backupOf(builder)).game), GAME);
});

test('a game in format 1 with no leaderboard stays as it was, and a description is taken for its file’s name', async () => {
  const cards = [{ front: { image: OLD.looks.logo, alt: 'Someone' } }, ...OLD.cards];
  const data = JSON.stringify({ format: 1, game: { ...OLD, cards, leaderboard: false } }).replaceAll('<', '\\u003c');
  const builder = await reopen({
    name: 'old.html',
    body: `<script type="application/json" id="playtag-game">${data}</script>`,
  });
  const { handIn, settings } = (await backupOf(builder)).game;
  assert.deepEqual([handIn, settings], [false, OLD.settings]);
  await field(builder, 'Descriptions from file names').getByText('Someone').waitFor();
});

test('link 2 plays its game, with a hand-in and no leaderboard', async () => {
  const page = await visit(JSON.parse(fixture('game-link-2/link.json')));
  await matchCards(page, { cat: 'Katze', dog: 'Hund', owl: 'Eule' });
  await button(page, 'Abgeben').waitFor();
  assert.equal(await page.locator('game-report[pass-grade="60"]:last-child').count(), 1);
});

test('file 2 opens whole', async () => {
  const body = fixture('game-file-2/week-4.html');
  assert.deepEqual((await backupOf(await reopen({ name: 'week-4.html', body }))).game, jsonIn(body).game);
});

for (const [format, open] of Object.entries({
  'backup 2 opens': () => reopen({ name: 'backup.html', body: fixture('game-backup-2/week-4.html') }),
  'saved games 2 open': async () => {
    const builder = await openWithStored(JSON.parse(fixture('saved-games-2/database.json')));
    await builder.getByRole('link', { name: 'Week 4' }).click();
    return builder;
  },
})) {
  test(`${format} whole, with chosen columns, results and the deck that they were for`, async () => {
    const builder = await open();
    await goTo(builder, 'Results');
    await field(builder, 'Most missed').getByText('cat – Katze').waitFor();
    const { game, handedIn } = await backupOf(builder);
    const kept = jsonIn(fixture('game-backup-2/week-4.html'));
    assert.deepEqual([game, handedIn], [kept.game, kept.handedIn]);
    await goTo(builder, 'Cards');
    for (const name of ['Your list', 'more.csv'])
      assert.equal(await field(builder.getByRole('group', { name }), 'Column 2').inputValue(), 'face');
  });
}
