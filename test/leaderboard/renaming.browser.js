// Mending a name on a board in this browser. test/e2e/scores.e2e.js does so on a server.
import { entries, loseWith, page, rename, save } from '../support/leaderboard.js';
import { activate, expect, fakeClock, focused, key, part, parts, sinon, textOf, tick } from '../support/page.js';

/** A board on which these scores have been saved in turn. */
async function boardWith(scores, attributes) {
  const { game, board } = await page('clicky-deck', '', attributes);
  for (const [name, score] of scores.map((each) => each.split(' '))) {
    await loseWith(game, Number(score));
    await tick(1);
    await save(board, name);
  }
  return { game, board };
}

describe("An entry's name", () => {
  beforeEach(() => void fakeClock());

  it('is mended by keyboard after a reload, and keeps its place and the focus', async () => {
    (await boardWith(['Adx 2', 'Ben 2'])).game.parentNode.remove();
    const { board } = await page();
    part(board, 'rename').focus();
    for (const name of ['Enter', 'End', 'Backspace', 'Escape']) await key(name);
    expect([entries(board), focused(board).ariaLabel]).to.eql([['Adx 2', 'Ben 2'], 'Rename Adx']);
    for (const name of ['Enter', 'End', 'Backspace', 'a', 'Enter']) await key(name);
    expect([entries(board), focused(board).ariaLabel, part(board, 'new-name')]).to.eql([
      ['Ada 2', 'Ben 2'],
      'Rename Ada',
      undefined,
    ]);
  });

  for (const [what, scores, from, to, expected] of [
    ['changes its case alone', ['ada 1', 'ada 2'], 'ada', 'Ada', ['Ada 2']],
    ['joins a lower score of the right name', ['Ada 1', 'Adda 2'], 'Adda', 'Ada', ['Ada 2']],
    ['gives back the score that it had replaced', ['Ada 1', 'Ada 3'], 'Ada', 'Ben', ['Ben 3', 'Ada 1']],
    ['leaves the score that it had equalled', ['Ada 2', 'Ada 2'], 'Ada', 'Ben', ['Ada 2', 'Ben 2']],
  ]) {
    it(what, async () => {
      const { game, board } = await boardWith(scores);
      await rename(board, from, to);
      expect([entries(board), textOf(board, 'status')]).to.eql([expected, 'Saved.']);
      await loseWith(game, 1);
      expect(part(board, 'name').value).to.equal(to);
    });
  }

  it('stays if the new one is empty, has a higher score, or cannot be stored', async () => {
    const { game, board } = await boardWith(['Ada 3', 'Ben 1']);
    for (const [name, words] of [
      [' ', 'Type a name'],
      ['ADA', 'keeps a higher score'],
    ]) {
      await rename(board, 'Ben', name);
      expect(textOf(board, 'status')).to.include(words);
      await key('Escape');
      expect(entries(board)).to.eql(['Ada 3', 'Ben 1']);
    }
    sinon.stub(Storage.prototype, 'setItem').throws();
    await rename(board, 'Ben', 'Benno');
    expect(textOf(board, 'status')).to.include('not storing');
    game.parentNode.remove();
    expect(entries((await page()).board)).to.eql(['Ada 3', 'Ben 1']);
  });

  it("can be typed again when the last player's name kept its higher score", async () => {
    const { board } = await boardWith(['Ada 3', 'Ada 1']);
    expect(textOf(board, 'status')).to.equal('Ada keeps a higher score.');
    await save(board, 'Ben');
    expect(entries(board)).to.eql(['Ada 3', 'Ben 1']);
  });

  it('can be typed again once the entry is removed', async () => {
    const { board } = await boardWith(['Adda 2']);
    await activate(part(board, 'remove'));
    await save(board, 'Ada');
    expect(entries(board)).to.eql(['Ada 2']);
  });

  it('can be changed on a kiosk only by the player who has just saved it', async () => {
    const { game, board } = await boardWith(['Ada 3', 'Bem 1'], 'no-remove');
    expect(parts(board, 'rename').map(({ ariaLabel }) => ariaLabel)).to.eql(['Rename Bem']);
    await rename(board, 'Bem', 'Ben');
    await activate(part(board, 'rename'));
    await loseWith(game, 2);
    await save(board, 'Ada');
    expect([entries(board), parts(board, 'rename')]).to.eql([['Ada 3', 'Ben 1'], []]);
  });
});
