// A download fails once, or stalls, and then the network returns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, part, publish, reaches, script, server, winClicky } from '../support/e2e.js';
import { h5p, medium, picture, track, TWO_PICTURES } from '../support/files.js';

server.pages.set('/words.csv', { body: 'one;eins\ntwo;zwei' });
server.pages.set('/words.txt', { body: 'one - eins\ntwo - zwei' });
server.pages.set('/markup.csv', { body: '#html:true\n<b>one</b>;eins\ntwo;zwei' });
server.pages.set('/drums.wav', { body: track({ bpm: 110, seconds: 20 }) });
server.pages.set('/pictures.csv', { body: 'cat.svg\ndog' });
server.pages.set('/cat.svg', { body: picture('red') });
server.pages.set('/game.h5p', {
  body: h5p({ cards: [{ image: medium('a.svg') }, { image: medium('b.svg') }] }, TWO_PICTURES),
});

const failOnce = (route) => route.fulfill({ status: 503 });

/** Opens a page on which the first request for `file` goes wrong. */
async function openWithout(file, markup, goWrong = failOnce) {
  const page = await newPage();
  let wentWrong;
  page.failure = new Promise((resolve) => (wentWrong = resolve));
  await page.route(`**/${file}`, async (route) => wentWrong(await goWrong(route)), { times: 1 });
  await page.goto(markup.startsWith('http') ? markup : publish(script() + markup));
  return page;
}

const gameOf = (page) => page.locator('#g');
const askedAgain = (page, file) => page.waitForResponse((response) => response.url().includes(file) && response.ok());

const WORDS = '<clicky-deck id="g" src="/words.csv"></clicky-deck>';
const TYPED = WORDS.replace('.csv', '.txt');
const MARKUP = WORDS.replace('words', 'markup');
const BEAT = '<reflex-pad id="g" mode="beat" music="/drums.wav"></reflex-pad>';
const ESSENTIAL = [
  ['words.csv', WORDS],
  ['table.js', WORDS],
  ['file.js', TYPED],
  ['any-table.js', MARKUP],
  ['h5p.js', '<clicky-deck id="g" src="/game.h5p"></clicky-deck>'],
  ['built-in.js', '<memory-grid id="g" deck="gems"></memory-grid>'],
  ['drums.wav', BEAT],
  ['music.js', BEAT],
  ['find-beat.js', BEAT],
  ['detector.js', BEAT],
  ['chiptune.js', '<reflex-pad id="g" mode="beat"></reflex-pad>'],
];

for (const [file, markup] of ESSENTIAL) {
  test(`after a 503 on ${file}, Try again works by keyboard and keeps focus`, async () => {
    const page = await openWithout(file, markup);
    await part(page, 'retry').press('Enter');
    await reaches(page, 'ready');
    await page.locator('[part~=card]:focus, [part~=pad]:focus').waitFor();
  });
}

for (const [method, phase] of [
  ['reset', 'ready'],
  ['start', 'playing'],
]) {
  test(`${method}() tries a failed download again`, async () => {
    const page = await openWithout('table.js', WORDS);
    await reaches(page, 'error');
    assert.equal(
      await gameOf(page).evaluate(({ error }) => Object.keys(error) + error.code),
      'code,messagedeck-unreachable',
    );
    await gameOf(page).evaluate((game, name) => game[name](), method);
    await reaches(page, phase);
  });
}

test('a usual .csv file needs one part, and an unusual one the readers of any file as well', async () => {
  const partsFor = async (markup) => {
    const page = await newPage();
    const parts = [];
    page.on('request', (request) =>
      parts.push(...(/parts\/(.*(?:table|file))\.js/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto(publish(script('clicky-deck') + markup));
    await reaches(page, 'ready');
    return parts.sort();
  };
  assert.deepEqual(await partsFor(WORDS), ['table']);
  assert.deepEqual(await partsFor(WORDS.replace('.csv', '.csv?v=2')), ['table']);
  assert.deepEqual(await partsFor(MARKUP), ['any-table', 'file', 'table']);
  assert.deepEqual(await partsFor(TYPED.replace('.txt', '.txt?as=words.csv')), ['any-table', 'file']);
});

test('a stalled part is given up, and Try again asks for it anew', async () => {
  // Time limits run out when the test says so.
  const limits = `<script>window.limits = [];
    AbortSignal.timeout = () => limits[limits.push(new AbortController()) - 1].signal;</script>`;
  const page = await openWithout('table.js', limits + WORDS, () => {});
  await page.failure;
  await page.evaluate(() => window.limits.forEach((limit) => limit.abort()));
  assert.match(await part(page, 'error').innerText(), /took too long/);
  await part(page, 'retry').click();
  await reaches(page, 'ready');
});

const CLICKY = (attributes, children = '') => `<clicky-deck id="g" ${attributes}>${children}</clicky-deck>`;
const OPTIONAL = [
  ['cat.svg', CLICKY('src="/pictures.csv"'), (page) => part(page, 'face').locator('img')],
  ['lang-de.all.js', CLICKY('lang="de"'), (page) => page.getByText('Punkte')],
  ['xmas.js', CLICKY('theme="xmas"')],
  ['carol.js', CLICKY('music="carol"')],
  ['drums.wav', '<simon-board id="g" music="/drums.wav"></simon-board>'],
];

for (const [file, markup, proof] of OPTIONAL) {
  test(`a game plays without ${file}, and the next game asks for it again without waiting`, async () => {
    const page = await openWithout(file, markup);
    await page.failure;
    await reaches(page, 'ready');
    await page.waitForLoadState('networkidle');
    const response = askedAgain(page, file);
    assert.equal(await gameOf(page).evaluate((game) => (game.start(), game.phase)), 'playing');
    await response;
    await proof?.(page).waitFor();
  });
}

test('a streamed track that failed is asked for again in the next game', async () => {
  const page = await openWithout('drums.wav', CLICKY('music="/drums.wav"'));
  const warned = page.waitForEvent('console', (message) => message.text().includes('Could not play'));
  await part(page, 'card').first().click();
  await warned;
  const request = page.waitForRequest('**/drums.wav');
  await part(page, 'reset').click();
  await part(page, 'card').first().click();
  await request;
});

test('a challenge can be shared, and opened, at the second try', async () => {
  const markup = `${CLICKY('card-count="2"')}<game-leaderboard for="g"></game-leaderboard>`;
  const sender = await openWithout('challenge.js', markup);
  await winClicky(sender);
  await part(sender, 'share').click();
  await sender.getByText('not available just now').waitFor();
  await part(sender, 'share').click();

  const friend = await openWithout('challenge.js', await part(sender, 'link').inputValue());
  await part(friend, 'retry').click();
  assert.match(await part(friend, 'challenge').innerText(), /scored 2/);
});
