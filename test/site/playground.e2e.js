import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { matchCards, open, part, reaches, server } from '../support/e2e.js';
import { assertSound, clipboardOf, visit } from '../support/site.js';

const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap((each) => each.declarations);

async function playgroundOf(tag, query = {}) {
  const page = await visit(`elements/${tag}.html?${new URLSearchParams(query)}`);
  const frame = page.frameLocator('iframe');
  const live = frame.locator(tag);
  await live.waitFor({ state: 'attached' });
  const control = (name) => page.locator(`.playground [name="${name}"]`);
  const attributes = () =>
    live.evaluate((element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));
  return { page, frame, live, control, attributes, code: page.locator('.playground .code pre') };
}

for (const { tagName, attributes: declared } of ELEMENTS) {
  test(`${tagName} has a control for each attribute, and offers each theme`, async () => {
    const { page, control } = await playgroundOf(tagName);
    const names = await page.locator('.playground [name]').evaluateAll((fields) => fields.map(({ name }) => name));
    assert.deepEqual(
      declared.filter(({ name }) => !names.includes(name)),
      [],
    );
    const themes = declared.find(({ name }) => name === 'theme').allowed.split(', ');
    assert.deepEqual(await control('theme').locator('option').allTextContents(), ['auto', ...themes]);
  });
}

test('settings reach the element, the HTML and the address, which brings them back', async () => {
  const { page, live, control, attributes, code } = await playgroundOf('memory-grid');
  await control('pairs').fill('3');
  await control('numbered').check();
  await control('deck').selectOption('food');
  await page.getByLabel('Theme', { exact: true }).selectOption('retro');
  await page.getByLabel('Language', { exact: true }).selectOption('Arabic');
  await page.getByRole('radio', { name: 'Projector' }).check();
  const expected = { theme: 'retro', lang: 'ar', pairs: '3', numbered: '', deck: 'food', dir: 'rtl' };
  const written = '<memory-grid theme="retro" lang="ar" pairs="3" numbered deck="food" dir="rtl"></memory-grid>';
  await page.waitForURL(/screen=projector/);
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await live.locator('[part=frame][lang=ar]').waitFor();
    assert.deepEqual(await attributes(), expected);
    assert.equal((await code.textContent()).split('\n')[1], written);
    assert.deepEqual(await live.evaluate(() => [innerWidth, innerHeight]), [1920, 1080]);
  }
  await page.getByRole('button', { name: 'Clear settings' }).click();
  await page.waitForURL(/\.html$/);
  assert.deepEqual(await attributes(), {});
});

test('a starting setting stays away once it is removed', async () => {
  const { page, live, control, attributes } = await playgroundOf('game-report');
  await control('download').uncheck();
  await page.waitForURL(/without=download/);
  await page.reload();
  await live.waitFor({ state: 'attached' });
  assert.deepEqual(await attributes(), { for: 'game', 'hand-in': '' });
});

test('a bad value is explained, and left out', async () => {
  const { page, control, attributes, code } = await playgroundOf('simon-board');
  await control('pads').fill('99');
  await page.getByText('It has to be a whole number from 2 to 8.').waitFor();
  assert.deepEqual([await attributes(), (await code.textContent()).includes('99')], [{}, false]);
});

test('typed cards are played, their events are logged, and the copied HTML makes the same game', async () => {
  const { page, live } = await playgroundOf('match-board');
  const answers = { 'a < b': 'less', 'R&D': 'research' };
  await page.getByRole('tab', { name: 'Cards' }).click();
  await page.getByLabel('Your own cards').fill('a < b = less\n\nR&D\tresearch');
  await live.getByRole('button', { name: 'research' }).waitFor();
  await matchCards(live, answers);
  const newest = page.getByRole('group', { name: 'Events' }).getByRole('listitem').first();
  await newest.getByText('game-end').click();
  assert.equal(JSON.parse(await newest.locator('pre').innerText()).grade, 100);

  await page.getByLabel('Copy the playground’s HTML').click();
  const mine = await open(await clipboardOf(page));
  await matchCards(mine, answers);
  await reaches(mine, 'won');
});

test('a skipped game can be saved on the board, and leaves nothing in storage', async () => {
  const { page, frame } = await playgroundOf('game-leaderboard');
  await page.getByRole('button', { name: 'Skip to a win' }).click();
  await part(frame, 'name').fill('Ada');
  await part(frame, 'save').click();
  assert.match(await part(frame, 'entry').innerText(), /Ada/);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('a part lights up when its name is pointed at or focused, and its name when it is', async () => {
  const { page, frame } = await playgroundOf('simon-board');
  const chip = (name) => page.getByRole('button', { name, exact: true });
  const lights = frame.locator('[data-lights] > *');
  await page.getByRole('tab', { name: 'Parts' }).click();
  await chip('pad').hover();
  await lights.nth(5).waitFor();
  await chip('mute').focus();
  await page.getByText('::part(mute)').waitFor();
  assert.deepEqual(await lights.boundingBox(), await part(frame, 'mute').boundingBox());
  await assertSound(page);
  await part(frame, 'help').hover();
  await page.getByText('::part(help)').waitFor();
  await chip('retry').hover();
  await page.getByText('It is not showing just now.').waitFor();
  assert.equal(await lights.count(), 0);
});

test('whatever an address holds stays text, and nothing is asked of another host', async () => {
  const other = `${server.url}/elsewhere`;
  const markup = `"><img src="${other}.png" onerror="top.ran=1"><script>top.ran=1</script>`;
  const unknown = { onclick: 'top.ran=1', style: `background:url(${other})`, lang: markup, screen: markup, is: 'x' };
  const cases = [
    [
      'memory-grid',
      { ...unknown, seed: markup, cards: `${markup} = ${other}.png\n${other}.jpg = ${other}.mp3` },
      ['seed'],
    ],
    ['memory-grid', { src: `${other}.csv`, music: `${other.slice('http:'.length)}.mp3` }, []],
    ['memory-grid', { src: `data:text/csv,image%0A${other}.png%0A${other}.jpg`, music: `\\\\${other.slice(7)}` }, []],
    ['game-leaderboard', { src: other, theme: markup }, ['for']],
    ['game-report', { 'hand-in': `${other}/g/abc`, 'post-to': markup }, ['for', 'download']],
  ];
  server.requests.length = 0;
  for (const [tag, query, kept] of cases) {
    const { page, frame, attributes } = await playgroundOf(tag, query);
    await page.getByRole('button', { name: 'Skip to a win' }).click();
    await reaches(frame, 'won');
    assert.deepEqual(Object.keys(await attributes()), kept);
    assert.equal((await page.locator('.playground img').count()) + (await frame.locator('img').count()), 0);
    assert.deepEqual([await page.evaluate(() => window.ran), page.strays, server.requests], [undefined, [], []]);
  }
});

test('an address elsewhere is still in the HTML, and the sample deck plays', async () => {
  const { page, live, control, code } = await playgroundOf('match-board', { src: `${server.url}/mine.csv` });
  await page.getByText('the playground fetches only its own files').waitFor();
  assert.ok((await code.textContent()).includes(`src="${server.url}/mine.csv"`));
  await control('src').fill('words.csv');
  await control('src').press('Enter');
  await live
    .getByText(/^(el|la) /)
    .first()
    .waitFor();
});
