import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formsOf, writingOn } from '../../lib/games/spell/forms.js';
import { fits } from '../../lib/games/spell/rules.js';
import { SEEDED } from '../support/random-play.js';
import { spellRun } from '../support/spelling.js';

function passes(answer, typed, { others = ['zzz'], ...options } = {}) {
  const cards = [answer, ...others].map((match, card) => ({ text: `q${card}`, match }));
  return fits(spellRun(cards, options).state, typed);
}

/** Each row is an answer, what is right for it, and what is wrong. */
function marks(title, options, rows) {
  test(title, () => {
    const faults = rows.flatMap(([answer, right, wrong = []]) => [
      ...right.filter((typed) => !passes(answer, typed, options)).map((typed) => `${typed} is refused`),
      ...wrong.filter((typed) => passes(answer, typed, options)).map((typed) => `${typed} passes`),
    ]);
    assert.deepEqual(faults, []);
  });
}

marks('case, spaces and closing punctuation do not count', {}, [
  [
    'el perro',
    ['El Perro', '  el   perro ', 'el\u00a0perro.', 'EL PERRO!', 'el\u200b perro'],
    ['elperro', 'perro', ''],
  ],
  ['¿Qué tal?', ['qué tal', '¿ qué tal ?'], ['que tal']],
  ['Ça va ?', ['ça va?', 'ça va']],
  ['Wait…', ['wait...', 'wait']],
  ['?', ['?', '？'], ['!', '', '.']],
  ['C#', ['c#'], ['c']],
]);

marks('nor does the kind of apostrophe, quote or dash', {}, [
  ['l’été', ["l'été", 'l´été', 'l`été', 'lʼété', 'l‘été'], ['lété', 'l été']],
  ["dogs'", ['dogs’'], ['dogs']],
  ['peut‑être', ['peut-être', 'peut–être', 'peut - être'], ['peut être']],
  ['−5', ['-5'], ['5']],
  ['„ja“', ['"ja"']],
]);

marks('accents count, however they are composed', {}, [
  ['café', ['cafe\u0301', 'CAFÉ'], ['cafe', 'cafè', 'CAFE']],
  ['vie\u0323\u0302t', ['việt', 'vie\u0302\u0323t'], ['viêt']],
  ['școală', ['şcoală'], ['scoală']],
  ['молоко́', ['молоко', 'МОЛОКО'], ['малако']],
  ['мой', ['мои\u0306'], ['мои']],
]);

const TURKISH = [
  ['ışık', ['IŞIK', 'Işık'], ['işik', 'isik']],
  ['İstanbul', ['istanbul', 'İSTANBUL', 'I\u0307stanbul'], ['ıstanbul']],
  ['Irmak', ['ırmak', 'IRMAK']],
  ['iki', ['İKİ'], ['ıkı']],
];
marks('Turkish i and ı are two letters, in capitals too', {}, [...TURKISH, ['Ice', ['ice', 'ICE']]]);
marks('and with its language, I is never i', { matchLang: 'tr-TR' }, [
  ...TURKISH,
  ['ilik', ['İLİK'], ['ILIK', 'ılık']],
  ['Irmak', [], ['irmak', 'İrmak']],
]);

marks('ß may be ss, and œ oe, but not the other way', {}, [
  ['Straße', ['straße', 'STRASSE', 'STRAẞE', 'Strasse'], ['Strase']],
  ['Wasser', ['WASSER'], ['Waßer']],
  ['STRASSE', ['Straße']],
  ['le cœur', ['le coeur', 'LE CŒUR']],
]);
marks('unless that is another answer', { others: ['Masse'] }, [['Maße', ['maße'], ['Masse']]]);

marks('Greek has two sigmas, and no accents in capitals', {}, [
  ['οδός', ['Οδός', 'ΟΔΌΣ', 'ΟΔΟΣ', 'οδόσ', 'οδ\u1f79ς'], ['οδος', 'όδος']],
  ['ΚΟΣΜΟΣ', ['κόσμος', 'κοσμος']],
  ['Τι κάνεις\u037e', ['τι κάνεις']],
]);

const VOWEL_MARKS = [
  ['كِتَاب', ['كتاب', 'كِتاب', 'كِتَابٌ', 'كـتاب'], ['كُتَاب', 'كاتب']],
  ['مدرسة', ['مَدْرَسَة'], ['مدرسه']],
  ['أَب', ['أب', 'ا\u0654ب'], ['اب']],
  ['שָׁלוֹם', ['שלום', 'שָלום'], ['שלם', 'שִׁלוֹם']],
  ['ספר', ['סֵפֶר']],
  ['בית־ספר', ['בית-ספר']],
  ['می\u200cروم', ['ميروم']],
  ['٢٥', ['25', '۲۵'], ['26']],
];
for (const marking of ['normal', 'exact'])
  marks(`Arabic and Hebrew need no vowel marks, but wrong ones are wrong: ${marking}`, { marking }, VOWEL_MARKS);

marks('width and the form of Hangul do not count', {}, [
  ['abc 123', ['ａｂｃ　１２３']],
  ['ガラス', ['ｶﾞﾗｽ', 'カ\u3099ラス'], ['カラス', 'がらす']],
  ['你好，世界。', ['你好, 世界', '你好 世界', '你好世界']],
  ['한국어', ['한국어'.normalize('NFD')], ['한국', '항국어']],
  ['안녕 하세요'.normalize('NFD'), ['안녕 하세요']],
]);

marks('a comma divides nothing', {}, [
  ['Yes, please', ['yes, please', 'yes,please', 'yes please'], ['yes', 'please']],
  ['1,5', ['1,5'], ['15', '1', '5', '1.5']],
  ['2, 4, 6', ['2,4,6', '2 4 6'], ['246']],
  ['0.5', ['0.5.'], ['05', '5']],
]);

marks('formatted answers are typed plainly', {}, [
  ['H₂O', ['H2O', 'h2o', 'H₂O', 'H_2O'], ['HO', 'H3O']],
  [{ html: 'H<sub>2</sub>O' }, ['H2O', 'H₂O']],
  [{ html: '<ruby>猫<rt>ねこ</rt></ruby>' }, ['猫']],
  [{ html: '2<sup>3</sup>' }, ['2^3', '2³'], ['23']],
  ['x²', ['x^2', 'x2']],
  ['1½', ['1 1/2'], ['11/2']],
  ['3 × 4', ['3x4', '3 * 4', '3×4'], ['34', '3+4']],
  ['Ca(OH)₂', ['Ca(OH)2'], ['Ca2', 'CaOH2']],
]);

marks('a slash or a semicolon offers several answers, and brackets may be left out', {}, [
  ['sofa / couch', ['sofa', 'couch', 'sofa / couch', 'couch/sofa', 'couch, sofa'], ['sofa / chair', 'sofa couch']],
  ['sofa; couch', ['sofa', 'Couch', 'sofa; couch']],
  ['1/2', ['1/2', '½', '1 / 2'], ['1', '2']],
  ['1 / 2', ['1/2'], ['1']],
  ['km/h', ['km/h'], ['km', 'h']],
  ['(to) run', ['run', 'to run', '(to) run'], ['to']],
  ['colo(u)r', ['color', 'colour']],
  ['(to be / to get) tired', ['tired', 'to be tired', 'to get tired'], ['to be']],
  ['(to) run / (to) race', ['race', 'to race', 'run']],
  ['(2 + 3) × 4', ['(2+3)x4'], ['×4']],
]);

marks('exact: case and punctuation count too', { marking: 'exact' }, [
  [
    'Der Hund bellt.',
    ['Der  Hund bellt. ', 'Ｄer Hund bellt.'],
    ['der Hund bellt.', 'Der Hund bellt', 'DER HUND BELLT.'],
  ],
  ['l’été', ["l'e\u0301té"]],
  ['Straße', [], ['Strasse']],
]);

marks('lenient: accents and one slip in a long word are forgiven', { marking: 'lenient' }, [
  ['élève', ['eleve', 'elevé']],
  ['Łódź', ['lodz']],
  ['receive', ['recieve', 'receve', 'receeive', 'reseive', 'receiv'], ['recive it', 'reciev', 'resieve']],
  ['cat', [], ['cut', 'cats', 'ca']],
  ['le chapeau', ['le chapau'], ['la chapeau']],
  ['123456', [], ['123457', '12345', '123465']],
  ['Apollo11', ['Apolo11'], ['Apollo12', 'Apollo1']],
  ['ガラス', [], ['カラス']],
]);
marks('but not what spells another answer', { marking: 'lenient', others: ['dessert', 'si', 'the horse / steed'] }, [
  ['desert', ['desrt'], ['dessert', 'Déssert']],
  ['sí', ['sí'], ['si']],
  ['the house', ['the hause'], ['the horse']],
]);

test('a slip that spells another answer is wrong, wherever in the word it falls', () => {
  const word = 'plant';
  for (let at = 0; at <= word.length; at++) {
    const edits = [[0, 'x'], [1], [1, 'x'], [2, word[at + 1] ?? '', word[at] ?? '']];
    const slips = edits.map((edit) => [...word].toSpliced(at, ...edit).join('')).filter((slip) => slip !== word);
    for (const slip of slips) {
      const cards = [word, 'moon', slip].map((match, card) => ({ text: `q${card}`, match }));
      const { state } = spellRun(cards, { marking: 'lenient', cardCount: 2 });
      assert.deepEqual([passes(word, slip, { marking: 'lenient' }), fits(state, slip)], [true, false], slip);
    }
  }
});

test('another answer counts even if it is not dealt', () => {
  const cards = ['desert', 'moon', 'dessert'].map((match, card) => ({ text: `q${card}`, match }));
  const { state, record } = spellRun(cards, { marking: 'lenient', cardCount: 2 });
  assert.deepEqual([fits(state, 'dessert'), fits(state, 'desertt'), record.answers.at(-1)], [false, true, ['dessert']]);
});

test('any card with the same prompt gives a right answer', () => {
  const cards = [
    { text: 'bank', match: 'banco' },
    { text: 'sun', match: 'sol' },
    { text: 'bank', match: 'orilla' },
  ];
  const { state } = spellRun(cards, { cardCount: 2 });
  assert.deepEqual(
    ['banco', 'Orilla', 'sol'].map((typed) => fits(state, typed)),
    [true, true, false],
  );
});

test('whatever an answer is, each of its forms is right, in any Unicode form', () => {
  const letter = fc.oneof(fc.constantFrom(...'aIıİßς .,;/()’-²?'), fc.string({ unit: 'grapheme', maxLength: 1 }));
  const answers = fc.array(letter, { minLength: 1, maxLength: 12 }).map((letters) => letters.join('').normalize());
  const marking = fc.constantFrom('normal', 'exact', 'lenient');
  const property = fc.property(answers, marking, (text, marking) => {
    fc.pre(Boolean(writingOn({ text })));
    for (const form of formsOf(text))
      for (const typed of [form, form.normalize('NFD')])
        assert.ok(passes(text, typed, { marking }), JSON.stringify(typed));
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
