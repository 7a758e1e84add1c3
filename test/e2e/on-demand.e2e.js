// What few pages use loads on demand. Each part is met cold here, in a game's own entry.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, part, publish, reaches, script, TAGS, winClicky } from '../support/e2e.js';

const CLICKY = (attributes, children = '') =>
  `${script('clicky-deck')}<clicky-deck id="g" ${attributes}>${children}</clicky-deck>`;
const gameOf = (page) => page.locator('#g');

/** Opens a page whose first request for a part is held. `release()` lets it through, and `fail()` answers it with a 503. */
async function openHolding(file, markup) {
  const page = await newPage();
  const held = new Promise((resolve) => page.route(`**/parts/${file}`, resolve, { times: 1 }));
  await page.goto(publish(markup), { waitUntil: 'commit' });
  const answer = async (how) => {
    const route = await held;
    await Promise.all([page.waitForResponse(route.request().url()), how(route)]);
  };
  return {
    page,
    held,
    release: () => answer((route) => route.continue()),
    fail: () => answer((route) => route.fulfill({ status: 503 })),
  };
}

async function partsAskedBy(markup) {
  const page = await newPage();
  const parts = [];
  page.on('request', (request) => parts.push(...(/parts\/(.*)\.js/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(publish(markup));
  await reaches(page, 'ready');
  await page.waitForLoadState('networkidle');
  return parts;
}

const saved = (page) => page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes(':save:')));

test('a game as it comes, and one with a plain list or plain cards, asks for no part but flash cards’ progress', async () => {
  const list = '<dl><dt><img src="data:image/gif,a" alt="a"><dd><span lang="es">uno</span><dt>b<dd>dos</dl>';
  const cards = '<script>g.cards = ["a", { text: "b", match: "c" }]</script>';
  for (const markup of [CLICKY('', list), CLICKY('') + cards]) assert.deepEqual(await partsAskedBy(markup), [], markup);
  for (const tag of TAGS) {
    const needed = tag === 'flash-deck' ? ['progress'] : [];
    assert.deepEqual(await partsAskedBy(`${script(tag)}<${tag}></${tag}>`), needed, tag);
  }
});

for (const [file, markup, shown] of [
  ['built-in.js', CLICKY('deck="xmas" card-count="24"'), '🎅'],
  ['formatting.js', CLICKY('', '<ul><li>H<sub>2</sub>O<li>salt</ul>'), 'H2O'],
  ['formatting.js', `${CLICKY('')}<script>g.cards = [{ html: '2<sup>3</sup>' }, 'b']</script>`, '23'],
  ['names.js', `${CLICKY('')}<script>g.cards = [{ word: 'sun' }, { word: 'moon' }]</script>`, 'moon'],
  ['rows.js', `${CLICKY('')}<script>g.cards = [['sun', 'sol'], ['sea', 'mar']]</script>`, 'sea'],
  ['turns.js', `${script('memory-grid')}<memory-grid players="Ada,Ben"></memory-grid>`, 'Ben: 0'],
  ['keeper.js', `<form>${CLICKY('name="n"', '<ul><li>a<li>bee</ul>')}</form>`, 'bee'],
]) {
  test(`a game that needs ${file} for "${shown}" offers Try again without it, and then plays`, async () => {
    const { page, fail } = await openHolding(file, markup);
    await fail();
    await part(page, 'retry').click();
    await reaches(page, 'ready');
    await part(page, 'frame').getByText(shown, { exact: true }).waitFor();
  });
}

test('a required game holds its form back while its code is on the way, and without it', async () => {
  const { page, held, fail } = await openHolding(
    'keeper.js',
    `<form>${CLICKY('name="n" required card-count="2"')}</form>`,
  );
  const isValid = () => page.locator('form').evaluate((form) => form.checkValidity());
  await held;
  assert.equal(await isValid(), false);
  await fail();
  await reaches(page, 'error');
  assert.equal(await isValid(), false);
  await part(page, 'retry').click();
  await winClicky(page);
  assert.equal(await isValid(), true);
});

test('a name that is given after the end gets that result, and the game stays', async () => {
  const page = await newPage();
  await page.goto(publish(`<form>${CLICKY('card-count="2"')}</form>`));
  await winClicky(page);
  await gameOf(page).evaluate((game) => (game.name = 'late'));
  await page.waitForFunction(() => new FormData(document.forms[0]).get('late')?.includes('"won"'));
  assert.equal(await gameOf(page).evaluate(({ phase }) => phase), 'won');
});

for (const [what, play, phase] of [
  ['a move', (page) => part(page, 'card').first().click(), 'paused'],
  ['a win', winClicky, 'won'],
]) {
  test(`a first visit does not wait for saving, and ${what} before that has come is saved`, async () => {
    const { page, release } = await openHolding('keeper.js', CLICKY('save-progress card-count="2"'));
    await play(page);
    await release();
    await saved(page);
    await page.reload();
    await reaches(page, phase);
  });
}

test('saving that failed to load is asked for again at the next move', async () => {
  const { page, fail } = await openHolding('keeper.js', CLICKY('save-progress'));
  await fail();
  await part(page, 'card').first().click();
  await saved(page);
  await page.reload();
  await reaches(page, 'paused');
});

test('a saved game is not played over while saving cannot load', async () => {
  const page = await newPage();
  await page.goto(publish(CLICKY('save-progress')));
  await part(page, 'card').first().click();
  await saved(page);
  await page.route('**/parts/keeper.js', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.reload();
  await reaches(page, 'error');
  assert.equal(await part(page, 'card').count(), 0);
  await part(page, 'retry').click();
  await reaches(page, 'paused');
  assert.equal(await gameOf(page).evaluate(({ score }) => score), 1);
});

const COUNT_TONES = `<script>window.tones = 0; const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };</script>`;

test('a press that comes before the instrument is heard when it does', async () => {
  const { page, release } = await openHolding('instrument.js', COUNT_TONES + CLICKY(''));
  await part(page, 'card').first().click();
  assert.equal(await page.evaluate('tones'), 0);
  await release();
  await page.waitForFunction('tones === 2');
});

test('a game plays without the instrument, and the next press asks for it again', async () => {
  const { page, fail } = await openHolding('instrument.js', COUNT_TONES + CLICKY(''));
  await part(page, 'card').first().click();
  await fail();
  assert.equal(await gameOf(page).evaluate(({ score }) => score), 1);
  await part(page, 'card').last().click();
  await page.waitForFunction('tones > 0');
});

test('a themed game is not seen in other colours first', async () => {
  // The wait has a limit, which must not run out on a slow machine.
  const still = `<script>const sheet = new CSSStyleSheet(); sheet.replaceSync('* { animation-play-state: paused !important }');
    customElements.whenDefined('clicky-deck').then(() => g.shadowRoot.adoptedStyleSheets.push(sheet))</script>`;
  const { page, held, release } = await openHolding('xmas.js', CLICKY('theme="xmas"') + still);
  await held;
  const firstLook = () =>
    part(page, 'frame').evaluate((frame) => [
      getComputedStyle(frame.parentElement).opacity,
      getComputedStyle(frame).colorScheme,
    ]);
  assert.equal((await firstLook())[0], '0');
  await release();
  await page.locator('.dressing').waitFor({ state: 'detached' });
  assert.deepEqual(await firstLook(), ['1', 'dark']);
});

test('a game keeps its theme until the next has come, and asks for no other', async () => {
  const { page, held, release } = await openHolding('neon.js', CLICKY('theme="chalk"'));
  await page.locator('.chalk:not(.dressing)').waitFor();
  await page.evaluate(() => (document.querySelector('clicky-deck').theme = 'neon'));
  await held;
  assert.equal(await page.locator('.chalk:not(.dressing)').count(), 1);
  await release();
  await page.locator('.neon').waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(
    fetched.flatMap((name) => /parts\/(.*)/.exec(name)?.[1] ?? []),
    ['chalk.js', 'neon.js'],
  );
});
