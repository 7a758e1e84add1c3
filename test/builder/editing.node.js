import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const { Editor, History, newDraft, newRow, obstaclesOf, doubtsAbout, beatFromTaps, withTap, fileNameFor } =
  await source(
    'builder/editor',
    'builder/history',
    'builder/draft',
    'builder/checks',
    'builder/steps/tempo',
    'builder/output/page',
    'player/rows',
  );

const rowsOf = (...cards) => cards.map(([front, back]) => newRow({ text: front }, { text: back }));
const draft = (changes) => ({ ...newDraft(), ...changes });

test('the letters typed into one field are undone together, and a change drops what could be redone', () => {
  const history = new History('');
  for (const text of ['c', 'ca', 'cat']) history.push(text, 'title');
  history.endRun();
  history.push('cats', 'title');
  const seen = ['undo', 'undo', 'undo', 'redo'].map((step) => (history[step](), history.present));
  assert.deepEqual(seen, ['cat', '', '', 'cat']);
  history.push('dog');
  assert.equal(history.canRedo, false);
});

test('the last 200 changes can be undone', () => {
  const history = new History(0);
  for (let value = 1; value <= 250; value++) history.push(value);
  while (history.canUndo) history.undo();
  assert.equal(history.present, 50);
});

test('every change is stored, and an undo names what it took back', () => {
  const stored = [];
  const editor = new Editor('key', draft({ rows: rowsOf(['a', 'b'], ['c', 'd']) }), {
    save: (game) => stored.push(game),
    redraw() {},
  });
  editor.changeRow(editor.game.rows[1].key, () => ({ note: 'new' }));
  editor.set({ timeLimit: '60' });
  const said = ['undo', 'undo', 'redo'].map((direction) => (editor.travel(direction), editor.travelled.text));
  assert.deepEqual(said, [
    'Undid a change to “Time limit in seconds”.',
    'Undid a change to card 2.',
    'Redid a change to card 2.',
  ]);
  assert.deepEqual([stored.length, stored.at(-1)], [5, editor.game]);
});

test('each kind of game keeps its own rules, and the shared settings stay', () => {
  const editor = new Editor('key', draft({ tag: 'match-board' }), { save() {}, redraw() {} });
  editor.set({ cardCount: '40', theme: 'dark' });
  editor.change({ tag: 'clicky-deck' });
  editor.set({ cardCount: '6' });
  assert.deepEqual(editor.game.rules, { 'match-board': { cardCount: '40' }, 'clicky-deck': { cardCount: '6' } });
  assert.deepEqual(editor.game.settings, { saveProgress: 'on', theme: 'dark' });
});

test('a new game is in the first of the browser’s languages that the kit has', () => {
  const languages = [['de-AT', 'en'], ['sw', 'fr'], ['en-GB', 'de'], ['zh-TW'], ['no'], ['sw']];
  assert.equal(String(languages.map((each) => newDraft(each).lang)), 'de,fr,en,zh-Hant,nb,en');
});

for (const [what, changes, expected] of [
  ['a good game', { rows: rowsOf(['a', 'b'], ['c', 'd']) }, []],
  ['one card', { rows: rowsOf(['a', 'b']) }, [['cards', 'A game needs at least two cards.']]],
  ['a card with no front', { rows: rowsOf(['a', 'b'], ['', 'd']) }, [['cards', 'Card 2: Its front is empty.']]],
  [
    'a wrong grade to pass',
    { passGrade: '160' },
    [['game', 'The grade to pass: This has to be a whole number from 0 to 100.']],
  ],
  ['a waiting list', { pasted: 'a,b' }, [['cards', 'A list is waiting. Add its cards, or discard it.']]],
  [
    'equal fronts in clicky',
    { tag: 'clicky-deck', rows: rowsOf(['a', 'b'], ['a', 'c']) },
    [['cards', 'All the cards look the same.']],
  ],
  ['bad cards in a game without cards', { tag: 'simon-board', rows: rowsOf(['', 'b']) }, []],
  [
    'a setting out of range',
    { tag: 'simon-board', rules: { 'simon-board': { pads: '9' } } },
    [['game', 'Pads: This has to be a whole number from 2 to 8.']],
  ],
  [
    'a script for a link',
    { looks: { winLink: 'javascript:alert(1)' } },
    [['looks', 'The winner’s link: This has to be a web address, such as example.org/prize.']],
  ],
]) {
  test(`what has to be mended before sharing: ${what}`, () => {
    assert.deepEqual(
      obstaclesOf(draft(changes)).map(({ step, text }) => [step, text]),
      expected,
    );
  });
}

test('a card with no back is doubted as each game would treat it', () => {
  const doubts = (rows) =>
    ['memory-grid', 'match-board', 'clicky-deck'].map((tag) => doubtsAbout(draft({ tag, rows }))[0]);
  const single = 'Card 2 has no back, so it pairs with itself.';
  assert.deepEqual(doubts(rowsOf(['a', 'b'], ['c'])), [single, single, undefined]);
  assert.deepEqual(doubts(rowsOf(['a'], ['c'])), [
    undefined,
    'No card has a back, so each answer is the same as its question.',
    undefined,
  ]);
});

const PICTURE = { image: 'data:image/png;base64,AAAA', alt: 'A cat' };

test('an author is told which cards spell speaks, turns round and leaves out, as its dealing does', () => {
  const rows = [...rowsOf(['a', 'b'], ['c']), newRow({ text: 'cat' }, PICTURE), newRow(PICTURE, { text: '🐈' })];
  const doubts = (direction) => doubtsAbout(draft({ tag: 'spell-pad', rows, rules: { 'spell-pad': { direction } } }));
  const spoken =
    'A word with no back is spoken in Spell: card 2. With no voice on the device, it is shown and then covered.';
  const leftOut = 'With no words to type, Spell leaves out card 4.';
  const turned = 'A picture or a sound cannot be typed, so Spell asks card 3';
  assert.deepEqual(doubts(''), [spoken, `${turned} the other way round.`, leftOut]);
  assert.deepEqual(doubts('backward'), [spoken, leftOut]);
  assert.deepEqual(doubts('both'), [spoken, `${turned} one way only.`, leftOut]);
  assert.match(
    doubtsAbout(draft({ tag: 'spell-pad', rows: rowsOf(['a'], ['c']) })).join(),
    /^No card .* spelling list/,
  );
});

test('what is wrong with any activity keeps a game from being shared, and a pass mark that nothing uses does not', () => {
  const texts = (changes) => obstaclesOf(draft(changes)).map(({ text }) => text);
  const rules = { 'flash-deck': { newPerDay: 'lots' } };
  const rows = [newRow(PICTURE), newRow({ text: '🐈' })];
  assert.deepEqual(texts({ tag: 'match-board', rules, rows }), []);
  assert.deepEqual(texts({ tag: 'match-board', rules, rows, activities: ['flash-deck', 'spell-pad'] }), [
    'Flash cards: New cards each day: This has to be a whole number from 0 to 1000.',
    'Spell: A picture or a sound cannot be typed. Give at least two cards words on one side.',
  ]);
  assert.deepEqual(texts({ tag: 'flash-deck', passGrade: 'high' }), []);
  assert.equal(texts({ tag: 'flash-deck', passGrade: 'high', activities: ['match-board'] }).length, 1);
});

test('taps give a tempo and a first beat, through a bounce and a skipped beat', () => {
  const taps = [10.25, 10.3, 10.75, 11.25, 12.25, 12.75].reduce(withTap, []);
  assert.deepEqual(beatFromTaps(taps), { bpm: 120, offsetMs: 250 });
  assert.deepEqual(withTap(taps, 20), [20]);
});

test('a title becomes a name that every system can save', () => {
  const names = ['Week 3: a/b?', 'CON', '..', ''].map((title) => fileNameFor(draft({ title }), '.html'));
  assert.deepEqual(names, ['Week 3 a b.html', 'Game.html', 'Game.html', 'Pairs.html']);
});
