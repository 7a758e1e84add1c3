import {
  activate,
  expect,
  fakeClock,
  host,
  loaded,
  mount,
  part,
  release,
  rendered,
  TAGS,
  textOf,
  tick,
  warnings,
} from '../support/page.js';
import { makeMove, shortGame, win } from '../support/players.js';

const OTHER_RULES = {
  'simon-board': 'pads="3"',
  'memory-grid': 'deck="food"',
  'match-board': 'rows="2"',
  'spell-pad': 'marking="exact"',
  'flash-deck': 'direction="backward"',
  'clicky-deck': 'deck="food"',
  'reflex-pad': 'tolerance="1"',
};

async function begun(markup) {
  const game = await mount(markup);
  await makeMove(game);
  return game;
}

describe('restore(record)', () => {
  beforeEach(() => void fakeClock());

  for (const tag of TAGS) {
    it(`continues a <${tag}>, paused and with no event, in place of the game in hand`, async () => {
      const { record, stats, level, score } = await begun(shortGame(tag));
      const game = await begun(shortGame(tag));
      game.events.length = 0;
      game.restore(JSON.parse(JSON.stringify(record)));
      expect(game).to.deep.include({ phase: 'paused', record, stats, level, score, elapsedMs: record.durationMs });
      await rendered();
      expect(game.events).to.eql([]);
      await activate(part(game, 'resume'));
      expect([game.phase, game.record.seed]).to.eql(['playing', record.seed]);
    });

    it(`throws, changing nothing, at what a <${tag}> cannot continue`, async () => {
      const finished = await mount(shortGame(tag));
      await win(finished);
      const other = await begun(shortGame(tag, OTHER_RULES[tag]));
      const game = await begun(shortGame(tag, 'save-progress'));
      const { record } = game;
      const before = [record, { ...localStorage }, [...game.events]];
      for (const [given, message] of [
        [other.record, 'other rules or another deck'],
        [{ ...record, game: 'whack-mole' }, 'another game'],
        [finished.record, 'finished'],
        [{ ...record, moves: [[0, 999]] }, 'move 1 is illegal'],
        [{ ...record, version: 99 }, 'unknown version'],
        [null, 'must be an object'],
      ]) {
        expect(() => game.restore(given)).to.throw(message);
      }
      expect([game.phase, game.record, { ...localStorage }, game.events]).to.eql(['playing', ...before]);
    });
  }

  it('refuses a deal that its deck would not give', async () => {
    const game = await begun('<memory-grid></memory-grid>');
    expect(() => game.restore({ ...game.record, deal: [[0]], moves: [] })).to.throw('another deck');
  });

  it('keeps a Strict game strict, and saves what it restored', async () => {
    const strict = await mount('<simon-board></simon-board>');
    await activate(part(strict, 'strict'));
    const game = await mount('<simon-board save-progress></simon-board>');
    game.restore(strict.record);
    game.parentNode.remove();
    const again = await mount('<simon-board save-progress></simon-board>');
    expect([again.record, textOf(again, 'lives')]).to.eql([strict.record, '1']);
  });

  it('waits for a deck that is loading, and warns if the record then does not fit', async () => {
    const { record } = await begun('<clicky-deck><ul><li>a<li>b<li>c</ul></clicky-deck>');
    for (const [words, phase, warned] of [
      ['a\nb\nc', 'paused', 0],
      ['x\ny\nz', 'ready', 1],
    ]) {
      const src = await host(`${phase}.csv`, words, { held: '' });
      const game = await mount(`<clicky-deck src="${src}"></clicky-deck>`, { wait: false });
      game.restore(record);
      await release(src);
      await loaded(game);
      expect([game.phase, warnings.length]).to.eql([phase, warned]);
    }
    expect(warnings[0]).to.match(/restore\(\) was ignored.*another deck/);
  });

  it("leaves the player's saved game in place of a waiting record that does not fit", async () => {
    const { record: misfit } = await begun(shortGame('clicky-deck'));
    const markup = `<clicky-deck save-progress src="${await host('saved.csv', 'a\nb\nc')}"></clicky-deck>`;
    const first = await begun(markup);
    first.parentNode.remove();
    const game = await mount(markup, { wait: false });
    game.restore(misfit);
    await loaded(game);
    expect([game.phase, game.record, warnings.length]).to.eql(['paused', first.record, 1]);
  });

  it('can be called before the element is in the page', async () => {
    const first = await begun(shortGame('clicky-deck'));
    await tick(5000);
    const game = first.cloneNode();
    game.restore(first.record);
    first.after(game);
    expect([game.phase, game.score]).to.eql(['paused', 1]);
  });
});
