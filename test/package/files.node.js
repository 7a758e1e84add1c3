import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { BUDGETS, gzippedSize } from '../../tools/bench/sizes.js';
import { entries, games } from '../../tools/build/folders.js';
import { INNER_NAMES } from '../../tools/build/inner-names.js';
import { asMarkdown, referencePages } from '../../tools/reference/pages.js';

const read = (path) => readFileSync(path, 'utf8');
const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);

for (const [file, budget] of Object.entries(BUDGETS)) {
  test(`dist/${file} is at most ${budget} bytes gzipped, with Lit and its notice inside`, () => {
    assert.ok(gzippedSize(file) <= budget, `${gzippedSize(file)} bytes`);
    assert.match(read(`dist/${file}`), /Google LLC[^]*litElementVersions/);
  });
}

test('every module in dist/ has a source map that leads to the source, and no part has Lit’s templates in it', () => {
  for (const file of readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.js'))) {
    const { sources, sourcesContent, mappings } = JSON.parse(read(`dist/${file}.map`));
    assert.ok(mappings && sourcesContent.length === sources.length, file);
    assert.ok(
      sources.some((source) => /src\/.*\.ts$|node_modules/.test(source)),
      file,
    );
    if (file.startsWith('parts'))
      assert.deepEqual(
        sources.filter((source) => source.includes('lit-html')),
        [],
        file,
      );
  }
});

test('a property that the entries shorten is used by nothing that they exchange objects with, and is in no string', () => {
  const ownCode = (file) => file.endsWith('.js') && !/^kit|standalone|^languages|xlsx|detector/.test(file);
  const files = [
    ...readdirSync('dist', { recursive: true })
      .filter(ownCode)
      .map((file) => `dist/${file}`),
    ...games().map(({ home }) => `lib/${home}/player.js`),
    'lib/testing.js',
  ];
  // In code, a name is followed by a sign. In a message, it is followed by the next word.
  const inner = new RegExp(String.raw`\b(${INNER_NAMES.join('|')})\b(?! \w)`, 'g');
  const code = (file) => read(file).replace(/\/\*[^]*?\*\/|^ *\/\/.*/gm, '');
  const found = files.flatMap((file) => (code(file).match(inner) ?? []).map((name) => `${file}: ${name}`));
  const offered = elements.flatMap(({ members }) => members.map(({ name }) => name));
  assert.deepEqual([...found, ...offered.filter((name) => INNER_NAMES.includes(name))], []);
});

test('docs/your-own-game.md names all that playtag/kit exports', async () => {
  const guide = read('docs/your-own-game.md');
  const names = Object.keys(await import('playtag/kit'));
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(guide)),
    [],
  );
});

test('docs/reference/ is what the source says (npm run docs writes it)', () => {
  const pages = referencePages();
  assert.deepEqual(readdirSync('docs/reference').sort(), pages.map(({ name }) => `${name}.md`).sort());
  for (const page of pages) assert.equal(read(`docs/reference/${page.name}.md`), asMarkdown(page));
});

test('every attribute and every part is documented', async () => {
  const kit = await import('playtag');
  // These do nothing there, so they are accepted and not offered.
  const beat = ['bpm', 'beat-offset', 'beatoffset'];
  const idle = {
    MemoryGrid: beat,
    ClickyDeck: [...beat, 'match-lang', 'matchlang'],
    MatchBoard: [...beat, 'columns'],
    SpellPad: [...beat, 'columns'],
    FlashDeck: [...beat, 'columns'],
  };
  for (const { name, attributes } of elements) {
    const offered = new Set(attributes.flatMap((attribute) => [attribute.name, attribute.fieldName.toLowerCase()]));
    assert.deepEqual([...offered, ...(idle[name] ?? [])].sort(), [...new Set(kit[name].observedAttributes)].sort());
  }
  const documented = elements.flatMap(({ cssParts }) => cssParts.map(({ name }) => name));
  const source = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read(`src/${file}`))
    .join();
  const used = [...source.matchAll(/ part="([a-z-]+)/g)].map(([, name]) => name);
  assert.deepEqual([used.length > 30, used.filter((name) => !documented.includes(name))], [true, []]);
});

test('every link in the docs leads to a file', () => {
  for (const page of [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
  ]) {
    for (const [, target] of read(page).matchAll(/\]\((?!http|#)([^)#]+)/g))
      assert.ok(existsSync(join(dirname(page), target)), `${page}: ${target}`);
  }
});

test('only the modules at the top of lib/ can be imported', () => {
  const inner = readdirSync('lib', { recursive: true }).filter((file) => /[/\\].*\.js$/.test(file));
  assert.ok(inner.length > 100);
  for (const file of inner) {
    const specifier = `playtag/${file.replaceAll('\\', '/').slice(0, -'.js'.length)}`;
    assert.throws(() => import.meta.resolve(specifier), { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' }, specifier);
  }
});

test('every export can be imported in Node, and the rules bring no Lit', async () => {
  for (const name of entries()) await import(`playtag/${name}`);
  const probe = "await import('playtag/rules'); console.log(globalThis.litHtmlVersions)";
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '-e', probe], { encoding: 'utf8' }).trim(),
    'undefined',
  );
});
