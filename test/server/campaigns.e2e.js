// A campaign in browsers: its author's, its visitors' and the server's owner's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { replay } from 'playtag/rules';
import { PLAYERS } from '../../lib/generated/players.js';
import { button, download, field, goTo } from '../support/builder.js';
import { CONSENT, PRIZE, withCampaign } from '../support/campaigns.js';
import { ADMIN_TOKEN, start } from '../support/databases.js';
import { newPage, open, part, script, winClicky } from '../support/e2e.js';
import { newAuthor, publish, spellingGame, WORDS } from '../support/publishing.js';
import { visit } from '../support/pupils.js';
import { newRun } from '../support/random-play.js';
import { recordScoring } from '../support/scores.js';
import { claim, codeShown, saveAs, spell } from '../support/visitors.js';
import { violationsOn } from '../support/axe.js';

const RIGHT = Object.values(WORDS);
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function ownerAt(server) {
  const admin = await visit(`${server.url}/admin#token=${ADMIN_TOKEN}`);
  admin.on('dialog', (dialog) => dialog.accept());
  return admin;
}

test('a marketer sets up a prize and a board alone, a visitor wins, and she sees it all', async () => {
  const server = await start();
  const { key } = await newAuthor(server, ADMIN_TOKEN);
  const game = await publish(server, key);
  const builder = await visit(`${server.url}/builder.html#key=${key}`);
  builder.on('dialog', (dialog) => dialog.accept());
  await button(builder, 'Link to Week 1').click();
  await builder.getByText('Shared leaderboard and prize').click();
  for (const name of ['One leaderboard', 'Approve each name', 'Give a prize'])
    await builder.getByRole('checkbox', { name }).check();
  await field(builder, 'What the prize is').fill('A <b>mug</b>');
  await field(builder, 'Consent text').fill(CONSENT);
  await button(builder, 'Save the campaign').click();
  await builder.getByText('Paste the codes that winners get.').waitFor();
  await field(builder, 'Add codes').fill('Code,Value\r\nMUG-1,5\r\nMUG-1,5\r\n');
  await button(builder, 'Save the campaign').click();
  await builder.getByText('Added 1 code. 1 were there already, or twice.').waitFor();
  await button(builder, 'Turn that off, and publish').click();
  await builder.getByText('Players are asked for no name first.').waitFor();
  assert.deepEqual(await violationsOn(builder), []);
  await goTo(builder, 'Results');

  const visitor = await visit(game.url, PHONE);
  await visitor.getByText('Win, and get: A <b>mug</b>').waitFor();
  await spell(visitor, RIGHT);
  await visitor.locator('.prize:focus').waitFor();
  const { y, height } = await button(visitor, 'Get my code').boundingBox();
  assert.ok(y + height <= (await part(visitor, 'dialog').evaluate((dialog) => dialog.getBoundingClientRect().bottom)));
  for (const [act, said] of [
    [() => visitor.getByLabel('Your e-mail address').fill('ada'), 'Type a whole e-mail address.'],
    [() => visitor.getByLabel('Your e-mail address').fill('ada@example.org'), 'Tick the box first.'],
  ]) {
    await act();
    await button(visitor, 'Get my code').tap();
    await visitor.getByText(said).waitFor();
  }
  assert.deepEqual(await violationsOn(visitor), []);
  await part(visitor, 'again').click();
  await visitor.locator('button.prize-note').click();
  await visitor.locator('spell-pad:state(won)').waitFor();
  await claim(visitor, 'ada@example.org');
  assert.equal(await codeShown(visitor), 'MUG-1');
  await saveAs(visitor, 'Ada');
  await visitor.getByText('once the name has been approved').waitFor();
  assert.equal(await part(visitor, 'remove').count(), 0);
  const late = await visit(game.url);
  await late.getByText('There are no prizes left.').waitFor();
  assert.deepEqual(await visitor.context().cookies(), []);

  await builder.getByText('1 winner, 0 codes left').waitFor();
  await builder.getByText('1 waiting').click();
  await button(builder, 'Approve: Ada').click();
  await part(late, 'entry').getByText('Ada').waitFor();
  await builder.getByRole('row', { name: /2 2 1 1$/ }).waitFor();
  assert.deepEqual(await violationsOn(builder), []);
  assert.match(String((await download(builder, 'Export the winners')).body), /ada@example.org,MUG-1/);
  await button(builder, 'Watch: ada@example.org').click();
  await builder.frameLocator('iframe[title=Replay]').locator('spell-pad:state(won)').waitFor();
  await builder.keyboard.press('Escape');
  await button(builder, 'Delete the data: ada@example.org').click();
  await builder.getByText('0 winners').waitFor();
  await part(late, 'entry').waitFor({ state: 'detached' });
});

test('a game that began with no connection, and is reloaded at its end, still gets its prize and its place', async () => {
  const data = spellingGame(undefined, { handIn: false, settings: { saveProgress: 'on' } });
  const { game, report } = await withCampaign({ prize: PRIZE, codes: ['CODE-A'], sharesBoard: true }, data);
  const visitor = await visit(game.url);
  await visitor.getByText('No scores yet').waitFor();
  await visitor.route('**/games/**', (route) => route.abort());
  await spell(visitor, RIGHT);
  await claim(visitor, 'ada@example.org');
  await visitor.getByText('Check your connection, and try again.').waitFor();
  await saveAs(visitor, 'Ada');
  await visitor.getByText('will be sent later').waitFor();
  await visitor.unrouteAll();
  await visitor.reload();
  await claim(visitor, 'ada@example.org');
  assert.equal(await codeShown(visitor), 'CODE-A');
  await part(visitor, 'entry')
    .filter({ hasText: /1\s*Ada/ })
    .waitFor();
  assert.equal(
    (await report()).days.reduce((sum, { finishes }) => sum + finishes, 0),
    1,
  );
});

test('a finish that waits in format 1 is sent', async () => {
  const { game, post } = await withCampaign({ sharesBoard: true });
  const stored = readFileSync('test/fixtures/timed-games-1.json', 'utf8');
  const visitor = await newPage();
  await visitor.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [`playtag:timed:/g/${game.id}`, stored],
  );
  await Promise.all([
    visitor.waitForResponse((answer) => answer.url().endsWith('/finishes') && answer.ok()),
    visitor.goto(game.url),
  ]);
  const { record } = JSON.parse(stored).value.at(-1);
  const { start } = await visitor.evaluate(
    (key) => JSON.parse(localStorage[key]).value.at(-1),
    `playtag:timed:/g/${game.id}`,
  );
  assert.equal((await post('scores', { name: 'Ada', player: 'secret', record, start })).body.rank, 1);
});

test('a least score earns the prize in a game that is lost, and a lower one gets no form', async () => {
  const data = { tag: 'clicky-deck', rules: { 'clicky-deck': { cardCount: '4' } } };
  const { game } = await withCampaign({ prize: { ...PRIZE, leastScore: 2, sharedCode: 'TWO' } }, data);
  const visitor = await visit(game.url, { reducedMotion: 'reduce' });
  await visitor.getByText('Score 2 or more, and get: 10% off').waitFor();
  const loseWith = async (score) => {
    await visitor.locator('clicky-deck:is(:state(ready), :state(lost))').waitFor();
    await part(visitor, 'card').nth(3).waitFor();
    const names = await part(visitor, 'card').evaluateAll((cards) =>
      cards.map(({ ariaLabel }) => ariaLabel.split(',')[0]),
    );
    for (const name of [...names.slice(0, score), names[0]])
      await visitor.getByRole('button', { name: `${name},` }).click({ delay: 350 });
    await visitor.locator('clicky-deck:state(lost)').waitFor();
  };
  await loseWith(1);
  assert.equal(await visitor.getByLabel('Your e-mail address').count(), 0);
  await visitor.reload();
  await loseWith(2);
  await claim(visitor, 'ada@example.org');
  assert.equal(await codeShown(visitor), 'TWO');
});

test('a board updates by itself while it is in view, and asks for nothing while it is not', async () => {
  const server = await start();
  const page = await newPage();
  await page.clock.install({ time: 0 });
  const shown = await open(
    `${script()}<game-leaderboard for="g" src="${server.url}"></game-leaderboard><p style="height: 300vh"></p><clicky-deck id="g" card-count="3"></clicky-deck>`,
  );
  await page.goto(shown.url());
  await shown.close();
  await page.getByText('No scores yet').waitFor();
  await page.clock.pauseAt(600_000);
  await page.evaluate(() => {
    const { fetch: real } = window;
    window.asked = 0;
    window.fetch = (...given) => (window.asked++, real(...given));
  });
  const askedIn = async (ms) => {
    await page.evaluate('asked = 0');
    await page.clock.runFor(ms);
    return page.evaluate('asked');
  };
  const settled = () =>
    page.evaluate(
      () =>
        new Promise((resolve) =>
          new IntersectionObserver(() => resolve()).observe(document.querySelector('game-leaderboard')),
        ),
    );
  await part(page, 'card').last().scrollIntoViewIfNeeded();
  await settled();
  assert.equal(await askedIn(60_000), 0);

  await page.clock.resume();
  await page.evaluate(() => scrollTo(0, 0));
  const other = await visit(page.url());
  await winClicky(other.locator('#g'));
  await saveAs(other, 'Ada');
  await part(page, 'entry').getByText('Ada').waitFor();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal(await askedIn(60_000), 0);
});

test('the owner finds a board by its game, rules and day, and looks after it', async () => {
  const server = await start();
  const save = (name, score) =>
    server.post({ name, player: name, record: recordScoring(score, '2031-03-09', { cardCount: 6 }), fixedSeed: true });
  for (const [name, score] of [
    ['Ada', 3],
    ['Cheat', 5],
    ['asshole', 4],
  ])
    await save(name, score);
  const admin = await ownerAt(server);
  const board = admin.locator('details.board');
  assert.match(await board.innerText(), /Clicky, 9 Mar 2031\s+1 waiting\s+Own cards \(test\) · .*: 6 · 2 scores/);
  await board.locator('summary').click();
  const listed = (name) => board.getByRole('list', { name }).locator('bdi').allInnerTexts();
  await button(admin, 'Hide: asshole').click();
  await board.getByText('1 waiting').waitFor({ state: 'detached' });
  await button(admin, 'Remove player: Cheat').click();
  await board.getByText('1 score', { exact: false }).first().waitFor();
  await button(admin, 'Hide: Cheat').waitFor({ state: 'detached' });
  assert.deepEqual(
    [await listed('On the board'), await listed('Hidden'), await violationsOn(admin)],
    [['Ada'], ['asshole'], []],
  );
  const file = await download(admin, 'Export as CSV');
  assert.deepEqual([file.name, /1,Ada,3/.test(file.body)], ['Clicky, 9 Mar 2031.csv', true]);
  await button(admin, 'Clear the board').click();
  await admin.getByText('No score has been saved yet.').waitFor();
});

for (const [tag, options] of [
  ['simon-board', { levels: 2, remindAfter: 0.5 }],
  ['memory-grid', { pairs: [2, 3] }],
  ['clicky-deck', { cardCount: 4 }],
  ['match-board', { cardCount: 7, direction: 'both' }],
  ['spell-pad', { cardCount: 3 }],
  ['reflex-pad', { mode: 'react', rounds: 1, tolerance: 0.35 }],
  ['reflex-pad', { mode: 'beat', rounds: 1, bpm: 180, tolerance: 0.3 }],
])
  test(`the owner watches ${tag} ${JSON.stringify(options)} to the very result that was saved`, async () => {
    const run = newRun(tag, 'a-seed', options);
    while (!run.state.outcome) {
      const choice = PLAYERS[tag](run.state, 'won', run.durationMs);
      const atMs = choice && (choice.atMs ?? run.durationMs + (tag === 'simon-board' ? 700 : 0)) + 150;
      if (atMs < run.dueMs) run.play(choice.move, atMs);
      else run.advance(run.dueMs);
    }
    const server = await start();
    await server.post({ name: 'Ada', player: 'secret', record: run.record });
    const admin = await ownerAt(server);
    await admin.locator('details.board summary').click();
    await button(admin, 'Watch: Ada').click();
    const watched = admin.frameLocator('iframe').locator(`${tag}:state(won)`);
    assert.deepEqual(replay(await watched.evaluate(({ record }) => record)), replay(run.record));
  });
