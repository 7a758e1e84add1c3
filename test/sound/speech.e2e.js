import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nameOf, newPage, part, publish, script } from '../support/e2e.js';

test('a word that is pressed before the code for speech has come is said when it does', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const speak = ({ text }) => (window.spoken = [...(window.spoken ?? []), text]);
    Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => [{ lang: 'es' }], speak } });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  });
  const request = new Promise((resolve) => page.route('**/parts/speech.js', resolve));
  const game = '<clicky-deck speak face-lang="es"><ul><li>sol (m.)<li>mar (m.)</ul></clicky-deck>';
  await page.goto(publish(script() + game), { waitUntil: 'commit' });
  const name = await nameOf(part(page, 'card').first());
  await part(page, 'card').first().click();
  await (await request).continue();
  assert.deepEqual(await (await page.waitForFunction(() => window.spoken)).jsonValue(), [name.slice(0, 3)]);
});
