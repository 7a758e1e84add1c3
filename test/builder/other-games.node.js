import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const { addOtherGames, mergeRows, folded, Editor, newDraft, newRow, OTHER_GAMES } = await source(
  'builder/intake/other-games',
  'builder/store/search',
  'builder/editor',
  'builder/draft',
  'player/rows',
);

const card = (front, back, image) => newRow({ text: front, image }, { text: back });

async function added(own, ...others) {
  const editor = new Editor('own', { ...newDraft(), ...own }, { save() {}, redraw() {} });
  const library = { read: async (key) => ({ ...newDraft(), ...others[key] }) };
  await addOtherGames(
    editor,
    library,
    others.map((_, key) => ({ key })),
  );
  return { game: editor.game, ...editor.reports.at(OTHER_GAMES) };
}

test('a repeat has the same words, and no other picture', () => {
  const own = [card('Bär', 'bear'), card('What is it?', 'a bird', 'data:owl'), card('Sie', 'you')];
  const more = [card(' Ba\u0308r', 'bear'), card('What is it?', 'a bird', 'data:hen'), card('sie', 'you'), newRow()];
  const { rows, repeats } = mergeRows(own, more);
  assert.deepEqual([rows.slice(3).map(({ front }) => front), repeats], [[more[1].front, more[2].front], 1]);
});

test('credits come along once, and a new game takes the languages of the first', async () => {
  const credits = [{ text: 'Photos: Ada' }];
  const week = (word, matchLang) => ({ rows: [card('cat', word)], credits, settings: { speak: 'on', matchLang } });
  const { game, news } = await added({}, week('gato', 'es'), week('chat', 'fr'));
  assert.deepEqual([game.credits, game.settings.speak, game.settings.matchLang], [credits, 'on', 'es']);
  assert.match(news.at(-1), /other languages/);
});

test('past the limit of cards, nothing is added', async () => {
  const rows = Array.from({ length: 20_000 }, (_, number) => card(String(number), 'x'));
  const { game, problems } = await added({ rows: [card('cat', 'gato')] }, { rows });
  assert.deepEqual([game.rows.length, /limit of 20,000/.test(problems)], [1, true]);
});

test('a search passes over accents and vowel marks, but not marks that make another letter', () => {
  const alike = { İstanbul: 'istanbul', Łódź: 'lodz', ΟΔΌΣ: 'οδος', שָׁלוֹם: 'שלום', 'L’Œuf': "l'oeuf", ｃａｔ: 'cat' };
  for (const [word, typed] of Object.entries(alike)) assert.equal(folded(word), folded(typed));
  assert.notEqual(folded('かぎ'), folded('かき'));
  assert.notEqual(folded('काम'), folded('कम'));
});
