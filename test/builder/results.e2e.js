import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeChallenge, encodeChallenge } from '../../lib/leaderboard/challenge/challenge.js';
import { button, copy, downloadPage, drop, field, goTo, openBuilder, pasteCards, saved } from '../support/builder.js';
import { matchCards, nameOf, part, winClicky, winPairs } from '../support/e2e.js';
import { openFromDisk, visit } from '../support/site.js';
import { asTable } from '../support/words.js';

const FOUR = { cat: 'gato', dog: 'perro', bird: 'pájaro', cow: 'vaca' };

async function handIn(game, name) {
  await part(game, 'name').fill(name);
  await part(game, 'share').click();
  return part(game, 'link').inputValue();
}

async function resultOf(link, name, miss = []) {
  const game = await visit(link);
  await matchCards(game, FOUR, { miss });
  return handIn(game, name);
}

async function homework(kind = 'Match') {
  const builder = await openBuilder();
  await builder.getByLabel(kind, { exact: true }).check();
  await pasteCards(builder, asTable(FOUR));
  return { builder, link: await copy(builder, 'link') };
}

async function marksFor(builder, text, count) {
  await goTo(builder, 'Results');
  await builder.getByLabel('Paste what they sent').fill(text);
  await builder.getByRole('heading', { name: `${count} result` }).waitFor();
  const rows = await builder.locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.replace(/\s+\d:\d\d\s+\d+$/, '').replace(/\s+/g, ' '));
}

async function altered(result, change) {
  const challenge = await decodeChallenge(result.split('playtag=')[1]);
  return `playtag=${await encodeChallenge({ ...challenge, ...change(challenge) })}`;
}

test('results are found in wrapped mail, filtered links and codes from a file; each counts once and stays', async () => {
  const { builder, link } = await homework();
  const [ada, ben] = [await resultOf(link, 'Ada', ['cat']), await resultOf(link, 'Ben', ['cat', 'dog'])];
  const file = await openFromDisk({ 'game.html': (await downloadPage(builder)).body });
  await matchCards(file, FOUR);
  const text = [
    `Here you go (${ada}).`,
    `https://filter.example/?url=${encodeURIComponent(ben)}&data=1`,
    `> ${(await handIn(file, 'Cem')).replace(/.{60}/g, '$&\n> ')}\n> Thanks\n> Cem`,
    ada,
    ada.slice(0, -30),
  ].join('\n');
  const marks = ['Ada 75%', 'Ben 50%', 'Cem 100%'];
  assert.deepEqual(await marksFor(builder, text, 3), marks);
  await builder.getByText(`The link on line ${text.split('\n').length} is cut off`).waitFor();
  assert.deepEqual(
    (await field(builder, 'Most missed').getByRole('listitem').allInnerTexts()).map((line) => line.replace('\n', ': ')),
    ['cat – gato: 2 of 3 games', 'dog – perro: 1 of 3 games'],
  );
  assert.doesNotMatch(String((await downloadPage(builder)).body), /Here you go/);
  await goTo(builder, 'Results');
  await saved(builder);
  await builder.reload();
  await builder.getByText('3 results, 75% on average').waitFor();
});

test('a copied, unfinished or foreign result is pointed out, and one from before a change is kept with a remark', async () => {
  const { builder, link } = await homework();
  const ada = await resultOf(link, 'Ada');
  const text = [
    ada,
    await altered(ada, () => ({ name: 'Ben' })),
    await altered(ada, ({ record }) => ({ name: 'Cem', record: { ...record, moves: record.moves.slice(0, 2) } })),
    await altered(ada, ({ record }) => ({ name: 'Dana', id: 'other', record: { ...record, deck: 'other' } })),
  ].join(' ');
  assert.deepEqual(await marksFor(builder, text, 2), [
    'Ada The very same game as Ben 100%',
    'Ben The very same game as Ada 100%',
  ]);
  await builder.getByText('from another game: Dana.').waitFor();
  await builder.getByText('do not make a finished game: Cem.').waitFor();

  await goTo(builder, 'Game');
  await builder.getByLabel('Questions at a time').fill('3');
  assert.deepEqual(await marksFor(builder, ada, 1), ['Ada Played with other settings than the game has now 100%']);
  await button(builder, 'Undo').click();
  await goTo(builder, 'Cards');
  await field(builder, 'Back of card 1').fill('el gato');
  assert.deepEqual(await marksFor(builder, ada, 1), ['Ada Played with other cards than the game has now 100%']);
});

test('messages with nothing between them, and a dropped chat, are read; what was missed outlasts a change of cards', async () => {
  const { builder, link } = await homework();
  const ada = await resultOf(link, 'Ada', ['cat']);
  const [ben, cem, dana] = await Promise.all(
    ['Ben', 'Cem', 'Dana'].map((name, index) =>
      altered(ada, ({ record }) => ({
        name,
        record: {
          ...record,
          durationMs: record.durationMs + index + 1,
          moves: record.moves.map(([atMs, move]) => [atMs + index + 1, move]),
        },
      })),
    ),
  );
  await marksFor(builder, `${ben}${cem}${ada}Here is mine`, 3);
  await drop(builder.getByText('Tell your pupils'), { 'chat.txt': `26/12/2026, 10:02 - Dana: ${dana}` });
  await builder.getByText('4 results').waitFor();
  await goTo(builder, 'Cards');
  await field(builder, 'Back of card 2').fill('el perro');
  await goTo(builder, 'Results');
  await field(builder, 'Most missed').getByText('4 of 4 games').waitFor();
});

test('pairs gives the cards that were seen and then missed', async () => {
  const { builder, link } = await homework('Pairs');
  const game = await visit(link);
  await part(game, 'card').first().waitFor();
  const cards = new Map();
  for (const card of await part(game, 'card').all()) {
    await card.click();
    cards.set(await nameOf(card), card);
    await card.click();
  }
  await game.evaluate(() => addEventListener('game-end', ({ detail }) => (window.missed = detail.missed)));
  for (const name of ['cat', 'perro']) await cards.get(name).click();
  await cards.get('cat').and(game.getByLabel('Face down')).waitFor();
  for (const name of Object.entries(FOUR).flat().reverse()) await cards.get(name).click();
  await part(game, 'again').waitFor();
  const expected = (await game.evaluate(() => window.missed)).map(({ text, match }) => `${text} – ${match.text}`);
  assert.ok(expected.includes('cat – gato'));
  assert.deepEqual(await marksFor(builder, await handIn(game, 'Ada'), 1), ['Ada 100%']);
  assert.deepEqual(await field(builder, 'Most missed').locator('bdi').allInnerTexts(), expected);
});

for (const [kind, win] of Object.entries({ Clicky: winClicky, Pairs: winPairs })) {
  test(`${kind} with its built-in deck is marked with no remark`, async () => {
    const builder = await openBuilder();
    await builder.getByLabel(kind, { exact: true }).check();
    const game = await visit(await copy(builder, 'link'));
    await win(game);
    assert.deepEqual(await marksFor(builder, await handIn(game, ''), 1), ['No name 100%']);
  });
}
