import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getDocumentProxy } from 'unpdf';
import { open, part, script, TAGS } from '../support/e2e.js';

const WORDS = '<ul><li>one<li>two<li>three<li>four</ul>';
/** For each game: its markup, and a text that is on its board. */
const GAMES = {
  'simon-board': ['<simon-board></simon-board>', 'Start'],
  'memory-grid': [`<memory-grid numbered>${WORDS}</memory-grid>`, '1'],
  'clicky-deck': [`<clicky-deck>${WORDS}</clicky-deck>`, 'three'],
  'reflex-pad': ['<reflex-pad></reflex-pad>', '0.000'],
  'match-board': ['<match-board><dl><dt>one<dd>uno<dt>two<dd>dos</dl></match-board>', 'uno'],
  'spell-pad': ['<spell-pad in-order><dl><dt>one<dd>uno<dt>two<dd>dos</dl></spell-pad>', 'one'],
  'flash-deck': ['<flash-deck><dl><dt>one<dd>uno<dt>two<dd>dos</dl></flash-deck>', 'one'],
};

/** Each text on the first printed page, with its distance from the top. */
async function printed(page) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf()));
  const sheet = await pdf.getPage(1);
  const { items } = await sheet.getTextContent();
  return { pages: pdf.numPages, tops: new Map(items.map(({ str, transform }) => [str, sheet.view[3] - transform[5]])) };
}

for (const tag of TAGS) {
  test(`${tag} is printed in its place, between the page's paragraphs`, async () => {
    const [markup, onBoard] = GAMES[tag];
    const body = `${script()}<p style="margin-bottom:200px">Above</p>${markup}<p>Below</p>`;
    const page = await open(body, { viewport: { width: 600, height: 800 }, reducedMotion: 'reduce' });
    await part(page, 'board').waitFor();
    const { pages, tops } = await printed(page);
    const order = ['Above', 'Score', onBoard, 'Below'].map((text) => tops.get(text));
    assert.equal(pages, 1);
    assert.ok(
      order.slice(1).every((top, index) => top > order[index] + 20),
      `at ${order}`,
    );
  });
}

test('a printed card shows the side that is up', async () => {
  const page = await open(`${script()}<memory-grid>${WORDS}</memory-grid>`);
  const [up, down] = [0, 1].map((place) => part(page, 'card').nth(place));
  await up.click();
  await page.emulateMedia({ media: 'print' });
  const sides = (card) => Promise.all(['.front', '.back'].map((side) => card.locator(side).isVisible()));
  assert.deepEqual(await sides(up), [true, false]);
  assert.deepEqual(await sides(down), [false, true]);
});
