// A published game, from the pupil's side.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ADMIN_TOKEN, start } from '../support/databases.js';
import { newPage, part, TAGS } from '../support/e2e.js';
import { track } from '../support/files.js';
import { dataUrl, pageDataOf, publish, spellingGame, WORDS } from '../support/publishing.js';
import { finish, giveName, handedIn, type, visit } from '../support/pupils.js';

const RIGHT = Object.values(WORDS);
const WAITING = 'Not handed in yet. It goes by itself';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';

const lines = async (game) => (await game.results()).map(({ name, grade }) => `${name} ${grade}`);

async function published(data = spellingGame(undefined, { settings: { saveProgress: 'on' } })) {
  const server = await start();
  return [await publish(server, ADMIN_TOKEN, data), server];
}

async function playing(game, name, context) {
  const page = await visit(game.url, {}, context);
  await giveName(page, name);
  await part(page, 'input').waitFor();
  return page;
}

test('a pupil picks a name, plays, and each try arrives once with no press', async () => {
  const [game] = await published();
  await game.ask('PATCH', '', { classList: ['Ada', 'Zoë', 'Ben'], dueAt: Date.UTC(2031, 2, 7, 12) });
  const page = await visit(game.url, { hasTouch: true, isMobile: true, timezoneId: 'UTC', locale: 'en-GB' });
  await page.getByText(/Due Friday,? 7 March.*12:00/).waitFor();
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.getByText('Type your name first.').waitFor();
  await page.keyboard.type('zoe');
  assert.deepEqual(await page.getByRole('listitem').allInnerTexts(), ['Zoë']);
  await page.getByRole('button', { name: 'Zoë' }).tap();
  await type(page, ['recieve', ...RIGHT, 'receive']);
  await handedIn(page, 'Zoë');
  await page.reload();
  await handedIn(page, 'Zoë');
  await part(page, 'again').tap();
  await type(page, RIGHT);
  await handedIn(page, 'Zoë');
  assert.deepEqual(await lines(game), ['Zoë 75', 'Zoë 100']);
});

test('a result waits out a dropped connection, and one whose answer is lost counts once', async () => {
  const [game] = await published();
  const page = await playing(game, 'Ada');
  await page.context().setOffline(true);
  await type(page, RIGHT);
  await page.getByText(WAITING).waitFor();
  await page.route('**/results', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.context().setOffline(false);
  await handedIn(page, 'Ada');
  assert.deepEqual(await lines(game), ['Ada 100']);
});

test('results from a tab that was closed go in order at the next visit, though a word has been mended', async () => {
  const [game] = await published();
  const page = await playing(game, 'Ada');
  const context = page.context();
  await context.route('**/results', (route) => route.abort());
  await type(page, ['x', ...RIGHT, 'receive']);
  await part(page, 'again').click();
  await type(page, RIGHT);
  await page.getByText(WAITING).waitFor();
  await page.close();
  await context.unrouteAll();
  await game.ask('PUT', '', { game: spellingGame({ ...WORDS, odd: 'strange' }) });
  await handedIn(await visit(game.url, {}, context), 'Ada');
  assert.deepEqual(await lines(game), ['Ada 75', 'Ada 100']);
});

test('a waiting result in format 1 is sent', async () => {
  const [game] = await published();
  const page = await newPage();
  await page.clock.setFixedTime(Date.UTC(2031, 2, 9));
  const stored = readFileSync('test/fixtures/to-send-1.json', 'utf8').replaceAll(
    'https://games.example.org/g/hxt62m7qhk',
    game.url,
  );
  await page.addInitScript((text) => localStorage.setItem('playtag:to-send', text), stored);
  await page.goto(game.url);
  await handedIn(page, 'Zoë');
  assert.deepEqual(await lines(game), ['Zoë 75']);
});

test('a pupil is told of a game that closed meanwhile, and the result goes in once it is open again', async () => {
  const [game] = await published();
  const page = await playing(game, 'Ada');
  await game.ask('PATCH', '', { closed: true });
  await type(page, RIGHT);
  await page.getByText('This game is closed').waitFor();
  await game.ask('PATCH', '', { closed: false });
  await part(page, 'send-again').click();
  await handedIn(page, 'Ada');
  assert.deepEqual(await lines(game), ['Ada 100']);
});

test('pupils who share a browser keep their own games, and see nothing of each other’s grades', async () => {
  const [game] = await published();
  const page = await playing(game, 'Ada');
  await type(page, ['x', 'receive', 'believe']);
  await page.getByRole('button', { name: 'Not you?' }).click();
  await giveName(page, 'Ben');
  await type(page, ['y', ...RIGHT, 'receive']);
  await handedIn(page, 'Ben');

  const next = await playing(game, 'Cy', page.context());
  assert.doesNotMatch(await next.locator('main').ariaSnapshot(), /75|Ben|Earlier results/);
  const back = await visit(game.url, {}, page.context());
  await giveName(back, 'ada');
  await part(back, 'resume').click();
  await type(back, ['friend', 'weird', 'receive']);
  await handedIn(back, 'ada');
  assert.deepEqual(await lines(game), ['Ben 75', 'ada 75']);
});

for (const isOffline of [false, true])
  test(`${isOffline ? 'with no connection' : 'online'}, whoever takes over sees no grade or best, even under the last pupil’s name`, async () => {
    const [game] = await published();
    const page = await playing(game, 'Ada');
    await page.context().setOffline(isOffline);
    await type(page, ['x', ...RIGHT, 'receive']);
    await page.getByText(isOffline ? WAITING : 'Handed in as Ada.').waitFor();
    await page.getByRole('button', { name: 'Not you?' }).click();
    await page.getByRole('button', { name: 'Ada' }).click();
    await page.locator('spell-pad:state(ready)').waitFor();
    assert.doesNotMatch(await page.locator('main').ariaSnapshot(), /75|Best/);
    await page.context().setOffline(false);
    await type(page, RIGHT);
    await handedIn(page, 'Ada');
    assert.deepEqual(await lines(game), ['Ada 75', 'Ada 100']);
  });

test('a typed name is the listed one that it alone fits', async () => {
  const [game] = await published();
  await game.ask('PATCH', '', { classList: ['José Ruiz', 'Sam A', 'Sam B', 'Zoë'] });
  for (const [typed, taken] of [
    ['jose', 'José Ruiz'],
    ['zoe', 'Zoë'],
    ['Sam', 'Sam'],
    ['Jo', 'Jo'],
  ])
    assert.equal(await (await playing(game, typed)).locator('.pupil bdi').innerText(), taken);
});

test('a game that stores nothing asks for its page to be kept open', async () => {
  const [game] = await published(spellingGame(undefined, { settings: { noStorage: 'on' } }));
  const page = await playing(game, 'Ada');
  await page.route('**/results', (route) => route.abort());
  await type(page, RIGHT);
  await page.getByText('Keep this page open until then.').waitFor();
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test('with no storage, a result still arrives', async () => {
  const [game] = await published();
  const page = await newPage();
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: () => [].blocked.storage });
  });
  await page.goto(game.url);
  await giveName(page, 'Ada');
  await type(page, RIGHT);
  await handedIn(page, 'Ada');
  assert.deepEqual(await lines(game), ['Ada 100']);
});

/** Long enough that a board has to choose, with pictures, sounds and formatting. */
const RICH_CARDS = Array.from({ length: 24 }, (_, card) => ({
  front: {
    text: `word ${card}`,
    ...(card % 2 && { image: dataUrl('image/svg+xml', `${SVG}<!--${card}-->`), alt: `picture ${card}` }),
    ...(card === 2 && { audio: dataUrl('audio/wav', track({ bpm: 120, seconds: 1 })) }),
  },
  back: { text: `answer ${card}`, ...(card === 4 && { html: 'answer <b>4</b>' }) },
}));

for (const tag of TAGS) {
  test(`${tag} is marked as its author set it: as it comes, and hard with her own cards`, async () => {
    const server = await start();
    const own = {
      cards: RICH_CARDS,
      settings: { seed: 'daily', faceLang: 'tr', muted: 'on' },
      rules: { [tag]: { difficulty: 'hard' } },
    };
    for (const more of [{}, own]) {
      const game = await publish(server, ADMIN_TOKEN, { tag, handIn: true, ...more });
      const page = await visit(game.url, { reducedMotion: 'reduce' });
      await giveName(page, 'Ada');
      if (tag === 'simon-board' && !more.cards) await part(page, 'strict').click();
      await finish(page, tag);
      await handedIn(page, 'Ada');
      const [result] = await game.results();
      assert.deepEqual([result.tag, result.score], [tag, await page.locator(tag).evaluate(({ score }) => score)]);
    }
  });
}

test('a link with activities asks for the name once, and keeps their results apart', async () => {
  const [game] = await published(spellingGame(undefined, { activities: ['match-board', 'flash-deck'] }));
  const page = await visit(game.url);
  await giveName(page, 'Ada');
  for (const tag of ['match-board', 'flash-deck', 'spell-pad']) {
    await page.locator(`[data-activity=${tag}]`).click();
    await finish(page, tag);
    await handedIn(page, 'Ada');
    await page.getByRole('button', { name: 'Activities' }).click();
  }
  const results = (await game.results()).map(({ tag, grade }) => [tag, grade]);
  assert.deepEqual(results, [
    ['match-board', 100],
    ['flash-deck', undefined],
    ['spell-pad', 100],
  ]);
});

test('a game with no Hand in asks for no name, and shows its logo and plays its music from the server', async () => {
  const music = { name: 'music', url: dataUrl('audio/wav', track({ bpm: 120, seconds: 8 })) };
  const [game] = await published({ tag: 'simon-board', looks: { logo: dataUrl('image/svg+xml', SVG) }, track: music });
  const page = await newPage();
  const refusals = [];
  page.on('console', (message) => message.type() === 'error' && refusals.push(message.text()));
  await page.goto(game.url);
  await part(page, 'start').click();
  await page.locator('simon-board:state(playing)').waitFor();
  assert.ok(await page.locator('[slot=header] img').evaluate((image) => image.decode().then(() => image.naturalWidth)));
  assert.match(await page.locator('simon-board').getAttribute('music'), /^\/g\/\w+\/media\//);
  assert.deepEqual(refusals, []);
});

test('nothing that an author wrote runs as script, or reaches a key', async () => {
  const steal = "document.title='stolen '+localStorage.length";
  const markup = `</script></title><script>${steal}</script><img src=x onerror="${steal}">`;
  const image = dataUrl(
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" onload="${steal}"><title>kept</title><script>${steal}</script></svg>`,
  );
  const cards = [1, 2].map((card) => ({
    front: { text: `${card}${markup}`, html: markup, image },
    back: { text: `b${card}` },
  }));
  const looks = { heading: markup, winText: markup, winLink: `javascript:${steal}` };
  const [game, server] = await published({
    tag: 'match-board',
    title: markup,
    lang: `"${markup}`,
    handIn: true,
    cards,
    looks,
  });
  await game.ask('PATCH', '', { classList: ['<img src=x onerror=alert(1)>'] });

  const page = await visit(game.url, { bypassCSP: true });
  await page.getByRole('button', { name: '<img src=x' }).click();
  await finish(page, 'match-board');
  await handedIn(page, '<img src=x onerror=alert(1)>');
  assert.deepEqual([await page.title(), await page.locator('a[href^=javascript], [onerror]').count()], [markup, 0]);

  const picture = await visit(server.url + (await pageDataOf(server, game.id)).game.cards[0].front.image);
  assert.deepEqual(await picture.evaluate(() => [document.title, origin]), ['kept', 'null']);
  assert.match(
    (await server.ask('GET', `/g/${game.id}`)).headers.get('content-security-policy'),
    /^default-src 'self';/,
  );
});
