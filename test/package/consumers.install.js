// The package as its users get it: packed or cloned, and installed outside this checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { entries } from '../../tools/build/folders.js';
import { serve } from '../../tools/server.js';
import { nameOf, newPage, part, reaches, winClicky, winPairs } from '../support/e2e.js';

const root = mkdtempSync(join(tmpdir(), 'playtag-'));
after(() => rmSync(root, { recursive: true }));

function spawned(cwd, command, ...args) {
  // Settings that `npm test` passes down would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...env, ASTRO_TELEMETRY_DISABLED: '1' },
    encoding: 'utf8',
  });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return { stdout, stderr };
}

const run = (...given) => spawned(...given).stdout;

function project(name, ...installArguments) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...installArguments);
  return folder;
}

async function visit(t, folder) {
  const server = await serve(folder);
  t.after(server.close);
  const page = await newPage();
  await page.goto(server.url);
  return page;
}

run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', root);
const tarball = join(root, 'playtag-0.1.0.tgz');

test('publint and are-the-types-wrong pass', () => {
  run('.', 'npx', 'publint', 'run', '--strict', tarball);
  run('.', 'npx', 'attw', tarball, '--profile', 'esm-only', '--entrypoints', '.', ...entries());
});

test('a dry run of publishing has no complaint, and has each file that package.json names', () => {
  const { stdout, stderr } = spawned('.', 'npm', 'publish', '--dry-run', '--ignore-scripts', '--json');
  const complaints = stderr.split('\n').filter((line) => /^npm (warn|error)/i.test(line) && !/logged in/.test(line));
  assert.deepEqual(complaints, []);
  const report = JSON.parse(stdout);
  const packed = (report.playtag ?? report).files.map(({ path }) => path);
  const about = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = [about.main, about.types, about.customElements, about['web-types'], ...about.files];
  const linked = [...readFileSync('README.md', 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, path]) => path);
  const isPacked = (name) => packed.some((path) => `${path}/`.startsWith(`${name.replace(/^\.\//, '')}/`));
  assert.deepEqual(
    [...named, ...linked, 'README.md'].filter((name) => !isPacked(name)),
    [],
  );
});

/** The files that git tracks or would track, as they are now, in a repository of their own. */
function gitUrl() {
  const copy = join(root, 'repository');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

for (const [source, address] of [
  ['tarball', () => tarball],
  ['git', gitUrl],
]) {
  test(`installed from ${source}, it plays a game and replays it in Node`, async (t) => {
    const folder = project(source, address());
    writeFileSync(
      join(folder, 'index.html'),
      '<script type="module" src="node_modules/playtag/dist/clicky-deck.js"></script><clicky-deck card-count="3"></clicky-deck>',
    );
    const page = await visit(t, folder);
    await winClicky(page);
    const record = await page.locator('clicky-deck').evaluate((game) => JSON.stringify(game.record));
    const check = `import 'playtag'; import { replay } from 'playtag/rules'; console.log(replay(${record}).outcome)`;
    assert.equal(run(folder, process.execPath, '--input-type=module', '-e', check).trim(), 'won');
  });
}

// An app has no lockfile, so a date keeps a framework's new release from changing a result.
// Move it forward to try newer frameworks, or when a library of the kit's own is newer.
const PUBLISHED_BEFORE = '2026-12-21';

const app = (name, ...packages) => project(name, '--before', PUBLISHED_BEFORE, tarball, ...packages);

const REACT = ['react@19.2', 'react-dom@19.2', '@types/react@19.2', '@types/react-dom@19.2'];
const TOOLS = ['typescript@5.9', 'vite@7'];

function typeCheck(folder, checker, jsx) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    declaration: checker === 'tsc',
    target: 'es2022',
    module: 'preserve',
    jsx,
    types: [],
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx', '*.vue'] }),
  );
  run(folder, 'npx', checker);
}

/** Writes out each block of code that a page of the docs introduces by its file's name. */
function copyExamples(page, folder) {
  for (const [, name, code] of readFileSync(page, 'utf8').matchAll(/^`([\w.-]+)`:\n\n```\w+\n([^]*?)```/gm))
    writeFileSync(join(folder, name), code);
}

const APPS = {
  react: { checker: 'tsc', packages: REACT },
  vue: { checker: 'vue-tsc', packages: ['vue@3.5', 'vue-tsc@3', '@vitejs/plugin-vue@6'] },
};

for (const [name, { checker, packages }] of Object.entries(APPS)) {
  test(`a ${name} app type-checks, bundles, passes a deck and hears game-end, and its renders reset nothing`, async (t) => {
    const folder = app(name, ...TOOLS, ...packages);
    // The app's own page takes the place of the guide's.
    copyExamples('docs/your-own-game.md', folder);
    cpSync(`test/package/apps/${name}`, folder, { recursive: true });
    typeCheck(folder, checker, name === 'react' ? 'react-jsx' : 'preserve');
    run(folder, 'npx', 'vite', 'build');
    const page = await visit(t, join(folder, 'dist'));
    await winClicky(page);
    await page.getByText('3 moves, won level 1').waitFor();
    assert.deepEqual(await page.locator('clicky-deck').evaluate((game) => [game.noHelp, game.hasHeader]), [
      false,
      false,
    ]);
  });
}

test('bundled, flash cards get their schedule, and leave the page’s Date as it was', async (t) => {
  const folder = app('flash', 'vite@7');
  const markup = `<script type="module">import 'playtag/flash-deck'</script><flash-deck></flash-deck>`;
  writeFileSync(join(folder, 'index.html'), markup);
  run(folder, 'npx', 'vite', 'build');
  const page = await visit(t, join(folder, 'dist'));
  await part(page, 'reveal').click();
  await part(page, 'rate-good').getByText('10 min').waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(Date.prototype)), []);
});

/** Each framework's recipe in the docs makes the same game. */
async function playRecipe(t, folder) {
  const page = await visit(t, join(folder, 'dist'));
  assert.equal(await part(page, 'clock').textContent(), '1:00');
  await part(page, 'start').click();
  await winPairs(page, (name) => ({ sun: 'sol', sea: 'mar' })[name]);
  await page.getByText('Scored').waitFor();
}

test("the docs' React component is rendered on a server, and hydrates with its deck, limit and listener", async (t) => {
  const folder = app('hydrate', ...TOOLS, ...REACT);
  cpSync('test/package/apps/hydrate', folder, { recursive: true });
  copyExamples('docs/embedding.md', folder);
  rmSync(join(folder, 'pairs.component.ts')); // Angular's
  typeCheck(folder, 'tsc', 'react-jsx');
  run(folder, 'npx', 'vite', 'build', '--ssr', 'server.tsx', '--outDir', 'server');
  writeFileSync(join(folder, 'index.html'), run(folder, process.execPath, 'server/server.js'));
  run(folder, 'npx', 'vite', 'build');
  await playRecipe(t, folder);
});

test("the docs' Svelte component gets its deck, limit and listener", async (t) => {
  const folder = app('svelte', 'vite@7', 'svelte@5', '@sveltejs/vite-plugin-svelte@6');
  cpSync('test/package/apps/svelte', folder, { recursive: true });
  copyExamples('docs/embedding.md', folder);
  run(folder, 'npx', 'vite', 'build');
  await playRecipe(t, folder);
});

test("the docs' Angular component is compiled with strict templates, and gets its deck, limit and listener", async (t) => {
  const angular = ['core', 'common', 'compiler', 'compiler-cli', 'platform-browser'].map(
    (name) => `@angular/${name}@21`,
  );
  const folder = app('angular', ...TOOLS, ...angular, 'rxjs@7');
  cpSync('test/package/apps/angular', folder, { recursive: true });
  copyExamples('docs/embedding.md', folder);
  run(folder, 'npx', 'ngc');
  run(folder, 'npx', 'vite', 'build', '--minify', 'false');
  await playRecipe(t, folder);
});

test("the docs' Astro page is built, and gets its deck, limit and listener", async (t) => {
  const folder = app('astro', 'astro@5');
  copyExamples('docs/embedding.md', folder);
  cpSync(join(folder, 'index.astro'), join(folder, 'src/pages/index.astro'));
  run(folder, 'npx', 'astro', 'build');
  await playRecipe(t, folder);
});

let ownGamesFolder;

/** One project for both of the guide's games, with their files as the guide has them. */
function ownGames() {
  const isNew = !ownGamesFolder;
  ownGamesFolder ??= app('own-games', ...TOOLS);
  copyExamples('docs/your-own-game.md', ownGamesFolder);
  if (isNew) typeCheck(ownGamesFolder, 'tsc');
  return ownGamesFolder;
}

/** Tries every set of presses on a board of three by three. */
function solveLightsOut(lit) {
  const cells = [...lit.keys()];
  const touches = (one, other) =>
    Math.abs(Math.floor(one / 3) - Math.floor(other / 3)) + Math.abs((one % 3) - (other % 3)) <= 1;
  const sets = Array.from({ length: 512 }, (_, bits) => cells.filter((cell) => bits & (1 << cell)));
  return sets.find((set) =>
    cells.every((cell) => set.filter((each) => touches(each, cell)).length % 2 === Number(lit[cell])),
  );
}

test('the game of docs/your-own-game.md builds, is won by keyboard, opens its challenge link and replays in Node', async (t) => {
  const folder = ownGames();
  run(folder, 'npx', 'vite', 'build');
  const page = await visit(t, join(folder, 'dist'));
  const lightsOf = async (each) => {
    await reaches(each, 'ready');
    return each.getByLabel(/^Light \d/).evaluateAll((lights) => lights.map((light) => light.ariaPressed === 'true'));
  };
  const lit = await lightsOf(page);
  await page.keyboard.press('Tab');
  for (const cell of solveLightsOut(lit)) {
    const keys = [
      'Home',
      ...Array(Math.floor(cell / 3)).fill('ArrowDown'),
      ...Array(cell % 3).fill('ArrowRight'),
      'Enter',
    ];
    for (const key of keys) await page.keyboard.press(key);
  }
  await reaches(page, 'won');

  await part(page, 'name').fill('Ada');
  await part(page, 'share').press('Enter');
  const friend = await newPage();
  // A bundled part can be asked for again too.
  await friend.route('**/challenge-*.js', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await friend.goto(await part(page, 'link').inputValue());
  await part(friend, 'retry').click();
  assert.match(await part(friend, 'challenge').innerText(), /Ada scored 220\./);
  assert.deepEqual(await lightsOf(friend), lit);

  const record = await page.locator('lights-out').evaluate((game) => JSON.stringify(game.record));
  run(folder, 'npx', 'vite', 'build', '--ssr', 'rules.ts', '--outDir', 'server');
  const check = `import { replay } from 'playtag/rules'; import { rules } from './server/rules.js';
    console.log(replay(${record}, { rules }).score)`;
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', check).trim(), '220');
});

test('the card game of docs/your-own-game.md is played by its buttons, and by win() and lose(), and replays', async (t) => {
  const folder = ownGames();
  writeFileSync(
    join(folder, 'helpers.js'),
    "import * as testing from 'playtag/testing'; Object.assign(window, testing);",
  );
  const markup = readFileSync(join(folder, 'true-or-false.html'), 'utf8');
  writeFileSync(join(folder, 'index.html'), `${markup}<script type="module" src="./helpers.js"></script>`);
  run(folder, 'npx', 'vite', 'build');
  const page = await visit(t, join(folder, 'dist'));
  const words = {
    sun: 'el sol',
    moon: 'la luna',
    rain: 'la lluvia',
    snow: 'la nieve',
    wind: 'el viento',
    sea: 'el mar',
  };
  const game = page.locator('true-or-false');
  await game.evaluate((element) => element.addEventListener('game-end', ({ detail }) => (window.end ??= detail)));
  await reaches(page, 'ready');
  const asked = [];
  for (let question = 1; question <= 5; question++) {
    assert.equal(await part(page, 'question').textContent(), `${question}/5`);
    const [word, partner] = await Promise.all((await part(page, 'card').all()).map(nameOf));
    asked.push(word);
    // The second answer is wrong.
    await part(page, String((words[word] === partner) !== (question === 2))).click();
  }
  const { outcome, grade, missed, record } = await page.evaluate(() => window.end);
  assert.deepEqual([outcome, grade, missed.map(({ text }) => text)], ['won', 80, [asked[1]]]);
  const grades = await game.evaluate(async (each) => [(await window.lose(each)).grade, (await window.win(each)).grade]);
  assert.deepEqual(grades, [0, 100]);

  run(folder, 'npx', 'vite', 'build', '--ssr', 'card-rules.ts', '--outDir', 'server');
  const cards = Object.entries(words);
  const check = `import { replay } from 'playtag/rules'; import { rules } from './server/card-rules.js';
    console.log(replay(${JSON.stringify(record)}, { rules, cards: ${JSON.stringify(cards)} }).stats.mistakes)`;
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', check).trim(), '1');
});
