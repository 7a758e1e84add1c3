import { expect } from '@open-wc/testing';
import { entries, loseWith, page, save } from '../support/leaderboard.js';
import { parts, textOf } from '../support/page.js';

describe('A name on a board in the browser', () => {
  it('cannot be blank to the eye, or differ from another only in what cannot be seen', async () => {
    const { game, board } = await page();
    await loseWith(game, 1);
    await save(board, '\u2800\u3164\u0301');
    expect([entries(board), textOf(board, 'status')]).to.eql([[], 'Type a name to save your score.']);
    await save(board, 'Ada');
    await loseWith(game, 2);
    await save(board, 'A\u200bda\u2060');
    expect(entries(board)).to.eql(['Ada 2']);
  });

  it('stays in a row of a few lines', async () => {
    const { game, board } = await page('clicky-deck', '', 'style="width: 300px"');
    for (const name of ['\ufdfd'.repeat(40), `Z${'\u0301'.repeat(39)}`]) {
      await loseWith(game, 1);
      await save(board, name);
    }
    expect(parts(board, 'entry').map(({ offsetHeight }) => offsetHeight < 100)).to.eql([true, true]);
  });
});
