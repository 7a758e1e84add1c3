// Writes reports/sheets/: every game in every theme and phase, in five windows, with German and Arabic among them;
// and games.png, the README's picture.
import { mkdirSync } from 'node:fs';
import { launchChrome } from './chrome.js';
import { serve } from './server.js';

const GAMES = {
  'simon-board': 'levels="2" lives="1" no-restart',
  'memory-grid': 'time-limit="60" pairs="6"',
  'clicky-deck': '',
  'reflex-pad': 'rounds="3"',
  'match-board': 'card-count="7"',
  'spell-pad': 'card-count="7"',
  'flash-deck': 'new-per-day="7"',
};
const THEMES = {
  light: 'lang="en"',
  dark: 'lang="de"',
  retro: 'lang="en"',
  xmas: 'lang="ar" dir="rtl"',
  chalk: 'lang="fr"',
  neon: 'lang="ja"',
  contrast: 'lang="de"',
};
const WINDOWS = [
  [280, 280],
  [320, 568],
  [844, 390],
  [1366, 650],
  [1920, 1080],
];
const PHASES = ['ready', 'playing', 'paused', 'won', 'lost'];

/** Runs in the page: plays each game, on a fake clock, to the phase that it is there to show. */
async function pose() {
  const { fakeClock, loaded, rendered, tick } = await import('/test/support/page.js');
  const { lose, makeMove, win } = await import('/test/support/players.js');
  const games = [...document.querySelectorAll('[data-phase]')];
  const clock = fakeClock();
  for (const game of games) {
    // The players read the cards' labels, which are not on show, in English.
    game.messages = { card: '{face}, card {position} of {count}', matchedFace: '{face}', doneFace: '{face}' };
    await loaded(game);
  }
  // Those in play come last, so that the clock leaves them there.
  for (const phase of ['won', 'lost', 'paused', 'playing']) {
    for (const game of games.filter(({ dataset }) => dataset.phase === phase)) {
      await { won: win, lost: lose, paused: makeMove, playing: makeMove }[phase](game);
      if (game.phase === 'playing') game.pause();
    }
  }
  for (const game of games.filter(({ dataset }) => dataset.phase === 'playing')) {
    game.resume();
    // The pause voided the hold.
    if (game.localName === 'reflex-pad') await makeMove(game);
  }
  await tick(700);
  clock.reset();
  await rendered();
}

/** Runs in the page: plays a few moves of each game. */
async function poseCover() {
  const { activate, fakeClock, loaded, parts, tick } = await import('/test/support/page.js');
  const { goalMs, holdFor, matchOne, passLevel, peek, pressNewCards } = await import('/test/support/players.js');
  const [match, memory, simon, clicky, reflex] = document.querySelectorAll('[seed]');
  const answerTo = (word) =>
    [...match.querySelectorAll('dt')].find((term) => term.textContent === word).nextSibling.textContent;
  await Promise.all([loaded(match), loaded(reflex)]);
  const clock = fakeClock();
  for (const offMs of [62, -269, -13]) await holdFor(reflex, goalMs(reflex) + offMs);
  reflex.blur();
  await pressNewCards(clicky, 5);
  const names = await peek(memory);
  for (const name of [...new Set(names)].slice(0, 3)) {
    for (const position of [names.indexOf(name), names.lastIndexOf(name)])
      await activate(parts(memory, 'card')[position]);
  }
  for (let card = 0; card < 3; card++) await matchOne(match, answerTo);
  await activate(parts(match, 'prompt')[3]);
  simon.start();
  for (let level = 0; level < 3; level++) await passLevel(simon);
  await tick(1100);
  clock.reset();
}

// The test helpers import bare names and register hooks. Here they need neither.
const STAND_INS = `<script>before = beforeEach = afterEach = () => {};</script>
<script type="importmap">{"imports": {
  "sinon": "/node_modules/sinon/pkg/sinon-esm.js",
  "@open-wc/testing": "data:text/javascript,export let expect",
  "@web/test-runner-commands": "data:text/javascript,export let executeServerCommand"
}}</script>`;

const server = await serve('.');
const browser = await launchChrome();
mkdirSync('reports/sheets', { recursive: true });

async function draw(name, cells, { columns, width, height, arrange }) {
  const style = `margin:0;padding:12px;display:grid;grid-template-columns:repeat(${columns},${width}px);grid-auto-rows:${height}px;gap:12px;font-family:system-ui`;
  server.pages.set('/sheet.html', {
    body: `<!doctype html>${STAND_INS}<style>body > * { height: 100% }</style><body style="${style}">${cells.join('')}`,
  });
  const page = await browser.newPage({
    viewport: {
      width: (width + 12) * columns + 12,
      height: ((height + 12) * cells.length) / columns + 12,
    },
    deviceScaleFactor: Math.min(1, 480 / width),
  });
  await page.goto(`${server.url}/sheet.html`);
  await page.evaluate(arrange);
  await page.waitForLoadState('networkidle');
  const path = `reports/sheets/${name}.png`;
  await page.screenshot({ path, animations: 'disabled' });
  console.log(path);
  await page.close();
}

const WORDS = {
  sun: 'el sol',
  moon: 'la luna',
  rain: 'la lluvia',
  snow: 'la nieve',
  wind: 'el viento',
  cloud: 'la nube',
};
const wordList = Object.entries(WORDS).map(([word, partner]) => `<dt>${word}</dt><dd>${partner}</dd>`);
const cover = [
  `<match-board seed="cover" theme="light"><dl>${wordList.join('')}</dl></match-board>`,
  '<memory-grid seed="cover" theme="xmas"></memory-grid>',
  '<simon-board seed="cover" theme="dark"></simon-board>',
  '<clicky-deck seed="cover" theme="retro"></clicky-deck>',
  '<reflex-pad seed="cover" theme="light" lang="ja"></reflex-pad>',
];
await draw('games', cover, { columns: cover.length, width: 390, height: 620, arrange: poseCover });

for (const [tag, rules] of Object.entries(GAMES)) {
  const cells = Object.entries(THEMES).flatMap(([theme, language]) =>
    PHASES.map(
      (phase) =>
        `<${tag} data-phase="${phase}" theme="${theme}" ${language} ${rules} seed="sheet" muted no-storage></${tag}>`,
    ),
  );
  for (const [width, height] of WINDOWS)
    await draw(`${tag}-${width}`, cells, { columns: PHASES.length, width, height, arrange: pose });
}
await browser.close();
server.close();
