/* global calls, heard */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import validation from '@learninglocker/xapi-validation';
import Papa from 'papaparse';
import { serve } from '../../tools/server.js';
import { matchCards, newPage, open, part, publish, reaches, script, server, winClicky } from '../support/e2e.js';
import { lessonPage, WORDS } from '../support/lesson.js';
import { frameOf, platformPage } from '../support/platform.js';

test('a report that is not asked to sends nothing', async () => {
  const platform = await newPage();
  await platform.goto(
    platformPage(`<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${frameOf(lessonPage(''))}`),
  );
  await matchCards(platform.frames()[1], WORDS);
  assert.deepEqual(await platform.evaluate(() => [calls, heard]), [[], []]);
  assert.equal(
    await platform
      .frames()[1]
      .locator('game-report')
      .evaluate((report) => report.offsetHeight),
    0,
  );
});

const elsewhere = await serve('.');
after(() => elsewhere.close());

test('post-to reaches a parent of the origin that it names, and no other', async () => {
  for (const [target, count] of [
    [`${elsewhere.url}/any/page`, 6],
    ['*', 6],
    [server.url, 0],
  ]) {
    const listener = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
    elsewhere.pages.set('/host.html', { body: listener + frameOf(lessonPage(`post-to="${target}"`)) });
    const page = await newPage();
    await page.goto(`${elsewhere.url}/host.html`);
    await matchCards(page.frames()[1], WORDS);
    await page.frames()[1].evaluate(() => parent.postMessage('last', '*'));
    await page.waitForFunction(() => heard.at(-1) === 'last');
    const heard = (await page.evaluate('heard')).slice(0, -1);
    assert.equal(heard.length, count);
    if (count) assert.deepEqual([heard[5].source, heard[5].type, heard[5].detail.grade], ['playtag', 'game-end', 100]);
  }
});

test('each end gives a statement that the xAPI validator takes, for any game', async () => {
  const page =
    await open(`${script()}<clicky-deck id="ü 1" card-count="2"></clicky-deck><game-report for="ü 1"></game-report>
    <script>statements = []; addEventListener('game-statement', ({ detail }) => statements.push(detail.statement))</script>`);
  await winClicky(page);
  const given = { actor: { mbox: 'mailto:pupil@example.org' }, activity: 'https://example.org/gems', passGrade: 80 };
  await page.locator('game-report').evaluate((report, values) => void Object.assign(report, values), given);
  await part(page, 'again').click();
  await winClicky(page);
  const [plain, filled] = await page.evaluate('statements');
  const validate = validation.default ?? validation;
  assert.deepEqual([validate(plain), validate(filled)], [[], []]);
  assert.notDeepEqual(validate({ ...plain, actor: {} }), []);
  assert.match(plain.verb.id, /completed$/);
  assert.deepEqual(
    [filled.actor, filled.object.id, filled.result.success, filled.result.score.scaled],
    [given.actor, given.activity, true, 1],
  );
});

test("the moves download as CSV that Excel opens in the player's locale, with no formula", async () => {
  for (const [locale, delimiter] of [
    ['en-GB', ','],
    ['de-DE', ';'],
  ]) {
    const page = await newPage({ locale });
    await page.goto(lessonPage('download'));
    await matchCards(page, WORDS, { miss: ['sun'] });
    const [download] = await Promise.all([page.waitForEvent('download'), part(page, 'download').click()]);
    const text = readFileSync(await download.path(), 'utf8');
    const { data } = Papa.parse(text, { delimiter, header: true, skipEmptyLines: true });
    assert.deepEqual([text[0], download.suggestedFilename(), data.length], ['\ufeff', 'words-moves.csv', 6]);
    assert.deepEqual(
      [data[0].correct, data[2].face1, data[3].face1, data[3].face2],
      ['false', 'año nuevo', "'=1+1", `'@two, "2"`],
    );
  }
});

test('a Simon game that restarted itself adds no move, try or statement', async () => {
  const page = await newPage();
  await page.clock.install();
  const markup =
    '<simon-board id="toy" difficulty="hard" seed="s"></simon-board><game-report for="toy" download></game-report>';
  await page.goto(
    publish(
      `${script()}${markup}<script>statements = 0; addEventListener('game-statement', () => statements++)</script>`,
    ),
  );
  const pressOnce = async () => {
    await part(page, 'strict').click();
    await page.clock.runFor(1200);
    await reaches(page, 'listening');
    await part(page, 'pad').first().click();
    await page.clock.runFor(40_000);
    await reaches(page, 'lost');
  };
  await pressOnce();
  await pressOnce();
  const [download] = await Promise.all([page.waitForEvent('download'), part(page, 'download').click()]);
  const { data } = Papa.parse(readFileSync(await download.path(), 'utf8'), { header: true, skipEmptyLines: true });
  assert.deepEqual(
    data.map((row) => [row.try, row.pad]),
    [
      ['1', '1'],
      ['2', '1'],
    ],
  );
  assert.equal(await page.evaluate('statements'), 2);
});
