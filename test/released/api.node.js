// Each file in fixtures/api/ lists what one release made public. Names may be added to the kit, and never taken away.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as kit from 'playtag';
import ts from 'typescript';
import { referencePages } from '../../tools/reference/pages.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const missing = (released, present) => released.split(' ').filter((name) => name && !present.includes(name));

for (const file of readdirSync('test/fixtures/api')) {
  const { elements, exports, files, texts } = readJson(`test/fixtures/api/${file}`);

  for (const [tag, released] of Object.entries(elements)) {
    test(`${file}: <${tag}> keeps its class, attributes and members`, () => {
      const Element = kit[released.class];
      assert.equal(customElements.get(tag), Element);
      assert.deepEqual(missing(released.attributes, Element.observedAttributes), []);
      assert.deepEqual(
        released.members.split(' ').filter((name) => !(name in Element.prototype)),
        [],
      );
    });
  }

  test(`${file}: every import keeps its values and its types`, async () => {
    const typesOf = (specifier) => fileURLToPath(import.meta.resolve(specifier)).replace(/js$/, 'd.ts');
    const program = ts.createProgram(Object.keys(exports).map(typesOf), { module: ts.ModuleKind.NodeNext });
    const checker = program.getTypeChecker();
    for (const [specifier, { values, types }] of Object.entries(exports)) {
      assert.deepEqual(missing(values, Object.keys(await import(specifier))), [], specifier);
      const module = checker.getSymbolAtLocation(program.getSourceFile(typesOf(specifier)));
      const declared = checker.getExportsOfModule(module).map(({ name }) => name);
      assert.deepEqual(missing(types, declared), [], specifier);
    }
  });

  test(`${file}: every file is still there`, () => {
    assert.deepEqual(
      files.filter((specifier) => !existsSync(new URL(import.meta.resolve(specifier)))),
      [],
    );
  });

  test(`${file}: every text keeps its key`, () => {
    const { tables } = referencePages().find(({ name }) => name === 'texts');
    const keys = tables.flatMap(({ rows }) => rows.map(([key]) => key.replaceAll('`', '')));
    assert.deepEqual(missing(texts, keys), []);
  });
}
