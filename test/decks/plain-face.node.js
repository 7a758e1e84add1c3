// A game's entry reads a plain item by itself. It has to find what the reader of any markup would, or a deck's fingerprint would change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { faceOf } from '../../lib/decks/dom/markup.js';
import { plainFaceOf } from '../../lib/decks/dom/plain-face.js';
import { cleanCards } from '../../lib/decks/model/clean.js';

const { document } = new JSDOM().window;

const PLAIN = [
  'cat',
  ' two  words ',
  '<!-- a remark -->',
  '<span lang="es">sol</span>',
  '<a href="/x">link</a>',
  '<img src="a.png" alt="A">',
  '<a href="/x"><img src="data:image/gif,b"></a>',
  '<img alt="no source">',
  '<audio src="a.mp3"></audio>',
];
const OTHER = [
  '<b>bold</b>',
  '<br>',
  '<p>block</p>',
  '<span hidden>unseen</span>',
  '<img src="blank.gif" data-src="real.png">',
  '<img src="blank.gif" srcset="real.png 400w">',
  '<picture><source srcset="real.png"><img src="blank.gif"></picture>',
  '<audio src="a.mp3">No sound</audio>',
  '<audio><source src="a.mp3"></audio>',
  '<script>code</script>',
];

function itemOf(markup) {
  return Object.assign(document.createElement('li'), { innerHTML: markup });
}

const cleaned = (face) => cleanCards([{ text: 'front', match: face }, 'other'], { name: '' })[0].match;

test('words, a picture and a sound are plain, and no other markup is', () => {
  assert.deepEqual(
    PLAIN.filter((markup) => !plainFaceOf(itemOf(markup))),
    [],
  );
  assert.deepEqual(
    OTHER.filter((markup) => plainFaceOf(itemOf(markup))),
    [],
  );
});

test('a plain item is the same face to both readers', () => {
  const pieces = fc.array(fc.constantFrom(...PLAIN, ...PLAIN, ...OTHER), { maxLength: 4 });
  const agree = (parts) => {
    const item = itemOf(parts.join(''));
    for (const element of [item, ...item.querySelectorAll('img')]) {
      const plain = plainFaceOf(element);
      if (plain) assert.deepEqual(cleaned(plain), cleaned(faceOf(element)));
    }
  };
  fc.assert(fc.property(pieces, agree), { seed: 1, numRuns: 1000 });
});
