import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TRANSLATIONS } from '../../lib/generated/languages.js';
import { languages } from '../../tools/build/folders.js';
import { TEXT_GROUPS } from '../../tools/reference/pages.js';

const placeholders = (text) => (text.match(/{\w+}/g) ?? []).sort();
const englishOf = (scope) =>
  Object.assign({}, ...TEXT_GROUPS.filter((group) => group.scope === scope).map(({ texts }) => texts));
const translations = await Promise.all(languages().map(async (language) => (await TRANSLATIONS[language]()).default));
/** A new game plays in English until it is translated, and then it has to be in every language. */
const scopes = [...new Set(translations.flatMap(Object.keys))];

/** These may spell their number out, as in "one life". */
const EXACT_FORMS = ['zero', 'one', 'two'];
/** A figure after a label, as in "Beats missed: 3", reads rightly with any number. */
const LABELLED = /:[^:]*{count}$/;

function faultsIn(language, message, english) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const isPlain = typeof message === 'string';
  const needsForms = typeof english !== 'string' && pluralCategories.length > 1 && !(isPlain && LABELLED.test(message));
  const forms = isPlain ? { other: message } : message;
  const faults =
    needsForms || !isPlain ? pluralCategories.filter((form) => !(form in forms)).map((form) => `no ${form}`) : [];
  for (const [form, text] of Object.entries(forms)) {
    const wanted = placeholders(english.other ?? english);
    const allowed = [wanted, ...(EXACT_FORMS.includes(form) ? [wanted.filter((name) => name !== '{count}')] : [])];
    if (!pluralCategories.includes(form)) faults.push(`${form} is never used`);
    if (!text.trim()) faults.push(`${form} is empty`);
    if (!allowed.map(String).includes(String(placeholders(text)))) faults.push(`${form} has other placeholders`);
  }
  return faults;
}

for (const [index, language] of languages().entries()) {
  test(`${language} has every key, the same placeholders, and every plural form that Intl names`, () => {
    const untranslated = [];
    for (const scope of scopes) {
      const [table, english] = [translations[index][scope], englishOf(scope)];
      assert.deepEqual(Object.keys(table).sort(), Object.keys(english).sort(), scope);
      for (const [key, message] of Object.entries(table)) {
        assert.deepEqual(faultsIn(language, message, english[key]), [], key);
        if (message === english[key] && /[a-z]+ [a-z]+ [a-z]/i.test(message)) untranslated.push(key);
      }
    }
    assert.deepEqual(untranslated, []);
  });
}

test('a plain string is held to the same as plural forms are', () => {
  const english = { one: '{count} pair left.', other: '{count} pairs left.' };
  assert.deepEqual(faultsIn('pl', 'Zostało {count} par.', english).sort(), ['no few', 'no many', 'no one']);
  assert.deepEqual(faultsIn('pl', 'Pozostałe pary: {count}', english), []);
  assert.deepEqual(faultsIn('de', ' ', 'Score'), ['other is empty']);
  assert.deepEqual(faultsIn('de', { one: '{cuont} Paar', other: '{count} Paare' }, english), [
    'one has other placeholders',
  ]);
  assert.ok(scopes.includes('shared'));
});
