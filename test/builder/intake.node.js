import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const { readTable, joinFiles, joinRows, withMediaOf, newRow } = await source(
  'builder/intake/table',
  'builder/intake/join',
  'player/rows',
);

const read = (content, picks = {}) =>
  readTable({ name: 'list', content }, picks).rows.map(({ front, back }) => [front.text, back.text]);
const PETS = [
  ['cat', 'gato'],
  ['dog', 'perro'],
];

for (const [how, text] of Object.entries({
  'a spreadsheet': 'cat\tgato\r\ndog\tperro\r\n',
  'a header': 'front,back\ncat,gato\ndog,perro',
  'a numbered list with both dashes': '1. cat – gato\n2. dog - perro',
  bullets: '• cat, gato\n• dog, perro',
  'one line': 'cat,gato;dog,perro',
})) {
  test(`a pasted list is read from ${how}`, () => assert.deepEqual(read(text), PETS));
}

test('what the author picks wins over what the list shows', () => {
  assert.deepEqual(read('front,back\ncat,gato', { hasHeader: false }), [['front', 'back'], PETS[0]]);
  assert.deepEqual(read('gato|x|cat\nperro|y|dog', { separator: '|', columns: ['match', undefined, 'face'] }), PETS);
});

test('columns that are named after languages say which to speak', () => {
  assert.deepEqual(readTable({ name: 'list', content: 'English,Spanish\ncat,gato\ndog,perro' }, {}).languages, [
    'en',
    'es',
  ]);
});

const picture = (path) => ({ medium: 'image', path, url: `data:image/png;${path}` });
const sound = (path) => ({ medium: 'audio', path, url: `data:audio/wav;${path}` });
const pets = () => PETS.map(([front, back]) => newRow({ text: front }, { text: back }));
const filesOf = (rows) =>
  rows.map(({ front, back }) => [front, back].map((side) => [side.imageName, side.audioName].join(' ').trim()));

test('a file joins the side with its name, and never takes the place of another', () => {
  const { rows, placed, added } = joinFiles(pets(), [picture('Cat.PNG'), sound('perro.mp3'), picture('more/cat.jpg')]);
  assert.deepEqual(filesOf(rows), [
    ['Cat.PNG', ''],
    ['', 'perro.mp3'],
    ['more/cat.jpg', ''],
  ]);
  assert.deepEqual([placed.length, added.length, rows[2].front.alt], [2, 1, 'cat']);
});

test('a file that is dropped twice is known', () => {
  const once = joinFiles([], [picture('owl.png')]).rows;
  const { rows, known } = joinFiles(once, [picture('owl.png')]);
  assert.deepEqual([rows, known.length], [once, 1]);
});

test('files give the same cards before their list as after it', () => {
  const files = [picture('dog.png'), sound('dog.mp3'), picture('owl.png')];
  const { before, added } = joinRows(joinFiles([], files).rows, pets());
  assert.deepEqual(filesOf([...added, ...before]), [
    ['', ''],
    ['dog.png dog.mp3', ''],
    ['owl.png', ''],
  ]);
  assert.deepEqual(filesOf([...added, ...before]), filesOf(joinFiles(pets(), files).rows));
});

test('a list that replaces another keeps the pictures of the words in both', () => {
  const before = joinFiles(pets(), [picture('cat.png'), picture('dog.png')]).rows;
  assert.deepEqual(filesOf(withMediaOf(before, [newRow({ text: 'Hund' }, { text: 'Dog' })])), [['', 'dog.png']]);
});
