// What each game says of itself, and what the builder and the playing page make of that.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { games } from '../../tools/build/folders.js';
import { source } from '../support/source.js';

const kit = await import('playtag');
const {
  TAGS,
  optionsOf,
  settingNames,
  listingOf,
  moreSettings,
  wordingOf,
  attributesOf,
  deckOf,
  fromData,
  toData,
  newGame,
  newRow,
} = await source(
  'player/kinds',
  'builder/kinds',
  'builder/wording',
  'player/attributes',
  'player/data',
  'player/game',
  'player/rows',
);

const described = (options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, { kind, fallback, allowed }]) => [name, { kind, fallback, allowed }]),
  );

for (const { tag, className } of games()) {
  test(`${tag} describes the settings that its element has, and the builder has words for each that it offers`, () => {
    assert.deepEqual(described(optionsOf(tag)), described(kit[className].settings));
    const offered = settingNames({ tag });
    const placed = offered.filter((name) => wordingOf(tag, name).step);
    assert.deepEqual([...listingOf(tag).main, ...moreSettings(tag), ...placed].sort(), offered.toSorted());
    for (const name of offered)
      for (const choice of Object.keys(wordingOf(tag, name).choices ?? {}).filter(Boolean))
        assert.notEqual(optionsOf(tag)[name].read(choice), undefined, `${name}="${choice}"`);
  });

  test(`${tag} is on the home page, and has an example`, () => {
    assert.ok(listingOf(tag).examples[0].markup.includes(`<${tag}`));
    assert.ok(readFileSync('site/index.html', 'utf8').includes(`href="elements/${tag}.html"`));
  });
}

test('the builder offers the games in their order', () => {
  assert.deepEqual(TAGS.slice(0, 5), ['memory-grid', 'match-board', 'clicky-deck', 'simon-board', 'reflex-pad']);
});

function attributes(changes) {
  const game = { ...newGame(), id: 'game-a', ...changes };
  return Object.fromEntries(
    Object.entries(attributesOf(game, deckOf(game))).filter(([, value]) => value !== undefined),
  );
}

test('a long list gets a board that fits a phone, unless its author has chosen', () => {
  const rows = (letters) =>
    Array.from({ length: 30 }, (_, card) => newRow({ text: String(card).padEnd(letters, 'x') }));
  const sizes = (tag, name) => [8, 9, 31, 81].map((letters) => attributes({ tag, rows: rows(letters) })[name]).join();
  assert.deepEqual(
    [sizes('memory-grid', 'pairs'), sizes('clicky-deck', 'card-count'), sizes('match-board', 'rows')],
    ['8,6,4,3', '12,9,6,4', '5,5,3,2'],
  );
  assert.equal(attributes({ rows: rows(8), rules: { 'memory-grid': { difficulty: 'hard' } } }).pairs, undefined);
});

test('a switch becomes a bare attribute, and the text "on" stays text', () => {
  const changes = { settings: { seed: 'on', muted: 'on' }, rules: { 'memory-grid': { numbered: 'on' } } };
  assert.deepEqual(attributes(changes), { id: 'game-a', seed: 'on', muted: '', numbered: '' });
});

test('of a stranger’s data, only a game’s own settings reach its element', () => {
  const unwanted = { src: 'https://example.com/a.csv', onclick: 'run()', columns: '2', pads: '4' };
  const game = fromData({
    id: 'game-a',
    tag: 'match-board',
    settings: { ...unwanted, music: 'https://example.com/a.mp3' },
    rules: { 'match-board': { ...unwanted, rows: '3' } },
    looks: { accent: 'red; background: url(x)' },
  });
  assert.deepEqual(attributes(game), { id: 'game-a', rows: '3' });
  assert.deepEqual(toData(fromData(toData(game))), toData(game));
});
