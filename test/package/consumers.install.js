// The package as its users get it: packed or cloned, and installed outside this checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/server.js';
import { newPage, winClicky } from '../support/e2e.js';

const root = mkdtempSync(join(tmpdir(), 'playtag-'));
after(() => rmSync(root, { recursive: true }));

function run(cwd, command, ...args) {
  // Settings that `npm test` passes down would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

function project(name, ...packages) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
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
  run('.', 'npx', 'attw', tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'playtag.css');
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

const APPS = {
  react: { checker: 'tsc', packages: ['react@19.2', 'react-dom@19.2', '@types/react@19.2', '@types/react-dom@19.2'] },
  vue: { checker: 'vue-tsc', packages: ['vue@3.5', 'vue-tsc@3', '@vitejs/plugin-vue@6'] },
};

for (const [name, { checker, packages }] of Object.entries(APPS)) {
  test(`a ${name} app type-checks, bundles, passes a deck and hears game-end, and its renders reset nothing`, async (t) => {
    const folder = project(name, tarball, 'typescript@5.9', 'vite@7', ...packages);
    cpSync(`test/package/apps/${name}`, folder, { recursive: true });
    const jsx = name === 'react' ? 'react-jsx' : 'preserve';
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', module: 'preserve', jsx, types: [] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['main.*', '*.vue'] }));
    run(folder, 'npx', checker);
    run(folder, 'npx', 'vite', 'build');
    const page = await visit(t, join(folder, 'dist'));
    await winClicky(page);
    await page.getByText('3 moves, won level 1').waitFor();
  });
}
