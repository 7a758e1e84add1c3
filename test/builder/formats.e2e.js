// One game in each of the builder's formats. The fixtures are never made again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, dataIn, downloadPage, goTo, openWithStored, reopen } from '../support/builder.js';
import { matchCards, part } from '../support/e2e.js';
import { visit } from '../support/site.js';

const fixture = (path) => readFileSync(`test/fixtures/${path}`);
const GAME = dataIn({ body: fixture('game-file-1/week-3.html') });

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
  await part(await visit(result), 'challenge')
    .getByText('Ada')
    .waitFor();
});

for (const name of ['week-3.html', 'week-3.zip']) {
  test(`file 1 opens whole from ${name}`, async () => {
    const builder = await reopen({ name, body: fixture(`game-file-1/${name}`) });
    assert.deepEqual(dataIn(await downloadPage(builder)), GAME);
  });
}

test('saved games 1 open whole, with their results and the lists that were waiting', async () => {
  const builder = await openWithStored(JSON.parse(fixture('saved-games-1/database.json')));
  await builder.getByRole('link', { name: 'Week 3' }).click();
  await goTo(builder, 'Results');
  await builder.getByText('1 result, 67% on average').waitFor();
  await goTo(builder, 'Cards');
  for (const name of ['Your list', 'more.json']) await button(builder.getByRole('group', { name }), 'Discard').click();
  assert.deepEqual(dataIn(await downloadPage(builder)), GAME);
});
