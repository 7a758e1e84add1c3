// Tables and JSON as people have them: each gives the right cards, at once or after the setting that its message shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { xlsx } from '../support/files.js';
import { BASE, pairs, read } from '../support/read.js';

const lines = (text) => text.replaceAll(' / ', '\n').replaceAll('⇥', '\t');
const faces = (...texts) => texts.map((text) => ({ text }));
const SUN = pairs(['sun', 'sol'], ['sea', 'mar']);
const ANKI = '#separator:tab / #html:true / ';

const AT_ONCE = [
  ['word,sound,translation,level / sun,sʌn,sol,1 / sea,siː,mar,1', SUN],
  ['id,word,translation / 1,sun,sol / 2,sea,mar', SUN],
  ['No.;Wort;Bedeutung / 1;sun;sol / 2;sea;mar', SUN],
  [',term,meaning / 0,sun,sol / 1,sea,mar', SUN],
  ['front,back,note,level / sun,sol,,1 / sea,mar,,2', SUN],
  ['front,,back / sun,,sol / sea,,mar', SUN],
  ['English,Spanish / sun,sol / sea,mar', SUN],
  ['Spanish,Word / sol,sun / mar,sea', SUN],
  ['sun|sol / sea|mar', SUN],
  [
    'word 0⇥0% / word 1⇥1% / word 4⇥2% / word 9⇥3%',
    pairs(['word 0', '0%'], ['word 1', '1%'], ['word 4', '2%'], ['word 9', '3%']),
  ],
  ['```csv / sun,sol / sea,mar / ```', SUN],
  ['| word | translation | / |---|---| / | sun | sol | / | sea | mar |', SUN],
  ['#separator:Pipe / sun|sol / sea|mar', SUN],
  ['#separator:Comma / #columns:Back,Tags,Front / sol,a,sun / mar,b,sea', SUN],
  ['sun|sol, soleado / sea|mar', pairs(['sun', 'sol, soleado'], ['sea', 'mar'])],
  ['sep=, / go,gehen;ging / be,sein;war', pairs(['go', 'gehen;ging'], ['be', 'sein;war'])],
  ['big, "large, huge" / sea, mar', pairs(['big', 'large, huge'], ['sea', 'mar'])],
  ['1,000 / 2,500 / 10,000', faces('1,000', '2,500', '10,000')],
  ['500 / 1,500 / 2,500', faces('500', '1,500', '2,500')],
  ['word / sun / big, large', faces('sun', 'big, large')],
  ['English / French / German', faces('English', 'French', 'German')],
  ['hello⇥"Hi?" "Yes." / sea⇥mar', pairs(['hello', '"Hi?" "Yes."'], ['sea', 'mar'])],
  ['hello,"Hi?" "Yes." / "a, b",c', pairs(['hello', '"Hi?" "Yes."'], ['a, b', 'c'])],
  ['"Hello⇥Hallo / bye⇥tschüss"', pairs(['"Hello', 'Hallo'], ['bye', 'tschüss"'])],
  [
    '5" nail⇥Nagel / screw⇥Schraube / nut⇥2" Mutter',
    pairs(['5" nail', 'Nagel'], ['screw', 'Schraube'], ['nut', '2" Mutter']),
  ],
  ['#tag: x,y / sea,mar', pairs(['#tag: x', 'y'], ['sea', 'mar'])],
  ['word,palabra / sea,mar', pairs(['word', 'palabra'], ['sea', 'mar'])],
  ['no,no / sea,mar', pairs(['no', 'no'], ['sea', 'mar'])],
  ['German,Deutsch / French,Französisch', pairs(['German', 'Deutsch'], ['French', 'Französisch'])],
  ['sun⇥sol[sound:s.mp3] / sea⇥mar', SUN],
  [
    'The {{c1::sun}} is hot / The {{c1::sea::water}} is wet',
    pairs(['The … is hot', 'sun'], ['The … (water) is wet', 'sea']),
  ],
  [
    `${ANKI}{{c1::Rome}} is in {{c2::Italy}}⇥Since 1871`,
    pairs(['… is in Italy', 'Rome'], ['Rome is in …', 'Italy']).map((card) => ({ ...card, note: 'Since 1871' })),
  ],
  [
    `${ANKI}red⇥<img src="red.svg"> / moo⇥[sound:cow.mp3]`,
    [
      { text: 'red', match: { image: `${BASE}red.svg` } },
      { text: 'moo', match: { audio: `${BASE}cow.mp3` } },
    ],
  ],
  [
    `${ANKI}2<sup>3</sup>⇥8 / <ruby>山<rt>やま</rt></ruby>⇥hill &amp; peak`,
    [
      { text: '2³', html: '2<sup>3</sup>', match: { text: '8' } },
      { text: '山', html: '<ruby>山<rt>やま</rt></ruby>', match: { text: 'hill & peak' } },
    ],
  ],
  ['1,sun,sol / 2,sea,mar', SUN],
  ['U1.01⇥sun⇥sol / U1.02⇥sea⇥mar', SUN],
  ['1,uno / 2,dos', pairs(['1', 'uno'], ['2', 'dos'])],
  ['1.⇥first / 2.⇥second', pairs(['1.', 'first'], ['2.', 'second'])],
  ['glyph,reading / 山,やま / 川,かわ', pairs(['山', 'やま'], ['川', 'かわ'])],
  ['sign,sound / 山,やま / 川,かわ', pairs(['山', 'やま'], ['川', 'かわ'])],
  ...[
    'Wort;Übersetzung',
    'Palabra;Traducción',
    'Country;Capital',
    'Słowo;Tłumaczenie',
    'Слово;Перевод',
    '単語;意味',
    'كلمة;ترجمة',
    'English word;Spanish meaning',
    'word_en;word_es',
    'en;es',
    'Lato A;Lato B',
  ].map((header) => [`${header} / sun;sol / sea;mar`, SUN]),
  ['back,espalda / sea,mar / sun,sol', pairs(['back', 'espalda'], ['sea', 'mar'], ['sun', 'sol'])],
  ['country,país / sea,mar / sun,sol', pairs(['country', 'país'], ['sea', 'mar'], ['sun', 'sol'])],
  ['Wort;Wortart;Bedeutung / sun;n;sol / sea;n;mar', SUN],
  ['Group,Entry,Kind,Sense / a,sun,n,sol / a,sea,n,mar', SUN],
  ['sun⇥sol⇥noun⇥A1⇥I see the sun. / sea⇥mar⇥noun⇥A1⇥The sea is wet.', SUN],
  ...[' - ', ' – ', ' = ', '=', ': ', '---', ' -> ', '→', '#', ':', '-->', '/////', '   '].map((sign) => [
    `sun${sign}sol\nsea${sign}mar`,
    SUN,
  ]),
  ['sun - sol / big – large, huge / sea - mar', pairs(['sun', 'sol'], ['big', 'large, huge'], ['sea', 'mar'])],
  ['10 - 3 = 7 / 9 - 4 = 5', pairs(['10 - 3', '7'], ['9 - 4', '5'])],
  ['10 - 3,7 / 9 - 4,5', pairs(['10 - 3', '7'], ['9 - 4', '5'])],
  ['give up 放弃 / sun 太阳', pairs(['give up', '放弃'], ['sun', '太阳'])],
  ['sun,sol / big,large, huge / sea,mar', pairs(['sun', 'sol'], ['big', 'large, huge'], ['sea', 'mar'])],
  ['sun,sol / Unit 2 / sea,mar', SUN],
  ['# Week 3, by the sea / sun;sol / ## More / sea;mar', SUN],
  ['front,back / sun,sol / front,back / sea,mar', SUN],
  ['sun,sol;sea,mar', SUN],
  ['sun:sol;sea:mar', SUN, 'w.txt'],
  [
    '# Words / ## sun /  / > A **near** star. / More. / ## sea / Salt water.',
    pairs(['sun', 'A near star.'], ['sea', 'Salt water.']),
    'w.md',
  ],
  ['Übersetzung,Wort / sol,sun / mar,sea', SUN],
  ['Palabra / sol / mar', faces('sol', 'mar')],
  ['sun,sol / # of legs,4', pairs(['sun', 'sol'], ['# of legs', '4'])],
  ['sun / big, large / sea', faces('sun', 'big, large', 'sea')],
  ['un mot;een woord / sun;sol', pairs(['un mot', 'een woord'], ['sun', 'sol'])],
  ['sun⇥⇥⇥sol / ⇥sea⇥mar', SUN, 'w.txt'],
  ['sun ⇥⇥: sol / sea⇥: mar', SUN, 'w.txt'],
  ['sun – n – sol / It shines all day. /  / sea – n – mar / It is wet.', SUN, 'w.txt'],
  ['* **sun** `sol` / * **sea** `mar`', SUN, 'w.md'],
  ['sun: sol; / sea: mar;', SUN, 'w.txt'],
  ['"front,back" / "sun,sol" / "sea,mar"', SUN],
  ['- sun /  / > sol / - sea /   - mar', SUN, 'w.md'],
  ['{"Sky":{"sun":"sol","sea":"mar"}}', SUN, 'w.json'],
  ['{"Sky":[["sun","sol"]],"Earth":[["sea","mar"]]}', SUN, 'w.json'],
  ['{"sun":{"n":1,"meaning":"sol"},"sea":{"n":2,"meaning":"mar"}}', SUN, 'w.json'],
  ['hot,cold / question,answer / up,down', pairs(['hot', 'cold'], ['question', 'answer'], ['up', 'down'])],
  [
    'go,"went / <gone>" / be,was',
    [{ text: 'go', match: { text: 'went <gone>', html: 'went<br>&lt;gone>' } }, ...pairs(['be', 'was'])],
  ],
  ['sun⇥<div>sol</div> / sea⇥mar&nbsp;', SUN],
  ['Q: / sun / A: / sol /  / Q: / sea / A: / mar', SUN, 'w.txt'],
  ['Q: sun / A: sol / Q: sea / A: mar', SUN, 'w.txt'],
  ['Wort: sun / Bedeutung: sol / Beispiel: It shines. /  / Wort: sea / Bedeutung: mar', SUN, 'w.txt'],
  ['sun / sol /  / sea / mar', SUN, 'w.txt'],
  ['sun,sol / sea,mar /  / a,b / c,d', [...SUN, ...pairs(['a', 'b'], ['c', 'd'])], 'w.txt'],
  ['1. sun - sol / 2. sea - mar', SUN, 'w.txt'],
  ['well-known / ice-cream / sun', faces('well-known', 'ice-cream', 'sun'), 'w.txt'],
  [
    '# Words /  / Some prose, here. /  / | A | B | / |:--|--:| / | **sun** | `sol` | /  / ## More / A | B / --- | --- / sea | mar',
    SUN,
    'w.md',
  ],
  ['# Words / Some prose. / - **sun**: sol / - [sea](x.html): *mar*', SUN, 'w.md'],
  ['[{"en":"sun","es":"sol"},{"en":"sea","es":"mar"}]', SUN, 'w.json'],
  ['[{"word":"sun","n":1,"x":{"es":"sol"}},{"word":"sea","n":2,"x":{"es":"mar"}}]', SUN, 'w.json'],
  [
    '[{"dutch":"sun","english":"sol","sentence":"It shines.","translation":"El sol brilla.","x":"<b>a</b>"},{"dutch":"sea","english":"mar","sentence":"It is wet.","translation":"Es el mar."}]',
    SUN,
    'w.json',
  ],
  ['id,name,picture / 1,Fox,f.jpg / 2,Owl,', [{ image: `${BASE}f.jpg`, alt: 'Fox' }, { text: 'Owl' }]],
];
for (const [text, cards, name] of AT_ONCE) {
  test(`read rightly, with no remark: ${text}`, async () => {
    const deck = await read(lines(text), name);
    assert.deepEqual([deck.cards, deck.remarks ?? []], [cards, []]);
  });
}

/** The settings of each reading that a message offers. */
function waysIn(message) {
  return [...message.matchAll(/…, add (.*)\.$/gm)].map(([, attributes]) => ({
    hasHeader: attributes.includes('has-header'),
    noHeader: attributes.includes('no-header'),
    separator: /separator="([^"]*)"/.exec(attributes)?.[1],
    useColumns: /use-columns="([^"]*)"/.exec(attributes)?.[1],
  }));
}

/** Each with the first card of its two readings, the likelier first. */
const IN_DOUBT = [
  ['sun,noun,sol / run,verb,correr / sea,noun,mar / eat,verb,comer', 'sun sol', 'sun noun'],
  [
    '#separator:tab / #html:false / U1.01⇥owl⇥(n)⇥a night bird / U1.02⇥fly⇥(v)⇥to go by air',
    'owl a night bird',
    'owl (n)',
  ],
  ['sky,sun,sol / sky,moon,luna / sea,wave,ola / sea,salt,sal', 'sun sol', 'sky sun'],
  ['word,ipa,Spanisch,Deutsch / sun,sʌn,sol,Sonne / sea,siː,mar,Meer', 'sun sol', 'sun Sonne'],
  ['English,Spanish,French / sun,sol,soleil / sea,mar,mer', 'sun sol', 'sun soleil'],
  ['word,translation,meaning / sun,sol,star / sea,mar,water', 'sun sol', 'sun star'],
  ['sun,,It shines. / sea,,It is wet.', 'sun It shines.', 'sun'],
  ['1,owl,noun / 2,fly,verb', 'owl noun', '1 owl'],
  ['sun (el sol) / sea (el mar)', 'sun el sol', 'sun (el sol)', 'w.txt'],
  ['Sky,easy,What shines?,sun,mud / Water,easy,What is wet?,sea,sand', 'What shines? sun', 'What shines? mud'],
  ['word,gender,plural / sol,m,soles / mar,m,mares', 'sol soles', 'sol'],
  ['sun / /sʌn/ / sol / sea / /siː/ / mar / owl / /aʊl/ / búho', 'sun sol', 'sun', 'w.txt'],
  ['Who? / Me / When? / 1066 / Where? / Rome', 'Who? Me', 'Who?', 'w.txt'],
  ['owl, / bee, / fox, / sun,sol / sea,mar', 'sun sol', 'owl'],
  ['Beast,Noise / cow,moo / dog,woof', 'cow moo', 'Beast Noise'],
  ['go,gehen;ging / be,sein;war', 'go,gehen ging', 'go gehen;ging'],
  ['1,500 / 2,500', '1 500', '1,500'],
  ['Hello, world. / Well, well.', 'Hello world.', 'Hello, world.'],
  ['sun,sol / sea,mar / owl / fox / bee', 'sun,sol', 'sun sol'],
  ['sun - sol,luz / sea - mar,ola', 'sun - sol luz', 'sun sol,luz', 'w.txt'],
  ['10 - 3 / 9 - 4', '10 3', '10 - 3', 'w.txt'],
  ['sun / 太陽 / sea / 海 / hill / 丘', 'sun 太陽', 'sun', 'w.txt'],
];
for (const [text, likelier, other, name] of IN_DOUBT) {
  test(`it asks, and each answer plays: ${text}`, async () => {
    const error = await read(lines(text), name).catch((thrown) => thrown);
    assert.equal(error.code, 'deck-invalid');
    const firstCard = ({ cards: [{ text, match }] }) => [text, match?.text].filter(Boolean).join(' ');
    const readings = waysIn(error.message).map((settings) =>
      read(lines(text), name, settings).then(firstCard, () => {}),
    );
    assert.deepEqual(await Promise.all(readings), [likelier, other]);
  });
}

test('a question shows both readings, the attribute for each, and the columns', async () => {
  await assert.rejects(read(lines('sun,noun,sol / run,verb,correr / sea,noun,mar / eat,verb,comer')), {
    message: [
      'words.csv: this list can be read in two ways, as column 2 does not look like a side of a card.',
      'For "sun" with "sol", "run" with "correr"…, add use-columns="1,3".',
      'For "sun" with "noun", "run" with "verb"…, add use-columns="1,2,3".',
      'The columns are 1 "sun", 2 "noun", 3 "sol".',
    ].join('\n\n'),
  });
});

test('what an author has set is obeyed', async () => {
  const cardsOf = async (text, settings) => (await read(lines(text), 'w.txt', settings)).cards;
  assert.deepEqual(await cardsOf('front,back / a,b', { noHeader: true }), pairs(['front', 'back'], ['a', 'b']));
  assert.deepEqual(await cardsOf('No,Word / 1,uno / 2,dos', { hasHeader: true }), pairs(['1', 'uno'], ['2', 'dos']));
  assert.deepEqual(await cardsOf('a - b / c - d', { separator: 'none' }), faces('a - b', 'c - d'));
  assert.deepEqual(await cardsOf('1,a,b / 2,c,d', { useColumns: '1,3' }), pairs(['1', 'b'], ['2', 'd']));
  const table = 'Group,Entry,Kind,Sense / a,sun,n,sol / a,sea,n,mar';
  await assert.rejects(cardsOf(table, { useColumns: 'Entry,Meaning' }), { message: /"meaning".*4 "Sense" \("sol"\)/ });
  await assert.rejects(cardsOf(table, { useColumns: '2,9' }), { message: /"9", which is not a column/ });
  assert.deepEqual((await cardsOf(table, { useColumns: 'sense,,KIND' }))[0], { text: 'sol', note: 'n' });
});

const WITH_REMARK = [
  ['question,answer / owl, / sun,sol / sea,mar', 'Left out: "owl" (row 2, no partner).'],
  ['sun,sol / owl / ,búho / sea,mar', 'Left out: "owl" (row 2, no partner), "búho" (row 3, no face).'],
  ['front,back / sun,sol / a,b,c / sea,mar', 'Left out: "a, b, c" (row 3, more cells than the header).'],
  ['Words,Week 3 / front,back / sun,sol / sea,mar', 'Left out: "Words, Week 3" (row 1, taken for a title).'],
  [
    '[{"term":"owl","meaning":""},{"term":"sun","meaning":"sol"},{"term":"sea","meaning":"mar"}]',
    'Left out: "owl" (card 1, no partner).',
    'w.json',
  ],
];
for (const [text, remark, name] of WITH_REMARK) {
  test(`a row that cannot be played is left out, and named: ${text}`, async () => {
    const { cards, remarks } = await read(lines(text), name);
    assert.deepEqual([cards, remarks], [SUN, [remark]]);
  });
}

test('tags stay text, with a remark, until the file says otherwise', async () => {
  const { cards, remarks } = await read('sun,<b>sol</b>\nsea,mar');
  assert.deepEqual([cards[0].match, /#html:true/.test(remarks)], [{ text: '<b>sol</b>' }, true]);
  assert.deepEqual((await read('#html:false\nsun,<b>sol</b>\nsea,mar')).remarks, []);
});

test('a game that shows no partners keeps a row without one, and is not asked about them', async () => {
  const facesOf = async (text) =>
    (await read(lines(text), 'w.csv', { facesOnly: true })).cards.map((card) => card.text);
  assert.deepEqual(await facesOf('owl, / sun,sol'), ['owl', 'sun']);
  assert.deepEqual(await facesOf('sun,noun,sol / sea,noun,mar'), ['sun', 'sea']);
});

test("a header of languages gives each side's, and leaves the cards as they were", async () => {
  for (const settings of [{}, { hasHeader: true }, { useColumns: '1,2' }]) {
    const { cards, languages } = await read(lines('Deutsch;Français / sun;sol / sea;mar'), 'w.csv', settings);
    assert.deepEqual([cards, languages], [SUN, ['de', 'fr']]);
  }
});

test('under has-header, names that were once unknown still mean face, partner and note', async () => {
  const cardsOf = async (text) => (await read(lines(text), 'w.csv', { hasHeader: true })).cards;
  assert.deepEqual(await cardsOf('translation,word / sun,sol / sea,mar'), SUN);
  assert.deepEqual((await cardsOf('word,meaning,example / a,b,c / d,e,f'))[0], { ...pairs(['a', 'b'])[0], note: 'c' });
  assert.deepEqual((await cardsOf('word,picture / a,a.png / b,b.png'))[0], {
    text: 'a',
    match: { image: `${BASE}a.png` },
  });
  assert.deepEqual(await cardsOf('word,sound,translation,level / sun,sʌn,sol,1 / sea,siː,mar,1'), SUN);
  assert.deepEqual(await cardsOf('id,word,translation / 1,sun,sol / 2,sea,mar'), SUN);
});

const JSON_SHAPES = [
  '[{"question":"sun","answer":"sol"},{"question":"sea","answer":"mar"}]',
  '{"title":"A","words":[{"Word":"sun","Meaning":["sol"],"level":1},{"Word":"sea","Meaning":["mar"]}]}',
  '[{"English":"sun","Spanish":"sol"},{"English":"sea","Spanish":"mar"}]',
  '[["sun","sol"],["sea","mar"]]',
  '{"sun":"sol","sea":"mar"}',
  '[{"text":"sun","match":"sol","name":"x","answer":"y"},{"text":"sea","match":"mar"}]',
];
for (const text of JSON_SHAPES)
  test(`JSON knows a table's names: ${text}`, async () => assert.deepEqual((await read(text, 'w.json')).cards, SUN));

test("a JSON picture's name is its alt", async () => {
  const { cards } = await read(
    '[{"id":1,"name":"Fox","image":"f.jpg"},{"id":2,"title":"Owl","picture":"o.jpg"}]',
    'w.json',
  );
  assert.deepEqual(cards, [
    { image: `${BASE}f.jpg`, alt: 'Fox' },
    { image: `${BASE}o.jpg`, alt: 'Owl' },
  ]);
});

test('a workbook is its first sheet, under the same rules', async () => {
  const sheet = [['Week 3'], [], ['', 'id', 'Word', 'Translation'], ['', 1, 'sun', 'sol'], [], ['', 2, 'sea', 'mar']];
  assert.deepEqual((await read(xlsx(sheet, [['x', 'y']]), 'w.xlsx')).cards, SUN);
  assert.match((await read(xlsx([['Made by'], ['a teacher']], sheet), 'w.xlsx')).remarks[0], /Only the first sheet/);
});

test("a workbook's numbers and dates are as its cells show them", async () => {
  const SHOWN = {
    '50%': { value: 0.5, format: 9 },
    '007': { value: 7, format: '000' },
    '1/2': { value: 0.5, format: 12 },
    '3.50 <€>': { value: 3.5, format: '0.00" <€>"' },
    '1,000': { value: 1000, format: 3 },
    0.3: { value: 0.1 + 0.2, formula: '0.1+0.2' },
    '14 Jul 2021': { value: 44391, format: 'd mmm yyyy' },
    '2021-07-14': { value: 44391, format: 14 },
    '6:30': { value: 6.5 / 24, format: 20 },
  };
  const { cards } = await read(xlsx(Object.entries(SHOWN)), 'w.xlsx');
  assert.deepEqual(cards, pairs(...Object.keys(SHOWN).map((text) => [text, text])));
});

test('a workbook that would unpack or spread hugely is refused, unless that is another sheet', async () => {
  const corner = '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  await assert.rejects(read(xlsx(corner), 'w.xlsx'), { code: 'too-large', message: /first sheet/ });
  await assert.rejects(read(xlsx(' '.repeat(41 * 2 ** 20)), 'w.xlsx'), { code: 'too-large', message: /40 MB/ });
  await assert.rejects(read(xlsx(' '.repeat(39e6)), 'w.xlsx'), { code: 'too-large', message: /500 characters/ });
  const rows = SUN.map(({ text, match }) => [text, match.text]);
  assert.deepEqual((await read(xlsx(rows, corner), 'w.xlsx')).cards, SUN);
});
