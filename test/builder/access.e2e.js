import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  copy,
  field,
  goTo,
  handIn,
  openBuilder,
  pasteCards,
  previewOf,
  sound,
} from '../support/builder.js';
import { matchCards } from '../support/e2e.js';
import { picture, track } from '../support/files.js';
import { assertSound, clipboardOf, visit } from '../support/site.js';
import { asTable, WORDS } from '../support/words.js';

const TWO = { cat: 'gato', dog: 'perro' };

async function unfold(builder) {
  for (const summary of await builder.locator('summary').all()) await summary.click();
}

for (const [width, colorScheme] of [
  [320, 'light'],
  [1200, 'dark'],
]) {
  test(`every step passes axe and fits ${width} px in ${colorScheme}`, async () => {
    const options = { viewport: { width, height: 700 }, colorScheme };
    const builder = await openBuilder('Game', options);
    await field(builder, 'Title').fill('Donaudampfschifffahrtsgesellschaftskapitän');
    await builder.getByLabel('Match').check();
    await unfold(builder);
    await assertSound(builder);

    await pasteCards(builder, asTable(TWO));
    const game = await visit(await copy(builder, 'link'), options);
    await unfold(builder);
    await assertSound(builder);
    await matchCards(game, TWO, { miss: ['cat'] });
    await goTo(builder, 'Results');
    await builder.getByLabel('Paste what they sent').fill(`${await handIn(game, 'Ada')} playtag=1cut`);
    await builder.getByText('Most missed').waitFor();
    await assertSound(builder);

    await pasteCards(builder, `${asTable(WORDS)}\n${asTable(WORDS)}\ngone.png\tweg`);
    await choose(builder, 'Drop files', {
      'cat.svg': picture('red'),
      'fox.wav': sound(),
      'cut.svg': '<svg',
      'more.csv': 'A title\na,b,c,d\ne,f,g,h\ni,j\nk,l,m,n',
    });
    await button(builder, 'Move, swap or add a note to card 1').click();
    await field(builder, 'Front of card 2').fill('');
    await builder.getByText('cut.svg is damaged').waitFor();
    await assertSound(builder);
    await goTo(builder, 'Share');
    await assertSound(builder);

    await goTo(builder, 'Looks');
    await unfold(builder);
    await choose(builder, 'Add a logo', { 'logo.svg': picture('red') });
    await choose(builder, 'Add your own track', { 'drums.wav': track({ bpm: 120, seconds: 12 }) });
    await button(builder, 'Tap the beat').waitFor();
    await assertSound(builder);

    await builder.getByText('My games').click();
    await button(builder, /^Duplicate/).click();
    await button(builder, /^Delete .*copy/).click();
    await unfold(builder);
    await assertSound(builder);
  });
}

test('a game is made and its link copied with the keyboard alone', async () => {
  const builder = await visit('builder.html');
  const { keyboard } = builder;
  async function tabTo(target) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      assert.ok(presses < 40, `${target} is out of reach`);
      await keyboard.press('Tab');
    }
  }
  async function press(target) {
    await tabTo(target);
    await keyboard.press('Enter');
  }
  await tabTo(builder.getByRole('radio', { name: 'Pairs' }));
  await keyboard.press('ArrowRight');
  await press(builder.getByText('Next: Cards'));
  await builder.locator('h2:focus', { hasText: 'Add your cards' }).waitFor();
  await tabTo(builder.getByLabel('Paste a list'));
  await keyboard.type('cat, gato\nwrong, card\ndog, perro');
  await press(button(builder, 'Add 3 cards'));
  await tabTo(builder.getByLabel('Add a picture to the front of card 1'));
  await press(button(builder, 'Remove card 2'));
  await button(builder, 'Remove card 2').and(builder.locator(':focus')).waitFor();
  await press(builder.getByText('Next: Looks'));
  await press(builder.getByText('Next: Share'));
  await press(button(builder, 'Copy the link'));
  await button(builder, 'Copied').waitFor();
  const game = await visit(await clipboardOf(builder));
  await matchCards(game, TWO);
  assert.equal(await game.locator('match-board').evaluate(({ stats }) => stats.firstTry), 2);
});

test('the preview stays in view, has a phone’s and a projector’s size, and keeps its game through a change of looks', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, asTable(WORDS));
  await previewOf(builder).getByLabel('card 12 of 12').click();
  await builder.getByText('Next: Looks').scrollIntoViewIfNeeded();
  const { y, height } = await builder.locator('iframe').boundingBox();
  assert.ok(y >= 0 && y + height <= builder.viewportSize().height);
  await goTo(builder, 'Looks');
  await builder.getByLabel('Arcade').check();
  const board = previewOf(builder).locator('memory-grid[theme=retro]');
  assert.deepEqual(await board.evaluate(({ phase }) => [phase, innerWidth]), ['playing', 375]);
  await button(builder, 'Projector').click();
  assert.equal(await board.evaluate(() => innerWidth), 1280);
});

test('Looks sets tokens, and its card colour follows the background until it is chosen', async () => {
  const builder = await openBuilder('Looks');
  await builder.getByText('Your own colours').click();
  await builder.getByLabel('Background').fill('#101010');
  await builder.getByLabel('Corners').selectOption('Square');
  await previewOf(builder).locator('[style*="--game-radius: 0px"]').first().waitFor();
  assert.match(await builder.getByLabel('Card colour').inputValue(), /^#[23].[23].[34].$/);
  await builder.getByLabel('Card colour').fill('#ffeedd');
  await previewOf(builder).locator('[style*="--game-card-face: #ffeedd"]').first().waitFor();
  const front = previewOf(builder).locator('[part=front]').first();
  assert.deepEqual(
    await front.evaluate((each) => [getComputedStyle(each).backgroundColor, getComputedStyle(each).borderRadius]),
    ['rgb(255, 238, 221)', '0px'],
  );
});

test('on a phone the preview opens from its bar, and closes', async () => {
  const builder = await openBuilder('Game', { viewport: { width: 320, height: 600 }, hasTouch: true });
  await button(builder, 'Try it').tap();
  await previewOf(builder).getByLabel('card 1 of 16').tap();
  await previewOf(builder).locator(':state(playing)').waitFor();
  await assertSound(builder);
  await button(builder, 'Back to editing').tap();
  await builder.getByLabel('Simon').tap();
  await previewOf(builder).locator('simon-board').waitFor();
});
