// Saved games and form results, through tabs, reloads and the addresses that people arrive by.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { replay } from 'playtag/rules';
import { nameOf, newPage, open, part, publish, reaches, script, server, winClicky } from '../support/e2e.js';

const CLICKY = `${script()}<clicky-deck save-progress card-count="4"></clicky-deck>`;
const FORM = `${script()}<form action="/thanks.html"><clicky-deck id="quiz" name="result" required save-progress card-count="2"></clicky-deck><button>Send</button></form>`;
server.pages.set('/thanks.html', { body: 'Thanks' });
server.pages.set('/form.html', { body: FORM });

const scoreOf = (page) => page.locator('clicky-deck').evaluate(({ score }) => score);

async function pressNew(page, pressed, count) {
  for (let done = 0; done < count; done++) {
    await part(page, 'card').first().waitFor();
    const cards = await part(page, 'card').all();
    const names = await Promise.all(cards.map(nameOf));
    const index = names.findIndex((name) => !pressed.has(name));
    pressed.add(names[index]);
    await cards[index].click();
  }
}

async function tabBeside(page, url = page.url()) {
  const tab = await newPage({}, page.context());
  await tab.goto(url);
  return tab;
}

/** A first tab that has made one move, and a second that has taken the game up and stands idle. */
async function twoTabs(pressed) {
  const playing = await open(CLICKY);
  await pressNew(playing, pressed, 1);
  const idle = await tabBeside(playing);
  await part(idle, 'resume').click();
  return [playing, idle];
}

test('an idle tab that closes leaves newer progress alone', async () => {
  const pressed = new Set();
  const [playing, idle] = await twoTabs(pressed);
  await pressNew(playing, pressed, 2);
  await part(idle, 'pause').click();
  await idle.goto('about:blank');
  const later = await tabBeside(playing);
  await reaches(later, 'paused');
  assert.equal(await scoreOf(later), 3);
});

test('an idle tab that resumes takes up the newer progress', async () => {
  const pressed = new Set();
  const [playing, idle] = await twoTabs(pressed);
  await part(idle, 'pause').click();
  await pressNew(playing, pressed, 2);
  await idle.waitForFunction(() => Object.values(localStorage).some((text) => JSON.parse(text).value.moves?.[2]));
  await part(idle, 'resume').click();
  assert.equal(await scoreOf(idle), 3);
});

test('a tab that was never played in takes up the game that another has begun', async () => {
  const idle = await open(CLICKY);
  await reaches(idle, 'ready');
  await pressNew(await tabBeside(idle), new Set(), 3);
  await idle.waitForFunction(() => document.querySelector('clicky-deck').score === 3);
  await reaches(idle, 'paused');
});

test('an idle tab does not revive a game that was won', async () => {
  const pressed = new Set();
  const [playing, idle] = await twoTabs(pressed);
  await pressNew(playing, pressed, 3);
  await reaches(playing, 'won');
  await idle.reload();
  await reaches(idle, 'won');
});

test('tracking parameters do not hide a save, and any other makes another page', async () => {
  const url = publish(CLICKY);
  const first = await newPage();
  await first.goto(`${url}?lesson=2&fbclid=abc`);
  await pressNew(first, new Set(), 2);
  for (const [query, score] of [
    ['?lesson=2', 2],
    ['?utm_source=mail&lesson=2&gclid=x', 2],
    ['?lesson=3', 0],
  ]) {
    await first.goto(url + query);
    await part(first, 'card').first().waitFor();
    assert.equal(await scoreOf(first), score, query);
  }
});

test('a save that was filed under an address with tracking still opens there', async () => {
  const page = await open(CLICKY);
  await pressNew(page, new Set(), 2);
  const url = page.url();
  await page.goto(`${server.url}/thanks.html`);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes(':save:'));
    localStorage[key.replace('.html', '.html?utm_source=mail')] = localStorage[key];
    localStorage.removeItem(key);
  });
  await page.goto(`${url}?utm_source=mail`);
  await reaches(page, 'paused');
  assert.equal(await scoreOf(page), 2);
});

async function submitted(page) {
  await part(page, 'card').first().waitFor();
  await page.getByText('Send').click();
  await page.waitForURL(/thanks/);
  return JSON.parse(new URL(page.url()).searchParams.get('result'));
}

test("a required form's win outlasts a reload and Back, until the form is reset", async () => {
  const page = await open(FORM);
  await winClicky(page);
  await page.reload();
  await reaches(page, 'won');
  const result = await submitted(page);
  assert.equal(replay(result.record).outcome, 'won');
  await page.goBack();
  assert.deepEqual(await submitted(page), result);
  await page.goBack();
  await reaches(page, 'won');
  await part(page, 'reset').click();
  await page.reload();
  assert.match(await part(page, 'message').innerText(), /win/i);
  await page.evaluate(() => document.forms[0].reset());
  await page.reload();
  await reaches(page, 'ready');
  assert.equal(await page.evaluate(() => document.forms[0].checkValidity()), false);
});

test("a fresh visit has nothing of the last visitor's win, even after a reload; their own tab keeps it", async () => {
  const isValid = (page) => page.evaluate(() => document.forms[0].checkValidity());
  const winner = await open(FORM);
  const url = winner.url();
  await winClicky(winner);
  await submitted(winner);
  const other = await tabBeside(winner, url);
  await reaches(other, 'ready');
  assert.equal(await isValid(other), false);
  await winner.goBack();
  await submitted(winner);
  for (const arrive of [() => winner.goto(url), () => winner.reload()]) {
    await arrive();
    await reaches(winner, 'ready');
    assert.equal(await isValid(winner), false);
  }
});

test('a form result as version 1 stored it is submitted after a reload', async () => {
  const page = await newPage();
  const stored = JSON.parse(readFileSync('test/fixtures/form-result-1.json', 'utf8'));
  await page.addInitScript((dump) => Object.assign(localStorage, dump), stored);
  await page.goto(`${server.url}/form.html`);
  await page.reload();
  const { record, score } = await submitted(page);
  assert.deepEqual([replay(record).outcome, score], ['won', 2]);
});
