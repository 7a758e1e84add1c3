// What a page shows its author of a list that leaves a doubt, or a row that cannot be played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nameOf, open, part, reaches, script, server } from '../support/e2e.js';

function openWith(list, tag = 'match-board', attributes = 'in-order') {
  server.pages.set('/list.csv', { body: list });
  return open(`${script()}<${tag} src="/list.csv" ${attributes}></${tag}>`);
}

const namesOf = async (page, name) => Promise.all((await part(page, name).all()).map(nameOf));

test('the page shows both readings, and plays once the attribute is added', async () => {
  const page = await openWith('sun,noun,sol\nrun,verb,correr\nsea,noun,mar\neat,verb,comer');
  assert.match(
    await part(page, 'error').innerText(),
    /\nFor "sun" with "sol".* add use-columns="1,3"\.\n\nFor "sun" with "noun"/,
  );
  await page.locator('match-board').evaluate((game) => game.setAttribute('use-columns', '1,3'));
  await reaches(page, 'ready');
  assert.deepEqual((await namesOf(page, 'answer')).sort(), ['comer', 'correr', 'mar', 'sol']);
});

test('a row with no partner is left out and named under the board, except where no partner is needed', async () => {
  const list = 'question,answer\n<b>owl,\nfox,zorro\nbee,abeja';
  const page = await openWith(list);
  assert.equal(await part(page, 'remark').innerText(), 'Left out: "<b>owl" (row 2, no partner).');
  assert.deepEqual(await namesOf(page, 'prompt'), ['fox', 'bee']);
  const clicky = await openWith(list, 'clicky-deck', '');
  await reaches(clicky, 'ready');
  assert.deepEqual([await part(clicky, 'card').count(), await part(clicky, 'remark').count()], [3, 0]);
});

test('no-header plays the first row, and a line break in a cell is one on its card', async () => {
  const page = await openWith('front,back\ngo,"went\ngone"', 'match-board', 'in-order no-header');
  await part(page, 'answer').locator('br').waitFor({ state: 'attached' });
  assert.deepEqual(await namesOf(page, 'prompt'), ['front', 'go']);
});
