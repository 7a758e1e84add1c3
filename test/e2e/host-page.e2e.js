import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../tools/server.js';
import {
  matchCards,
  newPage,
  open,
  part,
  publish,
  reaches,
  script,
  server,
  TAGS,
  winClicky,
  winPairs,
} from '../support/e2e.js';
import { xlsx, h5p, medium, track, TWO_PICTURES } from '../support/files.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
server.pages.set('/words.csv', { body: 'one;eins\ntwo;zwei' });
server.pages.set('/drums.wav', { body: track({ bpm: 110, seconds: 20 }) });
const cards = [{ image: medium('a.svg'), imageAlt: 'A &amp; a', description: '<b>x</b>' }, { image: medium('b.svg') }];
server.pages.set('/game.h5p', {
  body: h5p({ cards }, TWO_PICTURES),
});
server.pages.set('/report.js', {
  body: "window.blocked = []; addEventListener('securitypolicyviolation', (event) => blocked.push(event.violatedDirective))",
});

/** Counts the audio contexts that a page makes. */
const COUNT_AUDIO = `<script>window.audioContexts = 0;
  AudioContext = class extends AudioContext { constructor() { super(); audioContexts++; } };</script>`;

const asked = () => server.requests.splice(0).filter((path) => !/favicon|page-/.test(path));

for (const tag of TAGS) {
  test(`<${tag}> shows after one request, silent, and is played by touch`, async () => {
    asked();
    const page = await open(`${COUNT_AUDIO}${script(tag)}<${tag} seed="touch"></${tag}>`, {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 320, height: 568 },
    });
    await reaches(page, 'ready');
    // Flash cards cannot know which card comes first without their stored progress.
    assert.deepEqual(asked(), [`/dist/${tag}.js`, ...(tag === 'flash-deck' ? ['/dist/parts/progress.js'] : [])]);
    const audioContexts = () => page.evaluate(() => window.audioContexts);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), true);
    assert.equal(await audioContexts(), 0);
    if (tag === 'simon-board') {
      await part(page, 'start').tap();
      await reaches(page, 'listening');
    }
    await page.locator('[part~=pad], [part~=card]').first().tap();
    if (tag === 'match-board') await part(page, 'answer').first().tap();
    if (tag === 'spell-pad') await part(page, 'skip').tap();
    if (tag === 'flash-deck') await part(page, 'rate-good').tap();
    assert.equal(await page.locator(tag).evaluate(({ record }) => record.moves.length), 1);
    await page.waitForFunction(() => window.audioContexts);
    assert.equal(await audioContexts(), 1);
  });
}

test('a script that starts a game makes no sound before the player acts', async () => {
  const page = await newPage();
  const report = page.waitForEvent('console');
  // Driving the page would count as the player acting, so it reports by itself.
  await page.goto(
    publish(`${COUNT_AUDIO}${script()}<simon-board music="carol"></simon-board><script type="module">
    const game = document.querySelector('simon-board');
    game.start();
    const timer = setInterval(() => game.matches(':state(listening)') && (clearInterval(timer), console.log(audioContexts)));
  </script><link rel="icon" href="data:,">`),
  );
  assert.equal((await report).text(), '0');
});

test('three fingers at once leave no card stuck, and a touch holds the reflex pad', async () => {
  const page = await open(`${script()}<memory-grid reveal="0.1" seed="1"></memory-grid><reflex-pad></reflex-pad>`, {
    hasTouch: true,
    viewport: { width: 400, height: 1300 },
  });
  const cdp = await page.context().newCDPSession(page);
  const centre = async (element, id) =>
    element.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, id }));
  const touch = async (touchPoints, seconds) => {
    const timestamp = Date.now() / 1000;
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + seconds });
  };
  await touch(await Promise.all([0, 1, 2].map((index) => centre(part(page, 'card').nth(index), index))), 0);
  await winPairs(page.locator('memory-grid'));
  await touch([await centre(part(page, 'pad'), 0)], 1.234);
  assert.match(await part(page.locator('reflex-pad'), 'clock').textContent(), /^1\.23[345]$/);
});

test('a blocked page does not change a reflex result', async () => {
  const page = await open(`${script()}<reflex-pad></reflex-pad>`);
  const cdp = await page.context().newCDPSession(page);
  await part(page, 'pad').focus();
  await page.evaluate(() =>
    addEventListener(
      'keyup',
      () => {
        for (const start = performance.now(); performance.now() - start < 200;);
      },
      true,
    ),
  );
  const timestamp = Date.now() / 1000;
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: ' ', timestamp });
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', key: ' ', timestamp: timestamp + 0.5 });
  assert.equal(await part(page, 'clock').textContent(), '0.500');
});

test('the games play under a strict CSP with Trusted Types', async () => {
  const page = await open(
    `<script src="/report.js"></script>${script()}<link rel="stylesheet" href="/dist/playtag.css">
    <memory-grid src="/words.csv" theme="retro" save-progress></memory-grid>
    <clicky-deck id="c" card-count="2" music="carol"></clicky-deck><game-leaderboard for="c"></game-leaderboard>
    <simon-board lang="de"></simon-board><reflex-pad mode="beat"></reflex-pad>`,
    { headers: { 'content-security-policy': STRICT } },
  );
  await winPairs(page.locator('memory-grid'), (name) => ({ one: 'eins', two: 'zwei' })[name]);
  await winClicky(page.locator('clicky-deck'));
  await part(page, 'share').click();
  await part(page, 'link').waitFor();
  await page.getByRole('button', { name: 'Streng' }).click();
  await reaches(page, 'listening');
  await part(page.locator('reflex-pad'), 'pad').click();
  await part(page, 'pulse').waitFor();
  assert.deepEqual(await page.evaluate(() => window.blocked), []);
});

test('match, its leaderboard and its report need nothing more of the strict CSP', async () => {
  const page = await open(
    `<script src="/report.js"></script>${script()}<match-board id="m" src="/words.csv" theme="xmas"></match-board>
    <game-leaderboard for="m"></game-leaderboard><game-report for="m" scorm download></game-report>`,
    { headers: { 'content-security-policy': STRICT } },
  );
  await matchCards(page, { one: 'eins', two: 'zwei' }, { miss: ['one'] });
  await part(page, 'name').fill('Ada');
  await part(page, 'save').click();
  await part(page, 'entry').waitFor();
  const download = page.waitForEvent('download');
  await part(page, 'download').click();
  assert.equal((await download).suggestedFilename(), 'm-moves.csv');
  assert.deepEqual(await page.evaluate(() => window.blocked), []);
});

test('after the script, a deck, its reader and its language are asked for in one round', async () => {
  const page = await newPage();
  const held = [];
  await page.route(/parts|csv/, (route) => {
    if (held.push(route) === 3) for (const each of held) each.continue();
  });
  asked();
  await page.goto(publish(`${script('memory-grid')}<memory-grid src="/words.csv" lang="de"></memory-grid>`));
  await page.getByLabel('Karte 4 von 4').waitFor();
  assert.equal(asked().length, 4);
});

test("the docs' preload links are all used, and nothing else is asked for", async () => {
  const [, markup] = /```html\n(<link rel="modulepreload"[^`]+)/.exec(readFileSync('docs/embedding.md', 'utf8'));
  asked();
  const page = await open(markup);
  await page.getByLabel('Karte 4 von 4').waitFor();
  const named = [...markup.matchAll(/<(?:link|script).*(?:href|src)="(.+?)"/g)].map(([, path]) => `/${path}`);
  assert.deepEqual(asked().sort(), named.sort());
});

test('formatted faces and a workbook need nothing more of the strict CSP', async () => {
  const rows = Array.from({ length: 9000 }, (_, row) => [`word ${row ** 2}`, { value: row / 100, format: 9 }]);
  server.pages.set('/words.xlsx', { body: xlsx(rows) });
  server.pages.set('/anki.txt', { body: '#html:true\n2<sup class="x">3</sup>\t8\n<b>a</b>&eacute;\tb' });
  const page = await open(
    `<script src="/report.js"></script>${script()}<clicky-deck src="/anki.txt"></clicky-deck>
    <clicky-deck><ul><li>H<sub>2</sub>O<li>b</ul></clicky-deck><memory-grid src="/words.xlsx"></memory-grid>`,
    { headers: { 'content-security-policy': STRICT } },
  );
  await reaches(page, 'ready', 'memory-grid');
  for (const name of [/^2³,/, /^H₂O,/]) await page.getByRole('button', { name }).locator('sup, sub').waitFor();
  assert.deepEqual(await page.evaluate(() => window.blocked), []);
});

test('H5P media and beat detection need blob:, and without it beat mode reports no-beat', async () => {
  const markup = `${script()}<reflex-pad mode="beat" music="/drums.wav"></reflex-pad>`;
  for (const policy of ["default-src 'self'", STRICT]) {
    const page = await open(markup, { headers: { 'content-security-policy': policy } });
    assert.match(await part(page, 'error').textContent(), /Set bpm/);
  }
  const page = await open(markup, { headers: { 'content-security-policy': "default-src 'self'; worker-src blob:" } });
  await reaches(page, 'ready');
  const pictures = await open(`${script()}<clicky-deck src="/game.h5p"></clicky-deck>`, {
    headers: { 'content-security-policy': `${STRICT}; img-src blob:` },
  });
  assert.equal(
    await pictures.getByAltText('A & a').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    60,
  );
});

test('the detector is downloaded only for a tempo that has to be guessed', async () => {
  asked();
  const page = await open(
    `${script()}<memory-grid music="/drums.wav"></memory-grid><simon-board music="chiptune"></simon-board><reflex-pad mode="beat" music="/drums.wav" bpm="110"></reflex-pad>`,
  );
  for (const tag of ['simon-board', 'reflex-pad', 'memory-grid']) await reaches(page, 'ready', tag);
  assert.equal(asked().includes('/dist/parts/detector.js'), false);
  await page.locator('reflex-pad').evaluate((game) => (game.removeAttribute('bpm'), game.phase));
  await reaches(page, 'ready', 'reflex-pad');
  assert.equal(asked().includes('/dist/parts/detector.js'), true);
});

test('dist/ works from a second origin, with its on-demand parts', async (t) => {
  const cdn = await serve('.');
  t.after(cdn.close);
  asked();
  const page = await open(
    `${script('memory-grid', cdn.url)}${script('reflex-pad', cdn.url)}<memory-grid src="/words.csv" lang="fr"></memory-grid><reflex-pad mode="beat" music="/drums.wav"></reflex-pad>`,
  );
  await page.getByLabel('Face cachée, carte 4 sur 4').waitFor();
  await reaches(page, 'ready', 'reflex-pad');
  assert.deepEqual(asked().sort(), ['/drums.wav', '/words.csv']);
  for (const name of ['table', 'lang-fr', 'detector']) assert.ok(cdn.requests.includes(`/dist/parts/${name}.js`), name);
});

test('an entry that is renamed and has a version in its address loads once, with its parts', async () => {
  server.pages.set('/dist/pairs.js', { body: readFileSync('dist/memory-grid.js') });
  asked();
  const page = await open(
    '<script type="module" src="/dist/pairs.js?ver=6.4"></script><memory-grid src="/words.csv" lang="fr"></memory-grid>',
  );
  await page.getByLabel('Face cachée, carte 4 sur 4').waitFor();
  assert.deepEqual(
    asked().filter((path) => !path.includes('/parts/')),
    ['/dist/pairs.js', '/words.csv'],
  );
});

test('a language that fails to load gives English, marked as English', async () => {
  const page = await newPage();
  await page.route('**/lang-de.all.js*', (route) => route.abort());
  await page.goto(publish(`${script()}<clicky-deck lang="de" card-count="2"></clicky-deck>`));
  await winClicky(page);
  assert.deepEqual(
    [await part(page, 'again').innerText(), await part(page, 'frame').getAttribute('lang')],
    ['Play again', 'en'],
  );
});

test('a game, its leaderboard and its report play in a sandboxed iframe, where storage and the parent throw', async () => {
  const inner = publish(
    `${script()}<clicky-deck id="g" card-count="3" save-progress></clicky-deck><game-leaderboard for="g"></game-leaderboard>
    <game-report for="g" scorm download></game-report>`,
  );
  const frame = (
    await open(`<iframe sandbox="allow-scripts" src="${inner}" width="500" height="1000"></iframe>`, {
      viewport: { width: 600, height: 1100 },
    })
  ).frameLocator('iframe');
  await winClicky(frame);
  await part(frame, 'name').fill('Ada');
  await part(frame, 'save').click();
  assert.match(await part(frame, 'entry').innerText(), /Ada\s+3/);
  assert.match(await part(frame.locator('game-report'), 'status').innerText(), /platform/);
});

test('separate files, loaded twice and beside the standalone script pasted inline, work together', async () => {
  const standalone = readFileSync('dist/playtag.standalone.js', 'utf8');
  assert.deepEqual(standalone.trim().match(/<\/script|<!--|[^ -~]/gi), ['\n']);
  const page = await open(
    `${script('game-leaderboard')}${script('clicky-deck')}${script()}<clicky-deck id="g" card-count="2"></clicky-deck><game-leaderboard for="g"></game-leaderboard>`,
  );
  await winClicky(page);
  await part(page, 'save').waitFor();
  await page.addScriptTag({ content: standalone });
  await winClicky(await open(`<script>${standalone}</script><clicky-deck><ul><li>a<li>b<li>c</ul></clicky-deck>`));
});

test('a card floats under the mouse', async () => {
  const page = await open(`${script()}<memory-grid></memory-grid>`);
  const card = part(page, 'card').first();
  await card.hover();
  const lift = await card.evaluate((button) => {
    for (const animation of button.getAnimations({ subtree: true })) animation.finish();
    return button.getBoundingClientRect().top - button.firstElementChild.getBoundingClientRect().top;
  });
  assert.equal(Math.round(lift), 4);
});

test('reduced motion leaves nothing moving, and no wait after a reset', async () => {
  const page = await open(
    `${script()}<memory-grid pairs="2"></memory-grid><clicky-deck card-count="2"></clicky-deck>`,
    { reducedMotion: 'reduce' },
  );
  await part(page, 'reset').first().click();
  for (const [tag, win] of [
    ['memory-grid', winPairs],
    ['clicky-deck', winClicky],
  ]) {
    await win(page.locator(tag));
    assert.equal(await page.locator(tag).evaluate((game) => game.shadowRoot.getAnimations().length), 0);
  }
});

test('forced colours keep every button, card and pad outlined or coloured', async () => {
  const page = await open(script() + TAGS.map((tag) => `<${tag}></${tag}>`).join(''), { forcedColors: 'active' });
  await reaches(page, 'ready', 'reflex-pad');
  const unseen = await page.locator('button:not([part~=card]), [part~=back], [part~=front]').evaluateAll((pieces) =>
    pieces
      .filter((piece) => {
        const { forcedColorAdjust, borderTopWidth, borderTopColor } = getComputedStyle(piece);
        return forcedColorAdjust !== 'none' && (borderTopWidth === '0px' || borderTopColor.startsWith('rgba'));
      })
      .map((piece) => piece.part.value),
  );
  assert.deepEqual(unseen, []);
});
