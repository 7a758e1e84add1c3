import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const { codesIn } = await source('builder/campaign/codes');

test('codes are read as people paste them, and a table with no heading is refused', () => {
  for (const text of [
    'A-1\r\n007\r\n\r\n',
    ' A-1 \n007',
    'A-1, 007',
    'A-1 007',
    'Discount codes:\nA-1\n007',
    'Gutscheincode\nA-1\n007',
    '\ufeffCode\nA-1\n007',
    'Value;Coupon code\n5;A-1\n5;"007"',
    'A-1\t\n007\t',
  ])
    assert.deepEqual([text, codesIn(text)], [text, ['A-1', '007']]);
  assert.deepEqual([codesIn(''), codesIn('ONE')], [[], ['ONE']]);
  assert.deepEqual(codesIn('WINTERCODE\nCode-2'), ['WINTERCODE', 'Code-2']);
  assert.throws(() => codesIn('5,A-1\n5,007'), /more than one column/);
});
