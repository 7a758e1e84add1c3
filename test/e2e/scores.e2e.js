// Leaderboards between people: a real score server on another origin, and challenges from awkward pages.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { boardOf } from 'playtag/rules';
import { nameOf, newPage, open, part, publish, reaches, script, server, winClicky } from '../support/e2e.js';
import { killServers, launch, sqliteFiles } from '../support/scores.js';

const databases = sqliteFiles();
afterEach(killServers);
after(() => databases.close());

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const GAME = '<clicky-deck id="g" card-count="3"></clicky-deck>';
const FIRST_RELEASE = JSON.parse(readFileSync('test/fixtures/shared-scores-1.json', 'utf8'));
/** A win of that game. */
const { record } = FIRST_RELEASE.posted;
const withBoard = (attributes = '') => `${GAME}<game-leaderboard for="g" ${attributes}></game-leaderboard>`;

const says = (page, words) => page.locator('game-leaderboard [part=status]').filter({ hasText: words }).waitFor();
const rows = async (page) =>
  (await part(page, 'entry').allInnerTexts()).map((row) => row.trim().split(/\s+/).join(' '));

async function shows(page, expected) {
  for (const [index, row] of expected.entries())
    await part(page, 'entry').nth(index).filter({ hasText: row }).waitFor();
  await part(page, 'entry').nth(expected.length).waitFor({ state: 'detached' });
  assert.deepEqual(await rows(page), expected);
}

async function winAndSave(page, name) {
  await winClicky(page.locator('#g'));
  await part(page, 'name').fill(name);
  await part(page, 'save').click();
}

async function doubleTap(page, button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const stamp = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + width - 8, y: y + height / 2 }] : [];
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: stamp + step * 0.06 });
  }
}

test('two visitors on another origin compete through an outage', async () => {
  const environment = { DATABASE_URL: databases.create(), ORIGINS: server.url };
  const scores = await launch(environment);
  const url = publish(script() + withBoard(`src="${scores.url}"`));
  const [ada, ben] = [await newPage(), await newPage(PHONE)];
  await ada.goto(url);
  await winAndSave(ada, '<i>Ada</i>');
  await says(ada, 'Saved.');
  await ben.goto(url);
  await shows(ben, ['1 <i>Ada</i> 3']);
  assert.equal(await part(ben, 'remove').count(), 0);

  await scores.kill();
  await winAndSave(ben, 'Ben');
  await says(ben, 'will be sent later');
  await shows(ben, ['1 <i>Ada</i> 3', '… Ben 3']);
  await ben.reload();
  await says(ben, 'will be sent later');
  const secondTab = await newPage({}, ben.context());
  await secondTab.goto(url);
  await says(secondTab, 'will be sent later');

  const back = await launch({ ...environment, PORT: scores.port });
  for (const offline of [true, false]) await ben.context().setOffline(offline);
  for (const page of [ben, secondTab]) await shows(page, ['1 <i>Ada</i> 3', '2 Ben 3']);
  assert.equal((await back.read(boardOf(record, false))).total, 2);

  await doubleTap(ben, part(ben, 'remove'));
  await says(ben, 'Removed Ben.');
  await ada.reload();
  await shows(ada, ['1 <i>Ada</i> 3']);
  await part(ben, 'undo').click();
  await says(ben, 'Saved.');
  await ada.reload();
  await shows(ada, ['1 <i>Ada</i> 3', '2 Ben 3']);
});

test("a player's rank shows below the top, follows the board, and goes with the entry", async () => {
  const scores = await launch({ DATABASE_URL: databases.create(), ADMIN_TOKEN: 'admin' });
  const ids = [];
  for (const [index, name] of [...'ABCD'].entries()) {
    const ownGame = { ...record, moves: record.moves.map(([atMs, move], turn) => [atMs + index * turn, move]) };
    ownGame.durationMs = ownGame.moves.at(-1)[0];
    ids.push((await scores.post({ name, player: name, record: ownGame })).body.id);
  }
  const page = await open(script() + withBoard(`src="${scores.url}" limit="2" no-remove`));
  await winAndSave(page, 'Eve');
  await says(page, 'Saved, in place 5 of 5.');
  await shows(page, ['1 A 3', '2 B 3', '5 Eve 3']);
  assert.equal(await part(page, 'remove').count(), 0);
  const own = (await scores.read(boardOf(record, false))).entries[4].id;
  for (const [id, expected] of [
    [ids[0], ['1 B 3', '2 C 3', '4 Eve 3']],
    [own, ['1 B 3', '2 C 3']],
  ]) {
    await scores.ask('DELETE', `/scores/${id}`, { token: 'admin' });
    await page.reload();
    await shows(page, expected);
  }
});

/** Opens a board with this in storage. Its `src` leads to `scores`. */
async function revisit(scores, src, storage) {
  const page = await newPage();
  await page.route(`${src}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(src, scores.url) }) }),
  );
  await page.addInitScript((dump) => Object.assign(localStorage, JSON.parse(dump)), storage);
  await page.goto(publish(script() + withBoard(`src="${src}"`)));
  return page;
}

test('what the first release with a server stored is still sent, and still the player’s', async () => {
  const scores = await launch({ DATABASE_URL: databases.create() });
  const { src, storage, posted } = FIRST_RELEASE;
  const { id } = (await scores.post(posted)).body;
  const page = await revisit(scores, src, JSON.stringify(storage).replace('THE-ID', id));
  await shows(page, ['1 Zoë 3', '2 Ben 3']);
  await part(page, 'remove').first().click();
  await shows(page, ['1 Ben 3']);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a change of name that an earlier visit left waiting is carried out', async () => {
  const scores = await launch({ DATABASE_URL: databases.create() });
  const { src, storage, posted } = JSON.parse(readFileSync('test/fixtures/withdrawn-scores-1.json', 'utf8'));
  const { id } = (await scores.post(posted)).body;
  const page = await revisit(scores, src, JSON.stringify(storage).replace('THE-ID', id));
  await nothingWaits(page);
  await shows(page, ['1 Zoë 3']);
  assert.equal((await scores.read(boardOf(record, false))).total, 1);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

/** A board on a real server, and the server's own list of names and scores. */
async function sharedBoard() {
  const scores = await launch({ DATABASE_URL: databases.create() });
  const page = await open(script() + withBoard(`src="${scores.url}"`));
  const served = async () =>
    (await scores.read(boardOf(record, false))).entries.map(({ name, score }) => `${name} ${score}`);
  return { scores, page, served };
}

const nothingWaits = (page) => page.waitForFunction(() => !/unsent|withdrawn/.test(Object.keys(localStorage)));

async function rename(page, name, newName) {
  await page.getByRole('button', { name: `Rename ${name}` }).click();
  await part(page, 'new-name').fill(newName);
  await part(page, 'save-name').click();
}

async function scoreOne(page) {
  const card = page.getByRole('button', { name: new RegExp(`^${await nameOf(part(page, 'card').first())},`) });
  await card.dispatchEvent('click');
  await card.dispatchEvent('click');
}

async function scoreOneAndSave(page, name) {
  await scoreOne(page);
  await part(page, 'name').fill(name);
  await part(page, 'save').click();
  await says(page, 'Saved.');
}

test('a name is mended on the server, also through an outage and a reload, and gives back what it replaced', async () => {
  const { scores, page, served } = await sharedBoard();
  await scoreOneAndSave(page, 'Ada');
  await winAndSave(page, 'Ada');
  await shows(page, ['1 Ada 3']);
  await rename(page, 'Ada', 'bem');
  await shows(page, ['1 bem 3', '2 Ada 1']);
  await rename(page, 'bem', 'Bem');
  await shows(page, ['1 Bem 3', '2 Ada 1']);
  await rename(page, 'Ada', 'Bem');
  await says(page, 'Bem keeps a higher score.');
  await page.keyboard.press('Escape');

  await page.route(`${scores.url}/**`, (route) => route.abort());
  await rename(page, 'Bem', 'Ben');
  await says(page, 'will be sent later');
  await shows(page, ['1 Ada 1', '… Ben 3']);
  await page.reload();
  await says(page, 'will be sent later');
  await page.unrouteAll();
  await page.reload();
  await nothingWaits(page);
  await shows(page, ['1 Ben 3', '2 Ada 1']);
  assert.deepEqual(await served(), ['Ben 3', 'Ada 1']);
});

test("a waiting score that had arrived unanswered is removed there too, and no namesake's or earlier one with it", async () => {
  const { scores, page, served } = await sharedBoard();
  await scores.post({ name: 'Sam', player: 'another', record });
  await scoreOneAndSave(page, 'Ada');
  for (const [name, arrived] of [
    ['Ada', ['Sam 3', 'Ada 3']],
    ['Sam', ['Sam 3', 'Sam 3', 'Ada 1']],
  ]) {
    if (name === 'Sam') await part(page, 'again').click();
    let isCut = false;
    await page.route(`${scores.url}/**`, async (route) => {
      if (route.request().method() === 'POST' && !isCut) isCut = Boolean(await route.fetch());
      await route.abort();
    });
    await winAndSave(page, name);
    await says(page, 'will be sent later');
    assert.deepEqual(await served(), arrived);
    await part(page, 'remove').last().click();
    await says(page, `Removed ${name}.`);
    await page.unrouteAll({ behavior: 'wait' });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await nothingWaits(page);
    await shows(page, ['1 Sam 3', '2 Ada 1']);
    assert.deepEqual(await served(), ['Sam 3', 'Ada 1']);
  }
});

test('a score that is renamed on its way ends up under the new name alone', async () => {
  const { scores, page, served } = await sharedBoard();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`${scores.url}/scores`, (route) => released.then(() => route.continue()));
  const posting = page.waitForRequest(`${scores.url}/scores`);
  await winAndSave(page, 'Adda');
  await posting;
  await rename(page, 'Adda', 'Ada');
  release();
  await nothingWaits(page);
  await shows(page, ['1 Ada 3']);
  assert.deepEqual(await served(), ['Ada 3']);
});

const LONG_PAGE = `${script()}<pre>${'\n'.repeat(700)}</pre>${GAME.replace(' id', ' fullscreen id')}<pre>${'\n'.repeat(99)}</pre><game-leaderboard for="g"></game-leaderboard>`;

async function linkFrom(markup, options) {
  const page = await open(markup, options);
  await scoreOne(page);
  await part(page, 'name').fill('Ada');
  await part(page, 'share').click();
  return part(page, 'link').inputValue();
}

async function assertInView(...locators) {
  for (const locator of locators) {
    const isInView = await locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 1, y + height - 1].every((at) =>
        element.contains(element.getRootNode().elementFromPoint(x + width / 2, at)),
      );
    });
    assert.ok(isInView, String(locator));
  }
}

async function assertAccessible(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run('#g, game-leaderboard', { rules: { region: { enabled: false } } }),
  );
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
}

for (const [width, height] of [
  [375, 667],
  [667, 375],
  [320, 568],
]) {
  test(`at ${width} by ${height} and under a strict CSP, a friend sees the challenge, the verdict, Save and any apology unscrolled`, async () => {
    const headers = {
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    };
    const link = await linkFrom(LONG_PAGE, { headers });
    const options = { ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' };
    const friend = await newPage(options);
    await friend.goto(link);
    await assertInView(part(friend, 'challenge-note'), part(friend, 'start'), part(friend, 'pause'));
    const scrolled = await friend.evaluate(() => scrollY);
    await part(friend, 'start').tap();
    await winClicky(friend);
    await assertInView(
      friend.locator('#g [part=title]').getByText('You beat the challenge!'),
      part(friend, 'challenge-save'),
    );
    await part(friend, 'challenge-name').fill('Ben');
    await friend.keyboard.press('Enter');
    await assertInView(part(friend, 'challenge-status').getByText('Saved.'), part(friend, 'again'));
    assert.equal(await friend.evaluate(() => scrollY), scrolled);

    const unlucky = await newPage(options);
    await unlucky.goto(link.slice(0, -9));
    await assertInView(part(unlucky, 'challenge-note').getByText('cut off'), part(unlucky, 'start'));
  });
}

test('a challenge is saved in full screen, and axe finds no fault in it or in renaming', async () => {
  const friend = await newPage({ reducedMotion: 'reduce' });
  await friend.goto(await linkFrom(LONG_PAGE));
  await part(friend, 'add').click();
  await part(friend, 'rename').click();
  await assertAccessible(friend);
  await part(friend, 'fullscreen').click();
  await friend.locator('#g:fullscreen').waitFor();
  await part(friend, 'start').click();
  await winClicky(friend);
  await assertInView(part(friend, 'challenge-name'), part(friend, 'challenge-save'));
  await assertAccessible(friend);
  await part(friend, 'challenge-name').fill('Ben');
  await friend.keyboard.press('Enter');
  await assertInView(part(friend, 'challenge-status').getByText('Saved.'));
});

test('a double tap adds a challenge once', async () => {
  const friend = await newPage(PHONE);
  await friend.goto(await linkFrom(script() + withBoard()));
  await doubleTap(friend, part(friend, 'add'));
  await says(friend, 'Saved.');
  assert.deepEqual([await part(friend, 'challenge').count(), await part(friend, 'entry').count()], [1, 1]);
});

test('a page with no address shares a code, which a file on disk takes by pasting', async () => {
  const framed = `${script('playtag', server.url)}${withBoard()}`.replaceAll('"', '&quot;');
  const page = await open(`<iframe srcdoc="${framed}" width="500" height="900"></iframe>`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const frame = page.frameLocator('iframe');
  await winClicky(frame);
  await part(frame, 'name').fill('Ada');
  await part(frame, 'share').click();
  await says(frame, 'Code copied');
  const message = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(message, /^I scored 3\. Can you beat that\? playtag=1[\w-]+e$/);

  const friend = await newPage();
  const file = databases.create().replace('.db', '.html');
  writeFileSync(file, `<script src="${pathToFileURL('dist/playtag.standalone.js')}"></script>${withBoard()}`);
  await friend.goto(pathToFileURL(file).href);
  await reaches(friend, 'ready');
  await part(friend, 'code').fill(message.slice(0, -5));
  await says(friend, 'cut off');
  await part(friend, 'code').fill(message);
  await part(friend, 'challenge').getByText('Ada scored 3.').waitFor();
});
