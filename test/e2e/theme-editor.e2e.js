import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { THEMES } from '../../lib/theme/colours.js';
import { open, part, reaches, script, TAGS } from '../support/e2e.js';
import { assertSound, clipboardOf, visit } from '../support/site.js';

const tokenFile = JSON.parse(readFileSync('dist/tokens.json', 'utf8'));
const styleOf = (piece, name) => piece.first().evaluate((each, property) => getComputedStyle(each)[property], name);
const verdict = (page, text) => page.locator('.checks [role=status]', { hasText: text }).waitFor();

async function openEditor(options) {
  const page = await visit('themes.html', options);
  await verdict(page, 'Contrast is good');
  return page;
}

async function copied(page) {
  await page.locator('.actions .main').click();
  return clipboardOf(page);
}

test('it has a field for every token, and a brand that is copied from it gives the same looks on a page', async () => {
  const page = await openEditor();
  assert.deepEqual(
    await page.locator('.token [id^=game-]:not(p)').evaluateAll((fields) => fields.map(({ id }) => id)),
    Object.keys(tokenFile.game).map((name) => `game-${name}`),
  );
  await page.fill('#game-accent', 'e30613');
  await page.fill('#game-surface', '#10243e;');
  await page.fill('#game-radius', '3');
  assert.equal(await styleOf(part(page, 'back'), 'backgroundColor'), 'rgb(227, 6, 19)');
  const own = await open(`<style>${await copied(page)}</style>${script()}<memory-grid></memory-grid>`);
  assert.deepEqual(
    [await styleOf(part(own, 'frame'), 'backgroundColor'), await styleOf(part(own, 'reset'), 'borderRadius')],
    ['rgb(16, 36, 62)', '3px'],
  );
  assert.deepEqual(page.strays, []);
});

test('it names faint contrast and a value that is no use, and leaves that value out', async () => {
  const page = await openEditor();
  await page.getByText('Colours', { exact: true }).click();
  await page.fill('#game-text', '#bbb');
  await verdict(page, 'Too faint: text');
  await page.fill('#game-text', 'red; } body { display: none');
  await verdict(page, 'Contrast is good');
  assert.match(await page.locator('#game-text-help').textContent(), /has to be a colour/);
  assert.doesNotMatch(await copied(page), /--game-text/);
});

test('work outlasts a reload, Start again can be undone, and the games store nothing', async () => {
  const page = await openEditor();
  const kept = readFileSync('test/fixtures/theme-editor-1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('playtag-site:theme-editor:1', text), kept);
  await page.reload();
  await page.fill('#game-font', 'serif');
  await page.reload();
  await page.getByRole('button', { name: 'Start again' }).dblclick();
  assert.equal(await page.inputValue('#game-accent'), '');
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.match(await copied(page), /theme="chalk"[^]*accent: #0a6ebd;\s+--game-font: serif;\s+--game-radius: 4px/);
  await part(page, 'name').fill('Owls');
  await part(page, 'save').click();
  await part(page, 'entry').waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ['playtag-site:theme-editor:1']);
});

test('it shows every game in each state, and passes axe on a laptop and a phone', async () => {
  const page = await openEditor({ viewport: { width: 1800, height: 1200 } });
  for (const mark of ['matched', 'missed', 'chosen'])
    await part(page.locator('match-board').first(), mark).first().waitFor();
  for (const state of ['won', 'paused', 'lost', 'ready']) {
    await page.getByLabel('State of the games').selectOption(state);
    for (const tag of TAGS)
      await page
        .locator(`${tag}:not(#ended):state(${state === 'lost' && /match|spell|flash/.test(tag) ? 'won' : state})`)
        .waitFor();
  }
  await assertSound(page);
  await assertSound(await openEditor({ viewport: { width: 320, height: 640 }, colorScheme: 'dark' }));
});

for (const theme of THEMES) {
  test(`a page's own CSS can do all that ${theme} does, to the pixel`, async () => {
    const editor = await openEditor();
    await editor.selectOption('#base', theme);
    await editor.getByLabel('Write out the whole theme').check();
    await verdict(editor, 'Contrast is good');
    const css = await copied(editor);
    await editor.close();
    const pictures = [];
    for (const looks of [`theme="${theme}"`, 'class="my-theme"']) {
      const games = TAGS.map(
        (tag) => `<${tag} ${looks} seed="a" no-storage style="width:380px;height:460px"></${tag}>`,
      );
      const page = await open(`<style>${css} body { display: flex }</style>${script()}${games.join('')}`, {
        viewport: { width: 400 * TAGS.length, height: 480 },
        reducedMotion: 'reduce',
      });
      for (const tag of TAGS) await reaches(page, 'ready', tag);
      await page.locator('.dressing').first().waitFor({ state: 'detached' });
      await page.evaluate(async () => {
        // Edges that are painted again piece by piece, as the games load, come out a shade apart. So all is painted anew.
        for (const opacity of ['0', '']) {
          document.body.style.opacity = opacity;
          for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
        }
      });
      pictures.push(await page.screenshot());
      await page.close();
    }
    assert.ok(pictures[0].equals(pictures[1]));
  });
}
