/* global words */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readResultCode } from '../../lib/report/hand-in/result-code.js';
import { replay } from '../../lib/rules.js';
import { matchCards, newPage, open, part, publish, reaches, script, server, TAGS } from '../support/e2e.js';
import { lessonPage, WORDS } from '../support/lesson.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function visit(url, options = CLIPBOARD, context = undefined) {
  const page = await newPage(options, context);
  await page.goto(url);
  return page;
}

async function read(message) {
  const { name, record } = await readResultCode(message.split(': ').at(-1));
  return [name, replay(record).stats.firstTry];
}

async function handIn(page, name) {
  await part(page, 'pupil').fill(name);
  await part(page, 'hand-in').click();
  return read(await part(page, 'result-code').inputValue());
}

test('Hand in asks for a name, and gives a code that replays to the grade', async () => {
  const page = await visit(lessonPage('hand-in'));
  await matchCards(page, WORDS, { miss: ['sun'] });
  await part(page, 'hand-in').click();
  await page.getByText('Type your name first.').waitFor();
  await page.keyboard.type('  Zoë   <b> ');
  await page.keyboard.press('Enter');
  await part(page, 'copy').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Copied.').waitFor();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual([message.split(':')[0], await read(message)], ['Zoë <b>, 75%', ['Zoë <b>', 3]]);
  assert.equal(await page.evaluate(() => words.phase), 'won');
});

test('a double tap on Hand in leaves the code on show', async () => {
  const page = await visit(lessonPage('hand-in'), { hasTouch: true, viewport: { width: 375, height: 667 } });
  await matchCards(page, WORDS, { press: 'tap' });
  await part(page, 'pupil').fill('One');
  const { x, y, width, height } = await part(page, 'hand-in').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await part(page, 'result-code').waitFor();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.deepEqual(await read(await part(page, 'result-code').inputValue()), ['One', 4]);
});

for (const attributes of ['in-order', 'in-order save-progress']) {
  test(`with "${attributes}", a result waits until it is handed in, and then the next pupil starts clean`, async () => {
    const url = lessonPage('hand-in', attributes);
    const first = await visit(url);
    await matchCards(first, WORDS, { miss: ['sun'] });
    const context = first.context();
    await first.close();

    const back = await visit(url, {}, context);
    await back.getByText('If it is not yours').waitFor();
    assert.deepEqual(await handIn(back, 'One'), ['One', 3]);
    const code = await part(back, 'result-code').inputValue();
    await back.reload();
    assert.equal(await part(back, 'result-code').inputValue(), code);

    await back.goto('about:blank');
    await back.goto(url);
    await part(back, 'earlier').waitFor();
    await reaches(back, 'ready');
    assert.equal(await part(back, 'result-code').count(), 0);
    await part(back, 'earlier').click();
    assert.equal(await part(back, 'result-code').inputValue(), code);
    await part(back, 'earlier').click();
    await matchCards(back, WORDS);
    assert.deepEqual([await part(back, 'pupil').inputValue(), await part(back, 'waiting').count()], ['', 0]);
    assert.deepEqual(await handIn(back, 'Two'), ['Two', 4]);
  });
}

test('playing again loses no result: a better one can be picked, and handed in from the pause screen too', async () => {
  const page = await visit(lessonPage('hand-in'));
  await matchCards(page, WORDS);
  await part(page, 'again').click();
  await matchCards(page, WORDS, { miss: ['sun', 'süß'] });
  assert.deepEqual(
    (await part(page, 'waiting').locator('option').allTextContents()).map((text) => parseInt(text)),
    [50, 100],
  );
  await part(page, 'again').click();
  await matchCards(page, WORDS, { moves: 1 });
  await part(page, 'pause').click();
  await part(page, 'waiting').selectOption({ index: 1 });
  assert.deepEqual(await handIn(page, 'One'), ['One', 4]);
  await part(page, 'resume').click();
  await matchCards(page, WORDS, { miss: ['año nuevo', '=1+1', 'süß'] });
  assert.equal(await part(page, 'waiting').count(), 0);
});

test('a device that is passed on keeps every code, and a result that was not handed in', async () => {
  const page = await visit(lessonPage('hand-in'));
  await matchCards(page, WORDS, { miss: ['sun'] });
  for (const name of ['Two', 'Three']) {
    await part(page, 'again').click();
    await matchCards(page, WORDS);
    await handIn(page, name);
  }
  await part(page, 'earlier').click();
  assert.deepEqual(await read(await part(page.locator('game-report'), 'result-code').inputValue()), ['Two', 4]);
  await part(page, 'earlier-result').click();
  assert.deepEqual(await handIn(page.locator('match-board'), 'One'), ['One', 3]);
});

test("a new visit is told that a game under way may be another pupil's, and can start over; a reload is not", async () => {
  const url = lessonPage('hand-in');
  const page = await visit(url);
  await matchCards(page, WORDS, { miss: ['sun'], moves: 1 });
  await page.reload();
  await part(page, 'resume').waitFor();
  assert.equal(await part(page, 'start-over').count(), 0);
  await page.goto('about:blank');
  await page.goto(url);
  await part(page, 'start-over').click();
  await matchCards(page, WORDS);
  assert.equal(await page.getByText('not yours').count(), 0);
  assert.deepEqual(await handIn(page, 'Two'), ['Two', 4]);
});

test('no-storage stores nothing, and still hands in', async () => {
  const page = await visit(lessonPage('hand-in', 'no-storage save-progress name="result"'));
  await matchCards(page, WORDS);
  assert.deepEqual(await handIn(page, 'One'), ['One', 4]);
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
});

test('a code can be made after the connection has gone', async () => {
  const page = await visit(lessonPage('hand-in'));
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await matchCards(page, WORDS);
  assert.deepEqual(await handIn(page, 'One'), ['One', 4]);
});

test('with an address, a result is handed in only once that server has taken it', async () => {
  const page = await visit(lessonPage('hand-in="/g/abc"'));
  const answers = [{ status: 503, json: {} }, { body: '<h1>Sign in to the network</h1>' }, { status: 201, json: {} }];
  const posts = [];
  await page.route(`${server.url}/games/abc/results`, (route) => {
    posts.push(route.request().postDataJSON());
    return route.fulfill(answers[posts.length - 1]);
  });
  await matchCards(page, WORDS);
  await part(page, 'pupil').fill('One');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await part(page, 'hand-in').click();
  await page.getByText('Not handed in yet. It goes by itself').waitFor();
  await Promise.all([page.waitForResponse(/results$/), page.clock.runFor(2000)]);
  await page.clock.resume();
  await page.reload();
  await page.getByText('Handed in as One.').waitFor();
  assert.deepEqual([posts.length, posts[2].name, replay(posts[2].record).stats.firstTry], [3, 'One', 4]);
});

for (const tag of TAGS) {
  test(`${tag} ends on Hand in, in view on a phone both ways up and in full screen`, async () => {
    const page = await open(
      `${script()}<${tag} id="game" time-limit="99" fullscreen></${tag}><game-report for="game" hand-in pass-grade="80"></game-report>`,
      { reducedMotion: 'reduce' },
    );
    await reaches(page, 'ready');
    await page.evaluate(async (tag) => {
      const { win, lose } = await import('/lib/testing.js');
      await (/simon|clicky/.test(tag) ? lose : win)(document.querySelector(tag));
    }, tag);
    const isInView = (name) =>
      part(page, name).evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const corners = [[left + 8, top + 8], [right - 8, bottom - 8]]; // prettier-ignore
        return corners.every((corner) => element.getRootNode().elementFromPoint(...corner) === element);
      });
    for (const size of [{ width: 320, height: 568 }, { width: 667, height: 375 }, 'full screen']) {
      await (size.width ? page.setViewportSize(size) : part(page, 'fullscreen').click());
      await page.evaluate(async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      });
      assert.deepEqual([size, await isInView('pupil'), await isInView('hand-in')], [size, true, true]);
    }
    await part(page, 'backdrop').dispatchEvent('click');
    await part(page, 'pupil').fill('One');
    await part(page, 'hand-in').click();
    const [lead, code] = (await part(page, 'result-code').inputValue()).split(': ');
    const { record } = await readResultCode(code);
    assert.match(lead, tag === 'flash-deck' ? /^One$/ : /^One, \d+%$/);
    assert.equal(replay(record).score, await page.locator(tag).evaluate((game) => game.score));
  });
}

test('what hand-in 1 stored opens whole', async () => {
  const { markup, storage } = JSON.parse(readFileSync('test/fixtures/hand-in-1.json', 'utf8'));
  const page = await open('');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await page.goto(publish(script() + markup));
  await part(page, 'earlier').click();
  assert.deepEqual(await read(await part(page, 'result-code').inputValue()), ['One', 4]);
  await part(page, 'earlier').click();
  await part(page, 'result-code').waitFor({ state: 'detached' });
  assert.deepEqual(await handIn(page, 'Two'), ['Two', 3]);
});
