// Prints the figures of docs/performance.md. Name sections to run only those: node tools/bench/run.js press idle
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { h5p, medium, TWO_PICTURES } from '../../test/support/files.js';
import { withPhotos, withRows } from './builder.js';
import { COSTLY_RECORDS } from './costly-records.js';
import { BARE_FLIP, flipTimes, PAIRS } from './flip.js';
import { homeworkFigures, withPublishedPages } from './homework.js';
import { dealTime, firstPress, pressTimes, reflexError } from './input.js';
import { ratingTimes, spellDealTime } from './learning.js';
import { firstCards, layoutShift, loadingCases } from './loading.js';
import { idleCost, leftBehind } from './memory.js';
import { scoreServerFigures } from './scores.js';
import { BUDGETS, gzippedSize } from './sizes.js';
import { browser, FLOOR, floorCode, GAMES, server } from './stage.js';
import { percentile } from './statistics.js';

const line = (name, text) => console.log(`  ${name.padEnd(26)} ${text}`);
const ms = (value) => `${value.toFixed(1)} ms`;

const SECTIONS = {
  async size() {
    console.log('Gzipped size, Lit included');
    line(FLOOR, gzipSync(floorCode).length);
    for (const [file, budget] of Object.entries(BUDGETS)) line(file, `${gzippedSize(file)} of ${budget}`);
    for (const file of ['game-leaderboard.js', 'kit.js', 'playtag.standalone.js']) line(file, gzippedSize(file));
  },
  async load() {
    console.log(
      'Time to first card at 1.6 Mbit/s and 150 ms, cold (target: 1.35 times the floor; card games 1.5; a file 2)',
    );
    const cases = await loadingCases();
    const loads = await firstCards(Object.values(cases));
    for (const [index, name] of Object.keys(cases).entries()) {
      const { ms: time, requests } = loads[index];
      line(
        name,
        `${ms(time)}, ${(time / loads[0].ms).toFixed(2)} times the floor, requests besides pictures: ${requests}`,
      );
    }
  },
  async shift() {
    console.log('Layout shift with playtag.css, loading and playing, at 320 px, 1,000 px, and in German (target: 0)');
    for (const tag of GAMES)
      line(
        tag,
        [await layoutShift(tag, 320), await layoutShift(tag, 1000), await layoutShift(tag, 320, 'lang="de"')].join(
          ', ',
        ),
      );
  },
  async press() {
    console.log('Script and layout for a press, slowed 4 times (target: 95th percentile 6 times the floor’s)');
    const words = Array.from({ length: 100 }, (_, word) => `<li>word ${word}`).join('');
    const pages = {
      ...Object.fromEntries(GAMES.map((tag) => [tag, [tag, tag === 'memory-grid' ? 'reveal="0.1"' : '']])),
      '100 pairs': ['memory-grid', 'pairs="100" reveal="0.1"', `<ul>${words}</ul>`],
    };
    // The floor is pressed before each game, so that a busy spell of the machine falls on it too.
    const times = { [FLOOR]: [] };
    for (const [name, page] of Object.entries(pages)) {
      times[FLOOR].push(...(await pressTimes(FLOOR)));
      times[name] = await pressTimes(...page);
    }
    for (const [name, presses] of Object.entries(times)) {
      const [median, slow] = [0.5, 0.95].map((share) => percentile(presses, share));
      const ratio = slow / percentile(times[FLOOR], 0.95);
      line(name, `median ${ms(median)}, 95th percentile ${ms(slow)}, ${ratio.toFixed(1)} times the floor`);
    }
  },
  async flip() {
    console.log('Main-thread time for a flip with its whole animation (target: 2 times a bare CSS flip)');
    for (const by of ['mouse', 'touch']) {
      const [bare, pairs] = await flipTimes([BARE_FLIP, PAIRS], by);
      line(`by ${by}`, `bare ${ms(bare)}, pairs ${ms(pairs)}, ${(pairs / bare).toFixed(1)} times`);
    }
  },
  async first() {
    console.log('From a real click to its frame: the first on a page; later ones (target: alike)');
    for (const tag of [FLOOR, ...GAMES]) line(tag, (await firstPress(tag)).map(ms).join('; '));
  },
  async reflex() {
    console.log('Reflex error with the page blocked for 200 ms (target: 1 ms)');
    line('worst of 10', ms(await reflexError()));
  },
  async deal() {
    console.log('Taking a list and dealing it; dealing it again');
    for (const count of [20, 5000]) line(`${count} cards`, (await dealTime(count)).map(ms).join('; '));
  },
  async learning() {
    console.log('A flash card’s rating with 20,000 cards of progress (target: 50 ms); dealing spell from 5,000 cards');
    const ratings = await ratingTimes(20_000);
    line('a rating', `median ${ms(percentile(ratings, 0.5))}, slowest ${ms(Math.max(...ratings))}`);
    for (const marking of ['normal', 'lenient']) line(`spell, ${marking}`, ms(await spellDealTime(5000, marking)));
  },
  async builder() {
    console.log('The builder: taking the cards in, and a typed letter up to the next paint');
    for (const [name, { fillMs, letters }] of [
      ['2,000 rows', await withRows(2000)],
      ['100 photos', await withPhotos(100)],
    ])
      line(name, `${ms(fillMs)}; median ${ms(percentile(letters, 0.5))}, slowest ${ms(Math.max(...letters))}`);
  },
  async replay() {
    console.log('Replaying the costliest records, once each in a new Node process (target: 250 ms)');
    const timed = `import { readFileSync } from 'node:fs';
      import { replay } from 'playtag/rules';
      const record = JSON.parse(readFileSync(0, 'utf8'));
      const start = performance.now();
      replay(record);
      console.log(performance.now() - start);`;
    for (const [name, make] of Object.entries(COSTLY_RECORDS)) {
      const input = JSON.stringify(make());
      line(ms(Number(execFileSync(process.execPath, ['--input-type=module', '-e', timed], { input }))), name);
    }
  },
  async scores() {
    console.log(
      'The score server with a million scores (target: reads at half the floor’s rate, saves far down at a third of the top’s, and none lost)',
    );
    for await (const [name, text] of scoreServerFigures()) line(name, text);
  },
  async homework() {
    console.log('1,000 pupils hand in 40 words at once, and a copy is killed (target: a minute, none lost or doubled)');
    for await (const [name, text] of homeworkFigures()) line(name, text);
  },
  async published() {
    console.log('Time to a published game’s first card at 1.6 Mbit/s and 150 ms, cold (target: 2 times the floor)');
    const { [FLOOR]: floor } = await loadingCases();
    await withPublishedPages(async (pages) => {
      const loads = await firstCards([floor, ...Object.values(pages)]);
      for (const [index, name] of [FLOOR, ...Object.keys(pages)].entries())
        line(name, `${ms(loads[index].ms)}, ${(loads[index].ms / loads[0].ms).toFixed(2)} times the floor`);
    });
  },
  async idle() {
    console.log('Fifty idle games (target: no timers or frames, one audio context, under 200 kB each)');
    for (const tag of [FLOOR, ...GAMES]) {
      const { callbacks, contexts, scriptKb } = await idleCost(tag);
      line(tag, `${callbacks} callbacks in 3 s, ${contexts} context, ${scriptKb.toFixed(0)} kB of script heap each`);
    }
  },
  async leaks() {
    console.log('Left behind by 200 games that were mounted, played and removed (target: nothing)');
    const cards = [medium('a.svg'), medium('b.svg')];
    server.pages.set('/game.h5p', {
      body: h5p({ cards }, TWO_PICTURES),
    });
    const markups = [
      '<simon-board music="chiptune"></simon-board>',
      '<memory-grid src="/game.h5p" save-progress></memory-grid>',
      '<clicky-deck id="g" theme="xmas" lang="de"></clicky-deck><game-leaderboard for="g"></game-leaderboard>',
      '<reflex-pad></reflex-pad>',
      '<spell-pad dictation></spell-pad>',
      '<flash-deck></flash-deck>',
    ];
    for (const [name, count] of Object.entries(await leftBehind(markups, 200))) line(name, count);
  },
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) await SECTIONS[name]();
await browser.close();
server.close();
