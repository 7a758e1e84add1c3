import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as groups from '../../lib/locales/en.js';
import { TRANSLATIONS } from '../../lib/locales/index.js';
import { INTERNAL_NAMES } from '../../tools/internal-names.js';

const english = Object.assign({}, ...Object.values(groups));
const placeholders = (message) => [...((message.other ?? message).match(/{\w+}/g) ?? [])].sort();

for (const language of 'es fr de pt it nl pl ar he ja zh'.split(' ')) {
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

test('the build shortens no text key and no placeholder', () => {
  const names = [
    ...Object.keys(english),
    ...Object.values(english)
      .flatMap(placeholders)
      .map((name) => name.slice(1, -1)),
  ];
  assert.deepEqual(
    names.filter((name) => INTERNAL_NAMES.includes(name)),
    [],
  );
});
