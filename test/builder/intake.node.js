import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wav } from '../support/files.js';
import { source } from '../support/source.js';

const { readTable, joinFiles, joinRows, withMediaOf, newRow, isCutOff } = await source(
  'builder/intake/cut-off',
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

const bytes = (...pieces) => Uint8Array.from(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
const zeros = (length) => Buffer.alloc(length);
const oggPage = bytes('OggS', zeros(22), [2, 255, 45], zeros(300));

for (const [kind, whole] of Object.entries({
  WAV: wav([new Float32Array(2000)], 8000),
  // A tag of 130 bytes, and a first frame that counts 10 frames and 4,096 bytes.
  MP3: bytes(
    'ID3',
    [4, 0, 0, 0, 0, 1, 2],
    zeros(130),
    [255, 251, 144, 0],
    zeros(32),
    'Xing',
    [0, 0, 0, 3, 0, 0, 0, 10, 0, 0, 16, 0],
    zeros(4044),
  ),
  Ogg: bytes(oggPage, oggPage, oggPage),
})) {
  test(`a sound in ${kind} is known to be cut off`, () =>
    assert.deepEqual([whole, whole.subarray(0, whole.length * 0.8)].map(isCutOff), [false, true]));
}

test('a recording that does not state its length is not cut off', () =>
  assert.equal(isCutOff(wav([new Float32Array(2000)], 8000).fill(255, 4, 8)), false));
