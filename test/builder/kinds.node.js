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
  choiceOf,
  gamesIn,
  CHOOSER_TEXTS,
  TRANSLATIONS,
  PROFILES,
} = await source(
  'player/kinds',
  'builder/kinds',
  'builder/wording',
  'player/attributes',
  'player/data',
  'player/game',
  'player/rows',
  'player/activities/offer',
  'player/activities/texts',
  'internal/games',
);

const described = (options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, { kind, fallback, allowed }]) => [name, { kind, fallback, allowed }]),
  );

for (const { tag, className } of games()) {
  test(`${tag} describes the settings that its element has, and the builder has words for each that it offers`, () => {
    // Who is playing is for a page to say, and not for a game's author.
    const settings = Object.entries(kit[className].settings).filter(([name]) => name !== 'learner');
    assert.deepEqual(described(optionsOf(tag)), described(Object.fromEntries(settings)));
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
  assert.deepEqual(TAGS.slice(0, 7), [
    'memory-grid',
    'match-board',
    'spell-pad',
    'flash-deck',
    'clicky-deck',
    'simon-board',
    'reflex-pad',
  ]);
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

test('of a stranger’s activities, only those that can be offered are, and all play the main game’s deck', () => {
  const activities = ['spell-pad', 'simon-board', 'script', 'spell-pad', { toString: 1 }];
  const rules = { 'match-board': { deck: 'food' }, 'spell-pad': { deck: 'gems' } };
  const game = fromData({ tag: 'match-board', activities, rules });
  assert.deepEqual(choiceOf(game), ['match-board', 'spell-pad']);
  assert.deepEqual(
    gamesIn(game).map((each) => attributes(each).deck),
    ['food', 'food'],
  );
  assert.deepEqual(choiceOf({ ...game, tag: 'memory-grid' }), []);
  assert.deepEqual(choiceOf(fromData({ tag: 'match-board', activities: 'spell-pad' })), []);
});

test('the chooser has each of the kit’s languages, and calls each game what the game calls itself', async () => {
  const { en, ...others } = CHOOSER_TEXTS;
  const NAMES = { 'flash-deck': 'flashName', 'match-board': 'matchName', 'spell-pad': 'spellName' };
  assert.deepEqual(Object.keys(others).sort(), Object.keys(TRANSLATIONS).sort());
  for (const [tag, key] of Object.entries(NAMES)) {
    assert.equal(en[tag][0], PROFILES[tag].name);
    for (const [lang, texts] of Object.entries(others))
      assert.equal(texts[tag][0], (await TRANSLATIONS[lang]()).default[tag][key], lang);
  }
});
