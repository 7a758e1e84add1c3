import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as groups from '../../lib/locales/en.js';
import { TRANSLATIONS } from '../../lib/locales/index.js';
import { languages } from '../../tools/build/folders.js';

const english = Object.assign({}, ...Object.values(groups));
const placeholders = (message) => [...((message.other ?? message).match(/{\w+}/g) ?? [])].sort();

for (const language of languages()) {
  test(`${language} has every key, the same placeholders, and only plural forms that it uses`, async () => {
    const table = (await TRANSLATIONS[language]()).default;
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    assert.deepEqual(Object.keys(table).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(table)) {
      assert.deepEqual(placeholders(message), placeholders(english[key]), key);
      if (message.other)
        assert.deepEqual(
          Object.keys(message).filter((form) => !pluralCategories.includes(form)),
          [],
          key,
        );
    }
  });
}
