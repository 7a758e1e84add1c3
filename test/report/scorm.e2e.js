/* global errors, calls, words */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browser, matchCards, newPage, part, publish, reaches } from '../support/e2e.js';
import { lessonPage, WORDS } from '../support/lesson.js';
import { carriedOver, frameOf, platformPage } from '../support/platform.js';

const LAUNCHES = {
  'a parent frame': (url) => frameOf(url),
  'a nested frame': (url) => frameOf(publish(frameOf(url))),
  'an opener': (url) => `<script>open('${url}')</script>`,
};

async function launch(how, url, saved, context) {
  context ??= await browser.newContext();
  const platform = await newPage({}, context);
  const popup = how === 'an opener' && platform.waitForEvent('popup');
  await platform.goto(platformPage(LAUNCHES[how](url), saved));
  const lesson = popup ? await popup : platform.frames().at(-1);
  await part(lesson, 'prompt').first().waitFor();
  const says = (text) => lesson.locator('game-report').getByText(text).waitFor();
  const state = () => platform.evaluate(() => ({ errors, calls, stored: window.stored }));
  async function leave() {
    await lesson.goto('about:blank');
    const { errors, calls, stored } = await state();
    assert.deepEqual(
      [errors, calls.at(-1), calls.filter((name) => /Init|Finish/.test(name)).length],
      [[], 'LMSFinish', 2],
    );
    return stored;
  }
  return { platform, lesson, says, state, leave, context };
}

const FRAME = 'a parent frame';
const inGame = (lesson, name) => part(lesson.locator('match-board'), name);
const resultOf = ({ core, suspend_data }) => [core.lesson_status, core.score.raw, core.exit, suspend_data];
const responsesOf = ({ interactions }) => Object.values(interactions).map((each) => each.student_response);

for (const how of Object.keys(LAUNCHES)) {
  test(`from ${how}, a finished game leaves its grade, time and answers; a worse try keeps them`, async () => {
    const { lesson, says, state, leave } = await launch(how, lessonPage());
    await says('will be saved');
    assert.equal((await state()).stored.core.lesson_status, 'incomplete');
    await matchCards(lesson, WORDS, { miss: ['año nuevo'] });
    await says('is saved. Best grade: 75%');
    const { stored } = await state();
    assert.deepEqual(resultOf(stored), ['passed', '75', '', '']);
    assert.match(stored.core.session_time, /^00:00:\d\d$/);
    const { id, result, student_response, correct_responses } = stored.interactions[1];
    assert.deepEqual([id, result, correct_responses[0].pattern], ['a%C3%B1o_nuevo_2', 'wrong', 'new year']);
    assert.match(student_response, /^año nuevo → (@two, "2"|甘い|sol)$/);
    assert.deepEqual([responsesOf(stored)[3], stored.interactions[3].result], ['süß → 甘い', 'correct']);
    await part(lesson, 'again').click();
    await matchCards(lesson, WORDS, { miss: ['sun', 'süß'] });
    const second = await leave();
    assert.deepEqual([resultOf(second), second.interactions], [['passed', '75', '', ''], stored.interactions]);

    const later = await launch(how, lessonPage(), carriedOver(second, { reviews: false }));
    await matchCards(later.lesson, WORDS, { miss: ['sun', 'süß'] });
    assert.deepEqual(resultOf(await later.leave()), ['passed', '75', '', '']);
  });

  test(`from ${how}, a game left half-way resumes in another browser, and not for another pupil`, async () => {
    const url = lessonPage('scorm');
    const first = await launch(how, url);
    await matchCards(first.lesson, WORDS, { miss: ['sun'], moves: 3 });
    const stored = await first.leave();
    assert.deepEqual(resultOf(stored).slice(0, 3), ['incomplete', '', 'suspend']);

    const classmate = await launch(how, url, { core: { student_id: 'two' } }, first.context);
    await reaches(classmate.lesson, 'ready');
    assert.deepEqual(await classmate.lesson.evaluate(() => [Object.keys(localStorage), words.score, words.best]), [
      [],
      0,
      0,
    ]);

    const { lesson, leave } = await launch(how, url, carriedOver(stored));
    await part(lesson, 'resume').click();
    assert.equal(await part(lesson, 'matched').count(), 4);
    await matchCards(lesson, WORDS);
    const finished = await leave();
    assert.deepEqual(resultOf(finished), ['completed', '75', '', '']);
    assert.match(responsesOf(finished)[0], /^sun → (?!sol)./);
  });

  test(`from ${how}, review mode writes nothing, and the game says so before the first move`, async () => {
    const saved = { core: { lesson_mode: 'review', lesson_status: 'failed', score: { raw: '25' } } };
    const { lesson, says, state, leave } = await launch(how, lessonPage(), saved);
    assert.match(await inGame(lesson, 'notice').textContent(), /not saved.*start a new attempt/);
    await matchCards(lesson, WORDS);
    await says('practice');
    await leave();
    assert.deepEqual(
      (await state()).calls.filter((name) => /Set|Commit/.test(name)),
      [],
    );
  });

  test(`from ${how}, a refused commit is told, and can be tried again`, async () => {
    const { platform, lesson, says, leave } = await launch(how, lessonPage());
    await platform.evaluate('refusing = true');
    await matchCards(lesson, WORDS, { miss: ['sun', 'süß'] });
    await says('result is not saved');
    await platform.evaluate('refusing = false');
    await part(lesson.locator('game-report'), 'retry').click();
    await says('is saved. Best grade: 50%');
    const stored = await leave();
    assert.deepEqual(
      [resultOf(stored), Object.keys(stored.interactions).length],
      [['incomplete', '50', 'suspend', ''], 4],
    );
  });
}

test('with no platform, or one that has gone, the game plays on and the player is told', async () => {
  const page = await newPage();
  await page.goto(lessonPage());
  await matchCards(page, WORDS);
  await inGame(page, 'notice').getByText('not opened from a learning platform').waitFor();
  const { platform, lesson, says } = await launch('an opener', lessonPage());
  await platform.close();
  await matchCards(lesson, WORDS);
  await says('result is not saved');
});

test("a save in the browser, or the platform's for another deck, is not resumed", async () => {
  const url = lessonPage();
  const home = await newPage();
  await home.goto(url);
  await matchCards(home, WORDS, { moves: 1 });
  for (const suspend_data of ['', 'junk', '1|other||%22s%22|w']) {
    const { lesson } = await launch(FRAME, url, { suspend_data }, home.context());
    await reaches(lesson, 'ready');
  }
});

test('a pupil who fails, comes back and passes has the pass in the gradebook', async () => {
  const first = await launch(FRAME, lessonPage());
  await matchCards(first.lesson, WORDS, { miss: ['sun', 'süß'] });
  await inGame(first.lesson, 'standing').getByText('is saved. Best grade: 50%').waitFor();
  assert.match(
    await inGame(first.lesson, 'pass-grade').textContent(),
    /Not passed yet, with 50%. The pass mark is 75%/,
  );
  const second = await launch(FRAME, lessonPage(), carriedOver(await first.leave()));
  await matchCards(second.lesson, WORDS);
  await second.says('Best grade: 100%');
  assert.deepEqual(resultOf(await second.leave()), ['passed', '100', '', '']);
});

test("with no pass-grade, the platform's mastery score is the pass mark, and missing it leaves the next visit open", async () => {
  const url = lessonPage('scorm');
  const { lesson, says, state } = await launch(FRAME, url, { student_data: { mastery_score: '80' } });
  await matchCards(lesson, WORDS, { miss: ['sun'] });
  await says('Best grade: 75%');
  assert.match(await inGame(lesson, 'pass-grade').textContent(), /Not passed yet.*80%/);
  await lesson.goto('about:blank');
  const second = await launch(FRAME, url, carriedOver((await state()).stored));
  await matchCards(second.lesson, WORDS);
  await second.says('Best grade: 100%');
  assert.deepEqual(resultOf(await second.leave()), ['passed', '100', '', '']);
});

const OUTAGES = {
  offline: ({ context }, down) => context.setOffline(down),
  'with a network that leads nowhere': async ({ platform, context }, down) => {
    await (down ? context.route('**', (route) => route.abort()) : context.unrouteAll());
    await platform.evaluate((unreachable) => void Object.assign(window, { unreachable }), down);
  },
};

for (const [name, setDown] of Object.entries(OUTAGES)) {
  test(`${name}, a result is not called saved, and arrives whole once it can`, async () => {
    const visit = await launch(FRAME, lessonPage());
    const { lesson, state, leave } = visit;
    await matchCards(lesson, WORDS, { moves: 1 });
    await setDown(visit, true);
    await matchCards(lesson, WORDS);
    await inGame(lesson, 'standing').getByText('is not saved').waitFor();
    await inGame(lesson, 'send-again').click();
    await inGame(lesson, 'again').click();
    await inGame(lesson, 'notice').getByText('is not saved').waitFor();
    assert.equal((await state()).stored.core.score.raw, '');
    await setDown(visit, false);
    // Nobody presses anything.
    await visit.says('is saved. Best grade: 100%');
    const stored = await leave();
    assert.deepEqual([resultOf(stored).slice(0, 2), responsesOf(stored).length], [['passed', '100'], 4]);
  });
}

test('a network that comes back while the game waits for an answer does not pass for a delivery', async () => {
  const { platform, lesson, context, says, state } = await launch(FRAME, lessonPage());
  const held = [];
  await context.route('**', (route) =>
    route.request().method() === 'HEAD' && held.length < 2 ? held.push(route) : route.continue(),
  );
  await platform.evaluate('unreachable = true');
  const secondQuestion = context.waitForEvent('request', (request) => request.method() === 'HEAD' && held.length > 0);
  await matchCards(lesson, WORDS);
  await secondQuestion;
  await platform.evaluate('unreachable = false');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  for (const route of held) await route.continue().catch(() => {});
  await says('is saved');
  assert.deepEqual(resultOf((await state()).stored), ['passed', '100', '', '']);
});

test("a lower grade in another tab does not take an unsent one's place", async () => {
  const url = lessonPage();
  const first = await launch(FRAME, url);
  const second = await launch(FRAME, url, {}, first.context);
  await first.platform.evaluate('refusing = true');
  await matchCards(first.lesson, WORDS);
  await first.says('result is not saved');
  await first.platform.close();
  await matchCards(second.lesson, WORDS, { miss: ['sun', 'süß'] });
  await second.says('is saved. Best grade: 100%');
});

test('a refused result goes with the last commit of a page that is closed', async () => {
  const { platform, lesson, says, leave } = await launch(FRAME, lessonPage());
  await platform.evaluate('refusing = true');
  await matchCards(lesson, WORDS);
  await says('result is not saved');
  await platform.evaluate('refusing = false');
  const stored = await leave();
  assert.deepEqual([resultOf(stored), responsesOf(stored).length], [['passed', '100', '', ''], 4]);
});

test('a refused result is not called saved after the page has been out of sight', async () => {
  const { platform, lesson, says, state } = await launch(FRAME, lessonPage());
  const setHidden = (value) =>
    lesson.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await platform.evaluate('refusing = true');
  await matchCards(lesson, WORDS);
  await says('result is not saved');
  await setHidden(true);
  await platform.evaluate('refusing = false');
  await setHidden(false);
  await says('is saved');
  assert.deepEqual(resultOf((await state()).stored), ['passed', '100', '', '']);
});

test('refused progress arrives with Try again', async () => {
  const { platform, lesson, says, state } = await launch(FRAME, lessonPage());
  await platform.evaluate('refusing = true');
  await matchCards(lesson, WORDS, { moves: 1 });
  await part(lesson, 'pause').click();
  await says('progress is not saved');
  await platform.evaluate('refusing = false');
  await inGame(lesson, 'send-again').click();
  await says('will be saved');
  const { stored } = await state();
  const later = await launch(FRAME, lessonPage(), carriedOver(stored));
  await reaches(later.lesson, 'paused');
  assert.equal(await later.lesson.evaluate(() => words.score), 100);
});

test("a grade that never arrived is sent at the same pupil's next visit, and at nobody else's", async () => {
  const url = lessonPage();
  const { platform, lesson, says, leave, context } = await launch(FRAME, url);
  await platform.evaluate('refusing = true');
  await matchCards(lesson, WORDS, { miss: ['sun'] });
  await says('result is not saved');
  const stored = await leave();
  assert.equal(stored.core.score.raw, '');
  const classmate = await launch(FRAME, url, { core: { student_id: 'two' } }, context);
  assert.equal((await classmate.leave()).core.score.raw, '');
  const later = await launch(FRAME, url, carriedOver(stored), context);
  await later.says('is saved. Best grade: 75%');
  assert.deepEqual(await later.lesson.evaluate(() => Object.keys(localStorage)), []);
  assert.deepEqual(resultOf(await later.leave()).slice(0, 2), ['passed', '75']);
});

test('each card has the same index for every pupil, whatever was dealt to them', async () => {
  const visits = [];
  for (const seed of ['one', 'three']) {
    const { lesson, says, leave } = await launch(FRAME, lessonPage('scorm', `card-count="2" seed="${seed}"`));
    await matchCards(lesson, WORDS);
    await says('is saved');
    visits.push(Object.values((await leave()).interactions));
  }
  const [one, other] = visits.map((each) => each.map(({ result }) => result));
  assert.notDeepEqual(one, other);
  assert.deepEqual(one.toSorted(), ['correct', 'correct', 'neutral', 'neutral']);
  for (const interactions of visits)
    assert.deepEqual(
      interactions.map(({ id }) => decodeURIComponent(id)),
      ['sun_1', 'año_nuevo_2', '=1+1_3', 'süß_4'],
    );
});
