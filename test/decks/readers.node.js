import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { h5p, medium, picture } from '../support/files.js';
import { SEEDED } from '../support/random-play.js';
import { pairs, read } from '../support/read.js';

const WORDS = pairs(['Bär', 'bear'], ['007', 'spy'], ['3,5', 'three, and a half'], ['say "hi"', 'greet']);
const SAVED_AS = {
  'a clean file': 'Bär,bear\n007,spy\n"3,5","three, and a half"\n"say ""hi""",greet\n',
  'Google Sheets': 'Front,Back\r\nBär,bear\r\n007,spy\r\n"3,5","three, and a half"\r\n"say ""hi""",greet',
  Excel:
    '\ufeffWords, week 3;;;\r\n;;;\r\nTerm;Definition;;\r\nBär;bear;;\r\n007;spy;;\r\n;;;\r\n3,5;three, and a half;;\r\n"say ""hi""";greet;;\r\n;;;\r\n',
  'Excel, with a title and no header':
    'Week 3;\r\nBär;bear\r\n007;spy\r\n3,5;three, and a half\r\n"say ""hi""";greet\r\n',
  'Excel, starting at B2': 'sep=;\n;;\n;question;answer\n;Bär;bear\n;007;spy\n;3,5;three, and a half\n;say "hi";greet',
  'a sheet with room for notes': 'Term;Definition;Notes\nBär;bear;\n007;spy;\n3,5;three, and a half;\nsay "hi";greet;',
  'a flash-card export': 'Bär\tbear\n007\tspy\n3,5\tthree, and a half\nsay "hi"\tgreet\n',
  Anki: '#separator:tab\n#html:false\nBär\tbear\n007\tspy\n3,5\tthree, and a half\n"say ""hi"""\tgreet\n',
  'typed by hand':
    'My words\n\n BACK ; front \nbear ; Ba\u0308r\n\nspy;007\rthree,  and a half;3,5\ngreet;say "hi"\n\n\n',
};
for (const [how, text] of Object.entries(SAVED_AS)) {
  test(`a table gives the same cards from: ${how}`, async () => assert.deepEqual((await read(text)).cards, WORDS));
}

test('has-header skips the first row, whatever it says', async () => {
  assert.deepEqual(
    (await read('Deutsch,English\na,b\nc,d', 'w.csv', { hasHeader: true })).cards,
    pairs(['a', 'b'], ['c', 'd']),
  );
});

test('a header may have columns of its own beside the known ones', async () => {
  const table = 'id,Back,Front,tags\n1,b,a,x\n2,d,c,y';
  assert.deepEqual((await read(table, 'w.csv', { hasHeader: true })).cards, pairs(['a', 'b'], ['c', 'd']));
  assert.deepEqual(
    (await read('Term,Spanish\na,b\nc,d', 'w.csv', { hasHeader: true })).cards,
    pairs(['a', 'b'], ['c', 'd']),
  );
});

test('a known name further down a list is a card', async () => {
  assert.equal(
    (await read('who\nwhy\nquestion\nback\n3,5')).cards.map(({ text }) => text).join(' '),
    'who why question back 3,5',
  );
  assert.equal((await read('hot,cold\nup,down\nfront,back')).cards.length, 3);
});

const PUNCTUATED = {
  'commas between tabs': [['go', 'gehen, ging, gegangen'], ['be', 'sein, war, gewesen'], '\t'],
  'commas between semicolons': [['gehen, ging, gegangen', 'go'], ['sein, war, gewesen', 'be'], ';'],
  'decimals between semicolons': [['1,5', '2,5'], ['3,5', '4,5'], ';'],
  'semicolons between tabs': [['run', 'correr;funcionar'], ['walk', 'andar;caminar'], ['fast', 'rápido'], '\t'],
  'semicolons between commas': [['run', 'correr; funcionar'], ['walk', 'andar; caminar'], ','],
  'a quotation between tabs': [['"Eureka!" was said by', 'Archimedes'], ['a', 'b'], '\t'],
  'questions about files': [['What is a .gif?', 'A picture'], ['Who made the .mp3', 'Not song.mp3? No'], ','],
};
for (const [what, table] of Object.entries(PUNCTUATED)) {
  test(`punctuation stays in its cell, with a header or without: ${what}`, async () => {
    const [rows, separator] = [table.slice(0, -1), table.at(-1)];
    for (const header of [[], [['front', 'back']]]) {
      const text = [...header, ...rows].map((row) => row.join(separator)).join('\n');
      assert.deepEqual((await read(text)).cards, pairs(...rows));
    }
  });
}

test('a line break in the first cell makes no title', async () => {
  const { cards, remarks } = await read('"What is\nthe capital?",Paris\na,b\nc,d\ne,f');
  assert.deepEqual([cards.length, cards[0].text, remarks], [4, 'What is the capital?', []]);
});

test('a skipped row that could be a card is named in a remark, and a plain title is not', async () => {
  assert.match((await read('Words,Week 3\nfront,back\na,b\nc,d')).remarks[0], /"Words, Week 3"/);
  assert.match((await read('Who\n\nquestion\nreply\nask')).remarks[0], /"Who"/);
  assert.match((await read('Animals\na,b\nc,d\ne,f')).remarks[0], /"Animals"/);
  assert.deepEqual((await read('Week 3\na,b\nc,d\ne,f')).remarks, []);
  assert.deepEqual((await read(SAVED_AS.Excel)).remarks, []);
  assert.equal((await read('head\nface\narm\nleg')).cards.length, 4);
});

test("Anki's own columns and sound tags are left out", async () => {
  const text =
    '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nSpanish\tcat\t<span>gato</span>&nbsp;\tleech\nSpanish\tfish\tpez [sound:pez.mp3]\t';
  assert.deepEqual((await read(text)).cards, pairs(['cat', 'gato'], ['fish', 'pez']));
});

test('a cell that is a path is a medium, relative to the file, and named columns describe both faces', async () => {
  const { cards } = await read('img/a cat.PNG,/meow.mp3?v=2,Purrs\ndog.png,,');
  assert.deepEqual(cards, [
    {
      image: 'https://example.org/decks/img/a%20cat.PNG',
      match: { audio: 'https://example.org/meow.mp3?v=2' },
      note: 'Purrs',
    },
    { image: 'https://example.org/decks/dog.png' },
  ]);
  const named = await read('Match-Lang,image,alt,match text\nfr,a,Cat,chat\nfr,b,Dog,chien');
  assert.deepEqual(named.cards[0], {
    image: 'https://example.org/decks/a',
    alt: 'Cat',
    match: { text: 'chat', lang: 'fr' },
  });
});

test('JSON is an array or has one, and may begin with a BOM', async () => {
  for (const text of ['\ufeff["a", 7]', '{"cards": [{"text": "a"}, "7"]}'])
    assert.deepEqual((await read(text, 'd.json')).cards, [{ text: 'a' }, { text: '7' }]);
});

test('the limits themselves are allowed', async () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => `${row},${row ? 'x' : '😀'.repeat(500)}`);
  assert.equal((await read(`front,back\n${rows.join('\n')}`)).cards.length, 20_000);
});

const pictures = {
  'content/a.svg': picture('red'),
  'content/copy.svg': picture('red'),
  'content/b.svg': picture('blue'),
  'content/s.wav': 'RIFF',
};

test('H5P gives pictures, sounds, unlike pairs, plain texts, the number of pairs and credits', async () => {
  const copyright = { author: 'A &amp; B', license: 'CC BY', version: '4.0', source: 'https://example.org/a' };
  const cards = [
    {
      image: medium('a.svg', copyright),
      imageAlt: 'Caf&eacute; &#039;rouge&#x27;',
      match: medium('b.svg', { license: 'U', source: 'javascript:alert(1)' }),
      description: '<p>One<br>two &lt;b&gt;</p><script>x()</script>',
    },
    { image: medium('copy.svg', copyright), matchAlt: 'no such picture' },
    { audio: [medium('s.wav')] },
    {},
  ];
  const deck = await read(h5p({ cards, behaviour: { numCardsToUse: 2 } }, pictures), 'game.h5p');
  const [first, second, third] = deck.cards;
  assert.deepEqual(
    [deck.cards.length, deck.pairs, deck.files.size, first.alt, first.note],
    [3, 2, 3, "Café 'rouge'", 'One two <b>'],
  );
  assert.deepEqual([second, Object.keys(third)], [{ image: first.image }, ['audio']]);
  assert.equal(await deck.files.get(first.match.image).text(), picture('blue'));
  assert.deepEqual(deck.credits, [
    { text: 'A & B, CC BY 4.0', url: 'https://example.org/a' },
    { text: 'javascript:alert(1)', url: undefined },
  ]);
});

test('H5P that was zipped as a stream, with data descriptors, reads the same', async () => {
  const whole = h5p({ cards: [medium('a.svg'), medium('b.svg')] }, pictures);
  const pieces = [];
  const zip = new Zip((_error, piece) => pieces.push(piece));
  for (const [name, data] of Object.entries(unzipSync(whole))) {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(data, true);
  }
  zip.end();
  assert.deepEqual((await read(Buffer.concat(pieces), 'a.h5p')).cards, (await read(whole, 'a.h5p')).cards);
});

test('H5P 1.0 has bare images as cards', async () => {
  assert.equal((await read(h5p({ cards: [medium('a.svg'), medium('b.svg')] }, pictures), 'old.h5p')).files.size, 2);
});

const bomb = h5p(
  { cards: [medium('a.svg'), medium('b.svg')] },
  { ...pictures, 'content/a.svg': new Uint8Array(101 * 1024 * 1024) },
);
/** The bomb, with every mention of its true size changed to a small one. */
function understated() {
  const bytes = Buffer.from(bomb);
  const size = Buffer.from(new Uint32Array([101 * 1024 * 1024]).buffer);
  for (let at = bytes.indexOf(size); at >= 0; at = bytes.indexOf(size, at)) bytes.writeUInt32LE(200_000, at);
  return bytes;
}
const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536).fill(97)) });

const REFUSALS = [
  ['too few whole rows', 'a,b\n,d', 'w.csv', 'deck-invalid', /fewer than two.*row 2, no face/],
  ['an open quote', 'a,b\n"c,d\ne,f', 'w.csv', 'deck-invalid', /row 2: .*quotation mark/],
  ['an empty file', '', 'w.csv', 'deck-invalid', /empty/],
  ['a header alone', 'front;back\n', 'w.csv', 'deck-invalid', /empty/],
  ['one card', '["a"]', 'w.json', 'deck-invalid', /only one card/],
  ['Windows-1252', Buffer.from('Bär,bear\nb,c', 'latin1'), 'w.csv', 'deck-invalid', /CSV UTF-8/],
  ['UTF-16', Buffer.from('\ufeffa\tb\nc\td', 'utf16le'), 'w.txt', 'deck-invalid', /encoding to UTF-8/],
  ['a login page', '\n<!DOCTYPE html><title>Sign in</title>', 'w.csv', 'deck-invalid', /web page.*public/],
  ['an old spreadsheet', new Uint8Array([208, 207]), 'w.xls', 'deck-invalid', /Save it as \.xlsx/],
  ['a cut-off workbook', new Uint8Array([80, 75]), 'w.xlsx', 'deck-invalid', /not a whole Excel file/],
  ['broken JSON', '["a",', 'w.json', 'deck-invalid', /not valid JSON/],
  ['JSON of another shape', '{"words": {}}', 'w.json', 'deck-invalid', /not a list of cards/],
  [
    'a script URL',
    '["a", {"image": " java\\nscript:alert(1)"}]',
    'w.json',
    'deck-invalid',
    /card 2: .*not the address/s,
  ],
  ['20,001 cards', 'a\n'.repeat(20_001), 'w.csv', 'too-large', /20,000 cards/],
  ['a million rows', 'a\n'.repeat(1e6), 'w.csv', 'too-large', /20,000 cards/],
  ['a long face', `a\n${'b'.repeat(501)}`, 'w.csv', 'too-large', /row 2: .*500 characters/],
  ['an endless row', `a,b\n${'c '.repeat(1e6)}`, 'w.txt', 'too-large', /row 2: .*100,000 characters/],
  ['a long note', `a,b\nc,d,${'e'.repeat(501)}`, 'w.csv', 'too-large', /row 2: a note .*500 characters/],
  ['a file that never ends', endless(), 'w.json', 'too-large', /10 MB/],
  ['a small ZIP that unpacks hugely', bomb, 'w.h5p', 'too-large', /100 MB/],
  ['a ZIP that understates its size', understated(), 'w.h5p', 'too-large', /stated size/],
  ['a cut-off ZIP', bomb.slice(0, 500), 'w.h5p', 'deck-invalid', /not a whole H5P file/],
  ['other H5P content', h5p({}, {}, 'H5P.Blanks'), 'w.h5p', 'deck-invalid', /H5P\.Blanks.*Memory Game/],
  [
    'H5P without its picture',
    h5p({ cards: [medium('a.svg'), medium('gone.svg')] }, pictures),
    'w.h5p',
    'deck-invalid',
    /card 2: content\/gone\.svg/,
  ],
];
for (const [what, body, name, code, message] of REFUSALS) {
  test(`refused by name: ${what}`, () => assert.rejects(read(body, name), { code, message }));
}

async function readsOrRefuses(body, name) {
  const deck = await read(body, name).catch((error) => {
    assert.match(`${error.code} ${error.message}`, /^(deck-invalid|too-large) w\.\w+[:,] /);
  });
  assert.ok(!deck || deck.cards.length >= 2);
}

test('generated tables, JSON and H5P are read or refused by name', async () => {
  const pieces = fc.array(
    fc.constantFrom(
      ',',
      ';',
      '\t',
      '"',
      '\n',
      '\r',
      ' ',
      'a',
      'front',
      'image',
      'x.png',
      '#a:',
      '|',
      'id',
      'German',
      '{{c1::',
      '}}',
      '\0',
      'http://[',
    ),
    { size: 'medium' },
  );
  await fc.assert(
    fc.asyncProperty(pieces, (text) => readsOrRefuses(text.join(''), 'w.csv')),
    SEEDED,
  );
  const loose = (...keys) =>
    fc.array(fc.dictionary(fc.constantFrom(...keys), fc.oneof(fc.jsonValue(), fc.constant(medium('a.svg')))));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.jsonValue(), loose('text', 'image', 'match', 'note'), loose('word', 'name', 'x')),
      (value) => readsOrRefuses(JSON.stringify(value), 'w.json'),
    ),
    SEEDED,
  );
  await fc.assert(
    fc.asyncProperty(loose('image', 'audio', 'match', 'path', 'description'), (cards) =>
      readsOrRefuses(h5p({ cards }, pictures), 'w.h5p'),
    ),
    SEEDED,
  );
  const whole = h5p({ cards: [medium('a.svg'), medium('b.svg')] }, pictures);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), (at, byte) =>
      readsOrRefuses(whole.with(at, byte), 'w.h5p'),
    ),
    { ...SEEDED, numRuns: 1500 },
  );
});
