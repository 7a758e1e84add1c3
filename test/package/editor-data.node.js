import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const namesOf = (list) => list.map(({ name }) => name);
const about = read('package.json');
const elements = read('custom-elements.json').modules.flatMap(({ declarations }) => declarations);
const webTypes = read(about['web-types']);

test('web-types.json is for this version, and has all that the manifest has of each element', () => {
  assert.deepEqual([webTypes.name, webTypes.version], [about.name, about.version]);
  assert.deepEqual(
    webTypes.contributions.html.elements.map(({ name, attributes, slots, js, css }) => [
      name,
      ...[attributes, slots, js.events, css.parts].map(namesOf),
    ]),
    elements.map(({ tagName, attributes, slots, events, cssParts }) => [
      tagName,
      ...[attributes, slots, events, cssParts].map(namesOf),
    ]),
  );
});

test('web-types.json spells out values and defaults, and says what is read-only', () => {
  const { attributes, js } = webTypes.contributions.html.elements.find(({ name }) => name === 'memory-grid');
  const [difficulty, noHelp, timeLimit] = ['difficulty', 'no-help', 'time-limit'].map((wanted) =>
    attributes.find(({ name }) => name === wanted),
  );
  assert.deepEqual([difficulty.value.type, difficulty.default], ["'easy' | 'normal' | 'hard'", 'normal']);
  assert.deepEqual([noHelp.value.required, timeLimit.value.type], [false, 'number']);
  const isReadOnly = (wanted) => js.properties.find(({ name }) => name === wanted)['read-only'];
  assert.deepEqual(['score', 'cards'].map(isReadOnly), [true, undefined]);
});

test('both editors are given each CSS property once, with its meaning', () => {
  const all = [...new Set(elements.flatMap(({ cssProperties }) => namesOf(cssProperties)))];
  assert.ok(all.includes('--game-accent'));
  for (const { properties } of [webTypes.contributions.css, read('vscode.css-custom-data.json')])
    assert.deepEqual(namesOf(properties.filter(({ description }) => description)), all);
});
