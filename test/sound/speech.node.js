// Against a stand-in, with voices listed as devices list them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Speech } from '../../lib/sound/speech.js';

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, default: false, ...more });
const apple = (name, lang, id) => voice(name, lang, { voiceURI: `com.apple.${id}`, default: true });

function heard(words, language, voices, device = { userAgent: '', languages: [] }) {
  let utterance;
  Object.defineProperty(globalThis, 'navigator', { value: device, configurable: true });
  globalThis.speechSynthesis = { getVoices: () => voices, speak: (given) => (utterance = given) };
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  new Speech().say(words, language);
  return utterance;
}

const speakerOf = (...given) => heard('word', ...given)?.voice.name;

test('a hint in brackets is not read out, and a sum is', () => {
  for (const [written, spoken] of [
    ['perro (m.)', 'perro'],
    ['(to) run [verb] {informal}', 'run'],
    ['mit (+ dative (always))', 'mit'],
    ['山（やま）', '山'],
    ['friend(s)', 'friend'],
    ['(2 + 3) × 4', '(2 + 3) × 4'],
    ['f(x) = 2 (constant)', 'f(x) = 2'],
    ['[ˈpero]', undefined],
  ])
    assert.equal(heard(written, 'es', [voice('Mónica', 'es-ES')])?.text, spoken);
});

test('a novelty voice never speaks, in Safari or in Chrome, even as the only one', () => {
  const jokes = [
    apple('Albert', 'en-US', 'speech.synthesis.voice.Albert'),
    apple('Mauvaises nouvelles', 'en-US', 'speech.synthesis.voice.BadNews'),
    apple('Oma', 'en-US', 'eloquence.en-US.Grandma'),
    voice('Bubbles', 'en-US', { default: true }),
    voice('Grandpa (English (United States))', 'en-US'),
  ];
  assert.equal(speakerOf('en-US', jokes), undefined);
  assert.equal(speakerOf('en-US', [...jokes, apple('Daniel', 'en-GB', 'voice.compact.en-GB.Daniel')]), 'Daniel');
  assert.equal(speakerOf('en', [voice('Bulles', 'en-US'), voice('Samantha', 'en-US')]), 'Samantha');
});

test('a language is read by its own voice, under any of its codes, or by none', () => {
  const voices = [
    voice('Cantonese', 'zh-HK', { default: true }),
    voice('Taiwan', 'zh-TW'),
    voice('Mainland', 'zh_CN_#Hans'),
    voice('Norwegian', 'nb-NO'),
    voice('Hebrew', 'iw_IL'),
    voice('German', 'deu-DEU-f00'),
    voice('Mexico', 'es-MX'),
    voice('Spain', 'es-ES'),
  ];
  const wanted = {
    zh: 'Mainland',
    'zh-Hant': 'Taiwan',
    yue: 'Cantonese',
    'zh-HK': 'Cantonese',
    no: 'Norwegian',
    he: 'Hebrew',
    de: 'German',
    es: 'Spain',
    'es-mx': 'Mexico',
    ca: undefined,
    'not a tag!': undefined,
    123: undefined,
  };
  for (const [language, name] of Object.entries(wanted)) assert.equal(speakerOf(language, voices), name, language);
  assert.equal(speakerOf('zh', voices.slice(0, 1)), undefined);
  assert.equal(heard('word', 'es-AR', [voice('Spain', 'es_ES')]).lang, 'es-ES');
});

test('Chrome on Android, which lists languages that it lacks, reads only English and those of the device', () => {
  const voices = [voice('English', 'en_US'), voice('German', 'de_DE'), voice('Thai', 'th_TH')];
  const phone = { userAgent: 'Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile', languages: ['de-AT'] };
  assert.deepEqual(
    ['en', 'de', 'th'].map((language) => speakerOf(language, voices, phone)),
    ['English', 'German', undefined],
  );
});
