import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatOf } from '../../lib/decks/formats/file.js';
import { h5p, medium, TWO_PICTURES, wav } from '../support/files.js';
import { pairs, read } from '../support/read.js';

const FILES = { ...TWO_PICTURES, 'content/a.wav': wav([new Float32Array(80)], 8000) };
const dialogCards = (dialogs) => read(h5p({ dialogs }, FILES, 'H5P.Dialogcards'), 'w.h5p');
const flashcards = (cards) => read(h5p({ cards }, FILES, 'H5P.Flashcards'), 'w.h5p');

test('H5P Dialog Cards are pairs, with their formatting, tips, credits, and media on the front', async () => {
  const { cards, files, credits } = await dialogCards([
    {
      text: '<p style="text-align: center;">fox</p>\n',
      answer: '<p>el <strong>zorro</strong></p>',
      image: medium('a.svg', { author: 'Ann', license: 'CC BY' }),
      imageAltText: 'Red &amp; quick',
      audio: [medium('a.wav')],
      tips: { front: 'It is red.', back: '' },
    },
    { text: '<p>owl</p>', answer: '<p>b&uacute;ho</p>', imageAltText: 'Of a removed picture', tips: {} },
  ]);
  const [{ image, audio, ...fox }, owl] = cards;
  const match = { text: 'el zorro', html: '<p>el <strong>zorro</strong></p>' };
  assert.deepEqual(
    [fox, owl],
    [{ text: 'fox', alt: 'Red & quick', match, note: 'It is red.' }, ...pairs(['owl', 'búho'])],
  );
  assert.deepEqual([files.get(image).type, files.get(audio).type], ['image/svg+xml', 'audio/wav']);
  assert.equal(credits[0].text, 'Ann, CC BY');
});

test('H5P Flashcards are pairs, with a tip in either of its shapes as the note', async () => {
  const { cards } = await flashcards([
    { image: medium('b.svg'), answer: 'blue', tip: '<p>The sky</p>' },
    { text: '1 &lt; 2?', answer: 'yes/true', tip: { tip: 'Count' } },
    { text: 'speed', answer: 'km\\/h' },
  ]);
  assert.deepEqual(
    cards.map(({ text, image, match, note }) => [text ?? Boolean(image), match.text, note]),
    [
      [true, 'blue', 'The sky'],
      ['1 < 2?', 'yes/true', 'Count'],
      ['speed', 'km/h', undefined],
    ],
  );
});

test('an H5P question with no answer is left out and named, and never pairs with itself', async () => {
  const [a, b] = ['a', 'b'].map((text) => ({ text, answer: text.toUpperCase() }));
  const { cards, remarks } = await flashcards([a, {}, { text: 'owl' }, b]);
  assert.deepEqual(cards, pairs(['a', 'A'], ['b', 'B']));
  assert.deepEqual(remarks, ['w.h5p: card 3 lacks a question or an answer, and is left out.']);
  await assert.rejects(dialogCards([a, { text: 'owl', answer: '<p>&nbsp;</p>' }]), { message: /card 2 lacks/ });
  await assert.rejects(flashcards([{}, a, { ...b, text: 'x'.repeat(501) }]), { message: /card 3: a face has more/ });
});

test('an Anki package as src is sent to the builder', () =>
  assert.rejects(read('PK', 'Spanish.APKG'), { code: 'deck-invalid', message: /Anki package.*builder/ }));

test('text that is not UTF-8 is refused with the advice for its kind of file', async () => {
  const advice = { csv: /in Excel/, tsv: /text editor/, txt: /text editor/, md: /text editor/, json: /JSON has to be/ };
  for (const [ending, expected] of Object.entries(advice)) {
    const { code, message } = await read(Buffer.from('Bär,bear', 'latin1'), `w.${ending}`).catch((error) => error);
    assert.match(`${code} ${message}`, /^deck-invalid w\.\w+: the file is not UTF-8/);
    assert.match(message, expected);
    assert.equal(/Excel/.test(message), ending === 'csv');
  }
});

test('Markdown is a table, by its ending or its type, and may begin with a comment', async () => {
  const formats = [formatOf('w.md'), formatOf('w.MARKDOWN'), formatOf('w', 'text/markdown; charset=utf-8')];
  assert.deepEqual([formats, formatOf('w.cmd')], [['table', 'table', 'table'], undefined]);
  const outcomeOf = (text) =>
    read(text, 'w.md').then(
      () => '',
      ({ message }) => message,
    );
  assert.doesNotMatch(await outcomeOf('<!-- Week 3 -->\nsun|sol\nsea|mar'), /web page/);
  assert.match(await outcomeOf('<!-- Sign in -->\n<!doctype html>'), /web page/);
});
