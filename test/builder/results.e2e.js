import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeChallenge } from '../../lib/leaderboard/challenge/challenge.js';
import { readResultCode } from '../../lib/report/hand-in/result-code.js';
import {
  button,
  copy,
  choose,
  downloadBackup,
  downloadPage,
  field,
  goTo,
  handIn,
  openBuilder,
  pasteCards,
  reopen,
  saved,
} from '../support/builder.js';
import { matchCards, nameOf, part, winClicky, winPairs } from '../support/e2e.js';
import { picture } from '../support/files.js';
import { openFromDisk, visit } from '../support/site.js';
import { asTable } from '../support/words.js';

const FOUR = { cat: 'gato', dog: 'perro', bird: 'pájaro', cow: 'vaca' };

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

const read = (text) => readResultCode(/PlaytagResult\w+/.exec(text)[0]);
const missedIn = async (builder) =>
  (await field(builder, 'Most missed').getByRole('listitem').allInnerTexts()).map((line) => line.replace('\n', ': '));

/** As a challenge link's code, which is how results came before, and which need not be a finished game. */
async function altered(text, change = () => {}) {
  const result = await read(text);
  return `playtag=${await encodeChallenge({ ...result, ...change(result) })}`;
}

test('results are found in wrapped mail, filtered links and codes from a file; each counts once and stays', async () => {
  const { builder, link } = await homework();
  const [ada, ben] = [await resultOf(link, 'Ada', ['cat']), await resultOf(link, 'Ben', ['cat', 'dog'])];
  const file = await openFromDisk({ 'game.html': (await downloadPage(builder)).body });
  await matchCards(file, FOUR);
  const text = [
    `Here you go (${ada}).`,
    `https://filter.example/?url=${encodeURIComponent(`${link}&${await altered(ben)}`)}&data=1`,
    `> ${(await handIn(file, 'Cem')).replace(/.{60}/g, '$&\n> ')}\n> Thanks\n> Cem`,
    ada,
    ada.slice(0, -30),
  ].join('\n');
  const marks = ['Ada 75%', 'Ben 50%', 'Cem 100%'];
  assert.deepEqual(await marksFor(builder, text, 3), marks);
  await builder.getByText(`1 result cut off or changed: line ${text.split('\n').length} (Ada, 75%).`).waitFor();
  assert.deepEqual(await missedIn(builder), ['cat – gato: 2 of 3 pupils', 'dog – perro: 1 of 3 pupils']);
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

test('a second try is the same pupil’s, and the better one counts', async () => {
  const { builder, link } = await homework();
  const tries = [
    await resultOf(link, 'ada', ['cat', 'dog']),
    await resultOf(link, 'Ada', ['cow']),
    await resultOf(link, 'Ben'),
  ];
  assert.deepEqual(await marksFor(builder, tries.join(''), 3), ['Ada Best of 2 tries 75%', 'Ben 100%']);
  await builder.getByText('3 results from 2 pupils, 88% on average').waitFor();
  await builder.getByText('Only each pupil’s best try counts').waitFor();
  assert.deepEqual(await missedIn(builder), ['cow – vaca: 1 of 2 pupils']);
});

test('what was missed outlasts mending, moving, undo, a reload and a backup, for a link and for a file', async () => {
  const { builder, link } = await homework();
  const ada = await resultOf(link, 'Ada', ['cat']);
  await goTo(builder, 'Cards');
  await choose(builder, 'Drop files', { 'cat.svg': picture('red') });
  await builder.getByText('Put 1 file').waitFor();
  const page = await downloadPage(builder);
  const file = await openFromDisk({ 'game.html': page.body });
  await matchCards(file, FOUR, { miss: ['cat'] });
  const ben = await handIn(file, 'Ben');
  await button(builder, 'Undo').click();

  async function mend(each) {
    await goTo(each, 'Cards');
    await field(each, 'Back of card 2').fill('el perro');
    await button(each, 'Remove card 1').click();
    await saved(each);
    await each.reload();
  }
  await mend(builder);
  for (const each of [builder, await reopen(await downloadBackup(builder))]) {
    await marksFor(each, `${ada} ${ben}`, 2);
    assert.deepEqual(await missedIn(each), ['cat – gato: 2 of 2 pupils']);
  }

  // This browser has seen only the file's cards.
  const elsewhere = await reopen(page);
  await mend(elsewhere);
  const [first] = await marksFor(elsewhere, `${ada} ${ben}`, 2);
  assert.match(first, /so what was missed is not known/);
  assert.deepEqual(await missedIn(elsewhere), ['cat – gato: 1 of 1 pupil']);
});

test('Clicky is shared without its backs, and is marked with no remark all the same', async () => {
  const { builder, link } = await homework('Clicky');
  const game = await visit(link);
  await winClicky(game);
  assert.deepEqual(await marksFor(builder, await handIn(game, 'Ada'), 1), ['Ada 100%']);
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
    assert.deepEqual(await marksFor(builder, await handIn(game, 'Ada'), 1), ['Ada 100%']);
  });
}
