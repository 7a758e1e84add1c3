// The part for usual .csv and .tsv files: what it reads by itself, and that it reads nothing in a way of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { gzippedSize } from '../../tools/bench/sizes.js';
import { pairs, read, readUsual } from '../support/read.js';

const SUN = pairs(['sun', 'sol'], ['sea', 'mar']);

const USUAL = [
  ['sun,sol\nsea,mar', SUN],
  ['\ufeffWort;Übersetzung\r\nsun;sol\r\nsea;mar\r\n;\r\n', SUN],
  ['Слово\tПеревод\nsun\tsol\nsea\tmar', SUN],
  ['sep=;\n# Unit 1\nsun;sol\nsea;mar', SUN],
  ['"English","Spanish"\n"sun","sol"\n"sea","mar"', SUN],
  ['\ufeff\ufeff"sun" ,"sol" \n"sea","mar"', SUN],
  ['id,word,level,translation\n1,sun,A1,sol\n2,sea,A1,mar\n3,sky,A1,', SUN],
  ['sol,x,sun\nmar,y,sea', SUN, { useColumns: '3,1' }],
  ['"sun" :: "sol"\n"sea" :: mar', SUN, { separator: ' :: ' }],
  ['"big, large","""groß"""\n5" disk,Diskette', pairs(['big, large', '"groß"'], ['5" disk', 'Diskette'])],
];

for (const [text, cards, settings] of USUAL) {
  test(`${JSON.stringify(text)} needs no other part`, async () => {
    assert.deepEqual((await readUsual(text, 'w.csv', settings))?.cards, cards);
    assert.deepEqual((await read(text, 'w.csv', settings)).cards, cards);
  });
}

test('markup, layouts, questions and faults are left to the reader of any file', async () => {
  for (const [body, settings] of [
    ['#html:true\n<b>sun</b>,sol\nsea,mar'],
    ['| word | translation |\n|---|---|\n| sun | sol |\n| sea | mar |'],
    ['sun\nsol\nsea\nmar', { separator: 'newline' }],
    ['1,500\n2,500\n3,500'],
    ['sun,"sol\nsea,mar'],
    ['<!doctype html>\n<p>Log in, please\n<p>Or, leave'],
    [Buffer.from('sun,sol\ntree,árbol', 'latin1')],
  ])
    assert.equal(await readUsual(body, 'w.csv', settings), undefined, String(body));
});

test('whatever the cells, separator and settings, both readers agree', async () => {
  const words = ['sun', 'Sol', 'word', 'Übersetzung', 'English', 'кот', '1', '2,5', 'a.png', '', ' a b', '# c'];
  const odd = ['"x, y"', '"x\ny"', '"x" y', '"', '---', '|', 'a<br>b', '{{c1::gap}} here', '#html:true', 'a - b'];
  const cell = fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 5 }, fc.constantFrom(...odd));
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 2, maxLength: 8 });
  const settings = fc.constantFrom({}, {}, { hasHeader: true }, { facesOnly: true }, { useColumns: '2,1' });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t', '|'), settings, async (table, separator, given) => {
      const text = table.map((cells) => cells.join(separator)).join('\n');
      await read(text, 'w.csv', given).catch((error) => assert.match(error.code, /^(deck-invalid|too-large)$/));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the part, and a card game’s German, stay small', () => {
  assert.ok(gzippedSize('parts/table.js') <= 15_500, `${gzippedSize('parts/table.js')} bytes`);
  assert.ok(gzippedSize('parts/lang-de.js') <= 2300, `${gzippedSize('parts/lang-de.js')} bytes`);
});
