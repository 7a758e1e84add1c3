import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, openBuilder, rowsOf } from '../support/builder.js';

async function pasted(text) {
  const builder = await openBuilder('Cards');
  await builder.locator('textarea').first().fill(text);
  return builder;
}

for (const [text, answer, firstCard] of [
  ['sun,noun,sol\nrun,verb,correr\nsea,noun,mar\neat,verb,comer', /"sun" with "sol"/, ['sun', 'sol']],
  ['Beast,Noise\ncow,moo\ndog,woof', /"cow" with "moo", "dog"/, ['cow', 'moo']],
  ['Beast,Noise\ncow,moo\ndog,woof', /"Beast" with "Noise"/, ['Beast', 'Noise']],
  ['go,gehen;ging\nbe,sein;war', /"go" with/, ['go', 'gehen;ging']],
]) {
  test(`the builder asks with two buttons, and takes ${answer}`, async () => {
    const builder = await pasted(text);
    const question = builder.getByRole('group', { name: 'Which is right?' });
    await question.waitFor();
    assert.deepEqual(
      [await question.getByRole('button').count(), await button(builder, 'Add cards').isDisabled()],
      [2, true],
    );
    await button(question, answer).click();
    await builder.locator('button.main:focus').press('Enter');
    await builder.getByText(/^Added/).waitFor();
    assert.deepEqual((await rowsOf(builder))[0], firstCard);
  });
}

test('forty pasted rows of five columns are forty cards, with no question', async () => {
  const name = (row) => String.fromCharCode(97 + (row % 20), 111 + Math.floor(row / 20));
  const rows = Array.from({ length: 40 }, (_, row) => [
    name(row),
    `el ${name(row)}`,
    'noun',
    'A1',
    `I see the ${name(row)}.`,
  ]);
  const builder = await pasted(rows.map((cells) => cells.join('\t')).join('\n'));
  await button(builder, 'Add 40 cards').click();
  assert.deepEqual((await rowsOf(builder))[0], ['ao', 'el ao']);
});
