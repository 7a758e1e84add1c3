import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { LAYERS } from '../../tools/layers.js';

/** The first way from something back to itself, if there is one. */
function circleIn(graph) {
  const clear = new Set();
  function walk(path) {
    const node = path.at(-1);
    if (path.indexOf(node) < path.length - 1) return path.slice(path.indexOf(node));
    if (clear.has(node)) return undefined;
    for (const next of graph[node] ?? []) {
      const circle = walk([...path, next]);
      if (circle) return circle;
    }
    clear.add(node);
  }
  return Object.keys(graph)
    .map((node) => walk([node]))
    .find(Boolean);
}

test('no file imports itself by way of others, not even for a type', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join('src', file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName).replace(/js$/, 'ts'));
  const graph = Object.fromEntries(files.map((file) => [file, importsOf(file)]));
  assert.equal(circleIn(graph), undefined);
  assert.ok(circleIn({ ...graph, [join('core', 'values.ts')]: ['kit.ts'] }), 'a circle would be found');
});

test('the layers allow no circle', () => {
  const others = Object.entries(LAYERS).map(([layer, allowed]) => [layer, allowed.filter((each) => each !== layer)]);
  assert.equal(circleIn(Object.fromEntries(others)), undefined);
});

test('ESLint refuses an import against the layers, in every kind of folder', async () => {
  const eslint = new ESLint();
  for (const [filePath, imported] of [
    ['src/core/run.ts', '../theme/colours.js'],
    ['src/shell/frame/frame.ts', '../session/session.js'],
    ['src/decks/model/card.ts', '../table/rows.js'],
    ['src/leaderboard/scores/board.ts', '../state.js'],
    ['src/report/scorm.ts', '../games/match/rules.js'],
    ['src/games/simon/view.ts', '../../core/values.js'],
    ['src/games/simon/view.ts', '../reflex/rounds.js'],
    ['src/games/simon/view.ts', 'lit'],
    ['src/games/simon/rules.ts', '../../kit.js'],
    ['src/simon-board.ts', './shell/define-game.js'],
    ['src/player/stage.ts', '../builder/editor.js'],
    ['src/builder/editor.ts', '../core/values.js'],
    ['server/src/store.ts', '../../src/core/values.js'],
    ['src/newcomer/file.ts', './other.js'],
  ]) {
    const [{ messages }] = await eslint.lintText(`export * from '${imported}';\n`, { filePath });
    assert.match(
      String(messages.map(({ ruleId }) => ruleId)),
      /layers|no-restricted-imports/,
      `${filePath}: ${imported}`,
    );
  }
});

test('all that the games’ rules can import is in playtag/kit', async () => {
  const [kit, half] = await Promise.all([import('playtag/kit'), import('../../lib/kit/rules.js')]);
  for (const [name, value] of Object.entries(half)) assert.equal(kit[name], value, name);
  assert.ok('randomFor' in half);
});

test('lib/ has neither the builder nor the page that plays a game', () => {
  const apps = /^(builder|player|site|internal|migrations.builder)\b/;
  assert.deepEqual(
    readdirSync('lib', { recursive: true }).filter((file) => apps.test(file)),
    [],
  );
});
