import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TRANSLATIONS } from '../../lib/generated/languages.js';
import { languages } from '../../tools/build/folders.js';
import { TEXT_GROUPS } from '../../tools/reference/pages.js';

const placeholders = (message) => [...((message.other ?? message).match(/{\w+}/g) ?? [])].sort();
const englishOf = (scope) =>
  Object.assign({}, ...TEXT_GROUPS.filter((group) => group.scope === scope).map(({ texts }) => texts));
const translations = await Promise.all(languages().map(async (language) => (await TRANSLATIONS[language]()).default));
/** A new game plays in English until it is translated, and then it has to be in every language. */
const scopes = [...new Set(translations.flatMap(Object.keys))];

for (const [index, language] of languages().entries()) {
  test(`${language} has every key, the same placeholders, and every plural form that Intl names`, () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    for (const scope of scopes) {
      const [table, english] = [translations[index][scope], englishOf(scope)];
      assert.deepEqual(Object.keys(table).sort(), Object.keys(english).sort(), scope);
      for (const [key, message] of Object.entries(table)) {
        assert.deepEqual(placeholders(message), placeholders(english[key]), key);
        if (message.other) assert.deepEqual(Object.keys(message).sort(), pluralCategories.toSorted(), key);
      }
    }
  });
}
