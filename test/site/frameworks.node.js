import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSync } from '@swc/core';
import { compileTemplate, parse } from 'vue/compiler-sfc';
import { ELEMENTS } from '../../tools/site/catalogue.js';
import { inFrameworks } from '../../tools/site/frameworks.js';

const versionsOf = (markup) => Object.fromEntries(inFrameworks(markup).map(([name, , code]) => [name, code]));

test('each element’s examples compile as React and as Vue', () => {
  for (const { title, markup } of ELEMENTS.flatMap(({ examples }) => examples)) {
    const { React, Vue } = versionsOf(markup);
    assert.equal(parseSync(React, { syntax: 'ecmascript', jsx: true }).body.at(-1).type, 'ExportDeclaration', title);
    const { descriptor, errors } = parse(Vue);
    const compiled = compileTemplate({ id: title, filename: 'Game.vue', source: descriptor.template.content });
    assert.deepEqual([...errors, ...compiled.errors], [], title);
  }
});

test('open tags are closed, and braces stay text', () => {
  assert.equal(
    versionsOf('<match-board in-order><dl><dt>{a}<dd><img src="a.png" alt="A"></dl></match-board>').Svelte,
    `<script>
  import 'playtag/match-board';
</script>

<match-board in-order>
  <dl>
    <dt>&#123;a&#125;</dt> <dd><img src="a.png" alt="A" /></dd>
  </dl>
</match-board>`,
  );
});
