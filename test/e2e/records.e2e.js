import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { replay } from 'playtag/rules';
import { newPage, open, part, publish, reaches, script, server, winClicky } from '../support/e2e.js';

const fixture = (name) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');
const WITH_BOARD = `${script()}<clicky-deck id="g" card-count="3"></clicky-deck><game-leaderboard for="g"></game-leaderboard>`;

test('a game survives a real reload, paused, with its clock', async () => {
  const page = await open(`${script()}<memory-grid save-progress></memory-grid>`);
  await part(page, 'card').nth(3).click();
  const name = await part(page, 'face-up').getAttribute('aria-label');
  await page.getByText('0:01').waitFor();
  await page.reload();
  await part(page, 'resume').waitFor();
  assert.notEqual(await part(page, 'clock').textContent(), '0:00');
  await part(page, 'resume').click();
  assert.equal(await part(page, 'face-up').getAttribute('aria-label'), name);
});

test('two tabs save to one board, and each shows both', async () => {
  const first = await open(WITH_BOARD);
  const second = await newPage({}, first.context());
  await second.goto(first.url());
  for (const [page, name] of [
    [first, 'Ada'],
    [second, 'Ben'],
  ]) {
    await winClicky(page);
    await part(page, 'name').fill(name);
  }
  await Promise.all([first, second].map((page) => part(page, 'save').click()));
  for (const page of [first, second])
    for (const name of ['Ada', 'Ben']) await part(page, 'entry').getByText(name).waitFor();
  assert.equal(await part(first, 'entry').count(), 2);
});

test('a plain form holds back until the game is won, then submits a result that replays', async () => {
  const page = await open(
    `${script()}<form><clicky-deck name="result" required card-count="2"></clicky-deck><button>Send</button></form>`,
  );
  await reaches(page, 'ready');
  await page.getByText('Send').click();
  assert.equal(new URL(page.url()).search, '');
  await winClicky(page);
  await page.getByText('Send').click();
  await page.waitForURL(/result=/);
  assert.equal(replay(JSON.parse(new URL(page.url()).searchParams.get('result')).record).outcome, 'won');
});

// The fixtures are what version 1 stored and shared. They are never made again: a release must open them as they are.
server.pages.set('/v1.html', { body: fixture('page.html') });
const expected = JSON.parse(fixture('expected.json'));

test('version 1 storage opens whole: bests, saved games, the leaderboard and mute', async () => {
  const page = await newPage();
  await page.addInitScript((dump) => Object.assign(localStorage, dump), JSON.parse(fixture('storage.json')));
  await page.goto(`${server.url}/v1.html`);
  for (const [id, game] of Object.entries(expected.games)) {
    await reaches(page, 'paused', `#${id}`);
    assert.deepEqual(
      await page.locator(`#${id}`).evaluate(({ best, score, muted, record }) => ({ best, score, muted, record })),
      game,
    );
  }
  assert.match(await part(page, 'entry').innerText(), /Zoë\s+4/);
});

test("a friend's entry opens as it was first stored, beside its namesake's", async () => {
  const page = await newPage();
  const storage = JSON.parse(readFileSync('test/fixtures/friend-entry-1.json', 'utf8'));
  await page.addInitScript((dump) => Object.assign(localStorage, dump), storage);
  await page.goto(publish(WITH_BOARD));
  await page.getByRole('button', { name: 'Remove Sam (A friend)' }).click();
  await part(page, 'entry').nth(1).waitFor({ state: 'detached' });
  assert.match(await part(page, 'entry').innerText(), /Sam\s+3/);
});

test('a version 1 challenge link opens, and its seed deals the same cards', async () => {
  const page = await newPage();
  await page.goto(`${server.url}/v1.html${fixture('challenge.txt').trim()}`);
  assert.match(await part(page, 'challenge').innerText(), /Zoë scored 4\./);
  const names = await part(page.locator('#clicky'), 'card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  assert.deepEqual(names, expected.challengeDeal);
});

test('fixed seeds deal the same cards as in version 1', async () => {
  for (const [markup, names] of Object.entries(expected.deals)) {
    const page = await open(script() + markup);
    if (markup.includes('preview')) await part(page, 'start').click();
    await part(page, 'face').first().waitFor();
    assert.deepEqual(
      await part(page, 'card').evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(',')[0]).join('|')),
      names,
    );
  }
});
