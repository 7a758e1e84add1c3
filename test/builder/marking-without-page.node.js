// A server marks records too, so this file gives the code no document.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { register } from 'tsx/esm/api';
import { spellRun, typeOn } from '../support/spelling.js';

register();
const { decksAt, ForgedDeal, markRecord } = await import('../../src/player/marking.ts');
const { fromData } = await import('../../src/player/data.ts');

const WORDS = ['receive', 'island', 'rhythm', 'separate'];
const GAME = fromData({
  tag: 'spell-pad',
  rules: { 'spell-pad': { inOrder: 'on' } },
  cards: WORDS.map((text) => ({ front: { text } })),
});
const mark = (record) => markRecord(record, GAME, decksAt(GAME, 'https://school.example/play.html'));
const recordOf = (words, options) =>
  typeOn(spellRun(words, options), (right, tries) => (right === 'receive' && tries === 1 ? 'recieve' : right)).record;

test('a record is marked against a game’s data in plain Node', () => {
  const record = recordOf(WORDS);
  const { grade, durationMs, missed, differs } = mark(record);
  assert.deepEqual(
    { grade, durationMs, missed, differs },
    { grade: 75, durationMs: record.durationMs, missed: [{ card: 'receive', typed: ['recieve'] }], differs: undefined },
  );
  assert.equal(mark(recordOf(WORDS, { marking: 'lenient' })).differs, 'settings');
  assert.equal(mark(recordOf(['a', 'b', 'c', 'd'])).differs, 'cards');
  assert.throws(() => mark({ ...recordOf(['a', 'b', 'c', 'd']), deck: record.deck }), ForgedDeal);
});
