/* global game */
// Spell and flash cards on whole pages: a phone's keyboard, a platform, tabs that close, and files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { browser, nameOf, newPage, open, part, publish, reaches, script } from '../support/e2e.js';
import { carriedOver, frameOf, platformPage } from '../support/platform.js';

const WORDS = { sun: 'sol', sea: 'mar', dog: 'perro' };
const LIST = `<dl>${Object.entries(WORDS)
  .map(([one, other]) => `<dt>${one}<dd>${other}`)
  .join('')}</dl>`;
const pageOf = (tag, attributes = '', beside = '') =>
  `${script(tag)}<${tag} id="game" ${attributes}>${LIST}</${tag}>${beside}`;
const REPORT = `${script('game-report')}<game-report for="game" scorm download></game-report>`;

async function answer(scope, ...texts) {
  for (const text of texts) {
    await part(scope, 'input').fill(text);
    await part(scope, 'input').press('Enter');
  }
}

async function rate(scope, rating = 'easy') {
  await part(scope, 'reveal').press('Enter');
  await part(scope, `rate-${rating}`).press('Enter');
}

const hasCounts = (scope, known, learning, fresh) =>
  part(scope, 'progress')
    .getByText(new RegExp(`Known ${known}\\s*Learning ${learning}\\s*New ${fresh}$`))
    .waitFor();

async function launch(url, saved, context) {
  const platform = await newPage({}, context);
  await platform.goto(platformPage(frameOf(url), saved));
  const lesson = platform.frames().at(-1);
  await lesson.locator('game-report').getByText(/saved/).waitFor();
  const leave = async () => {
    await lesson.goto('about:blank');
    assert.deepEqual(await platform.evaluate(() => window.errors), []);
    return platform.evaluate(() => window.stored);
  };
  return { platform, lesson, leave };
}

test('with a phone’s keyboard up, the prompt, the correction and the field are all in view', async () => {
  const filler = '<p style="height:400px"></p>';
  const page = await open(filler + pageOf('spell-pad', 'in-order') + filler, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await part(page, 'input').tap();
  await page.setViewportSize({ width: 360, height: 290 });
  await answer(page, 'son');
  await part(page, 'correction').waitFor();
  await page.waitForFunction(() =>
    ['prompt', 'correction', 'input'].every((name) => {
      const { top, bottom } = game.shadowRoot.querySelector(`[part~=${name}]`).getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    }),
  );
  await part(page, 'input').fill('sol');
  await part(page, 'check').tap();
  assert.deepEqual(
    [await nameOf(part(page, 'prompt')), await page.evaluate(() => game.shadowRoot.activeElement.localName)],
    ['sea', 'input'],
  );
});

test('an input method’s Enter ends its word, and the next one checks it', async () => {
  const page = await open(
    `${script('spell-pad')}<spell-pad id="game" in-order><dl><dt>cat<dd>ねこ<dt>dog<dd>いぬ</dl></spell-pad>`,
  );
  await part(page, 'input').focus();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await session.send('Input.insertText', { text: 'ねこ' });
  assert.equal(await page.evaluate(() => game.phase), 'ready');
  await page.keyboard.press('Enter');
  assert.equal(await page.evaluate(() => game.stats.firstTry), 1);
});

test('typing outlasts a reload and a change of device, and reaches the platform and the CSV as text', async () => {
  const page = await open(pageOf('spell-pad', 'in-order save-progress'));
  await answer(page, 'sol', 'mare');
  await page.reload();
  await part(page, 'resume').click();
  assert.match(await part(page, 'correction').textContent(), /mare\s*mar/);

  const url = publish(pageOf('spell-pad', 'in-order', REPORT));
  const first = await launch(url);
  await answer(first.lesson, 'Sol', '=mär()');
  const { platform, lesson, leave } = await launch(url, carriedOver(await first.leave()));
  await part(lesson, 'resume').click();
  await answer(lesson, 'mar', '=1+1', 'perro', 'mar', 'perro');
  await lesson.locator('game-report').getByText('Best grade: 33%').waitFor();
  const [download] = await Promise.all([platform.waitForEvent('download'), part(lesson, 'download').click()]);
  assert.match(readFileSync(await download.path(), 'utf8'), /"'=1\+1"/);

  await part(lesson, 'practise').click();
  await answer(lesson, 'mar', 'perro');
  await reaches(lesson, 'won');
  const { core, interactions, suspend_data } = await leave();
  assert.deepEqual([core.score.raw, suspend_data], ['33', '']);
  assert.deepEqual(
    Object.values(interactions).map((each) => [each.student_response, each.result]),
    [
      ['sun → Sol', 'correct'],
      ['sea → =mär()', 'wrong'],
      ['dog → =1+1', 'wrong'],
    ],
  );
});

test('a rating outlasts a tab that closes at once, and two tabs lose nothing', async () => {
  const [url, context] = [publish(pageOf('flash-deck')), await browser.newContext()];
  const tab = async () => {
    const page = await newPage({}, context);
    await page.goto(url);
    await reaches(page, 'ready');
    return page;
  };
  const [one, other] = [await tab(), await tab()];
  await part(other, 'reveal').click();
  await rate(one, 'good');
  await hasCounts(other, 0, 1, 2);
  // The card that was turned here is rated on top of the other tab's rating.
  await part(other, 'rate-good').click();
  await hasCounts(one, 1, 0, 2);
  await other.close();
  await part(one, 'reveal').press('Enter');
  await one.evaluate(() => {
    game.shadowRoot.querySelector('[part~=rate-easy]').click();
    location.href = 'about:blank';
  });
  // Chromium can drop a request to close a tab that is in the middle of leaving its page.
  await one.waitForURL('about:blank');
  await one.close();
  const later = await tab();
  await hasCounts(later, 2, 0, 1);
  assert.deepEqual(await later.evaluate(() => game.exportProgress().cards.map(({ reps }) => reps)), [2, 1]);
});

test('the page’s own Date is untouched', async () => {
  const page = await open(`<script>Date.prototype.format = () => 'own'</script>${pageOf('flash-deck')}`);
  await rate(page);
  assert.deepEqual(await page.evaluate(() => [Object.keys(Date.prototype), new Date().format()]), [['format'], 'own']);
});

test('progress goes to another browser as a file, and the wrong file changes nothing', async () => {
  const home = await open(pageOf('flash-deck'));
  await rate(home);
  const [download] = await Promise.all([home.waitForEvent('download'), part(home, 'save-file').click()]);
  const school = await open(pageOf('flash-deck'));
  const load = async (file, news) => {
    const [chooser] = await Promise.all([school.waitForEvent('filechooser'), part(school, 'load-file').click()]);
    await chooser.setFiles(file);
    await part(school, 'status').getByText(news).waitFor();
  };
  await load('demo/samples/words.csv', 'not a file of saved progress');
  await load(await download.path(), 'Progress loaded. Cards: 1.');
  await school.reload();
  await hasCounts(school, 1, 0, 2);
});

test('flash progress 1 opens from the database as it was stored', async () => {
  const { cards, deck } = JSON.parse(readFileSync('test/fixtures/flash-progress-1.json', 'utf8'));
  const page = await open('');
  await page.clock.setFixedTime(cards[0].last);
  await page.evaluate(
    ([cards, deck]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('playtag:flash-deck', 1);
        request.onupgradeneeded = () => {
          const [store, notes] = [
            request.result.createObjectStore('cards', { keyPath: 'key' }),
            request.result.createObjectStore('notes'),
          ];
          for (const card of cards) store.put(card);
          notes.put([deck], 'decks');
          notes.put(true, 'told');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [cards, deck],
  );
  await page.goto(publish(pageOf('flash-deck')));
  await hasCounts(page, 1, 1, 1);
  assert.deepEqual(await page.evaluate(() => game.exportProgress().cards), cards);
});

test('under a platform, pupils who share a browser each keep their own flash cards', async () => {
  const [url, context] = [publish(pageOf('flash-deck', '', REPORT)), await browser.newContext()];
  const first = await launch(url, { student_data: { mastery_score: '80' } }, context);
  for (let card = 0; card < 3; card++) await rate(first.lesson);
  await first.lesson.locator('game-report').getByText('is saved').waitFor();
  assert.equal((await first.leave()).core.lesson_status, 'completed');
  await hasCounts((await launch(url, { core: { student_id: 'two' } }, context)).lesson, 0, 0, 3);
  await hasCounts((await launch(url, {}, context)).lesson, 3, 0, 0);
});
