// What a new game is for a pupil, with nothing changed by its author.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  copy,
  downloadPage,
  goTo,
  handIn,
  openBuilder,
  pasteCards,
  PHONE,
  previewOf,
} from '../support/builder.js';
import { matchCards, newPage, open, part, reaches } from '../support/e2e.js';
import { clipboardOf, openFromDisk, visit } from '../support/site.js';
import { asTable } from '../support/words.js';

const FOUR = { cat: 'gato', dog: 'perro', bird: 'pájaro', cow: 'vaca' };
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

async function homework(options) {
  const builder = await openBuilder('Game', options);
  await builder.getByLabel('Match').check();
  await builder.getByLabel('Grade to pass').fill('80');
  await pasteCards(builder, asTable(FOUR));
  return builder;
}

/** A finger could press it, with no scrolling. */
const isInView = (control) =>
  control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

for (const [way, openGame] of Object.entries({
  link: async (builder) => visit(await copy(builder, 'link'), PHONE),
  'link on a phone that lies on its side': async (builder) => visit(await copy(builder, 'link'), SIDEWAYS),
  file: async (builder) => openFromDisk({ 'game.html': (await downloadPage(builder)).body }, 'game.html', PHONE),
  snippet: async (builder) => open(`<base href="/dist/">${await copy(builder, 'snippet')}`),
})) {
  test(`a ${way} outlasts a reload halfway and at its end, where it has one name field and Hand in`, async () => {
    const builder = await homework();
    const game = await openGame(builder);
    await matchCards(game, FOUR, { miss: Object.keys(FOUR), moves: 1 });
    await matchCards(game, FOUR, { moves: 2 });
    await game.reload();
    await reaches(game, 'paused');
    await button(game, 'Resume').last().click();
    await matchCards(game, FOUR);
    await game.reload();
    await part(game, 'hand-in').waitFor();
    await game.getByText('80%').first().waitFor();
    assert.equal(await game.getByRole('textbox').count(), 1);
    assert.deepEqual(await Promise.all(['pupil', 'hand-in'].map((name) => isInView(part(game, name)))), [true, true]);
    await goTo(builder, 'Results');
    await builder.getByLabel('Paste what they sent').fill(await handIn(game, 'Ada'));
    await builder.getByText('1 result, 75% on average').waitFor();
  });
}

test('once a pupil has handed in, the next one on that device starts clean', async () => {
  const link = await copy(await homework(), 'link');
  const first = await visit(link);
  await matchCards(first, FOUR);
  await handIn(first, 'Ada');
  const second = await newPage({}, first.context());
  await second.goto(link);
  await reaches(second, 'ready');
  await matchCards(second, FOUR, { miss: ['cat'] });
  assert.equal(await part(second, 'pupil').inputValue(), '');
  assert.match(await handIn(second, 'Ben'), /^Ben, 75%: /);
});

test('Hand in is in view in full screen', async () => {
  const builder = await homework();
  await goTo(builder, 'Game');
  await builder.getByText('More options').click();
  await builder.getByLabel('Add a full-screen button').check();
  const game = await visit(await copy(builder, 'link'), PHONE);
  await part(game, 'fullscreen').click();
  await game.waitForFunction(() => document.fullscreenElement);
  await matchCards(game, FOUR, { miss: ['cat'] });
  await part(game, 'hand-in').waitFor();
  assert.ok(await isInView(part(game, 'hand-in')));
});

test('the preview hands in and stores nothing, and the switch takes Hand in away', async () => {
  const builder = await homework();
  await previewOf(builder).getByLabel('perro').waitFor();
  await matchCards(previewOf(builder), FOUR);
  assert.match(await handIn(previewOf(builder), 'Ada'), /PlaytagResult/);
  assert.deepEqual(await builder.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]), []);
  await goTo(builder, 'Game');
  await builder.getByLabel('Let pupils hand in').uncheck();
  await part(previewOf(builder), 'result-code').waitFor({ state: 'detached' });
  assert.doesNotMatch(await copy(builder, 'snippet'), /game-report/);
  await goTo(builder, 'Results');
  await builder.getByText('turn on “Let pupils hand in”').waitFor();
});

test('a German browser’s game is in German, and so is the instruction, which names the button that there is', async () => {
  const builder = await homework({ locale: 'de-AT' });
  const game = await visit(await copy(builder, 'link'));
  await matchCards(game, FOUR);
  await button(game, 'Noch einmal').waitFor();
  const name = (await part(game, 'hand-in').innerText()).trim();
  await goTo(builder, 'Results');
  await button(builder, 'Copy the instruction').click();
  await button(builder, 'Copied').waitFor();
  const instruction = await clipboardOf(builder);
  assert.equal(instruction, await builder.locator('blockquote[lang=de]').innerText());
  assert.deepEqual([instruction.includes(name), /Hand in|\byour\b/.test(instruction)], [true, false]);
});
