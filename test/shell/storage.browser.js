import { activate, expect, fakeClock, mount, part, rendered, sinon, TAGS, textOf, tick } from '../support/page.js';
import { makeMove, shortGame, win } from '../support/players.js';

const stored = () => ({ ...localStorage });
const saves = () => Object.keys(localStorage).filter((key) => key.startsWith('playtag:save:'));

async function leave(game) {
  game.parentNode.remove();
  await rendered();
}

describe('Saved games', () => {
  beforeEach(() => void fakeClock());

  for (const tag of TAGS) {
    it(`<${tag}> comes back paused, as it was, and is forgotten once it is given up`, async () => {
      const game = await mount(shortGame(tag, 'save-progress'));
      await makeMove(game);
      await tick(1234);
      await leave(game);
      const again = await mount(shortGame(tag, 'save-progress'));
      expect([again.phase, again.record, textOf(again, 'figures'), again.events]).to.eql([
        'paused',
        game.record,
        textOf(game, 'figures'),
        [],
      ]);
      await activate(part(again, 'resume'));
      expect(again.phase).to.equal('playing');
      again.reset();
      expect(saves()).to.eql([]);
    });
  }

  it('keeps a strict game strict', async () => {
    const game = await mount('<simon-board save-progress></simon-board>');
    await activate(part(game, 'strict'));
    await leave(game);
    expect(textOf(await mount('<simon-board save-progress></simon-board>'), 'lives')).to.equal('1');
  });

  it('keeps two games on a page, and the same tag on two pages, apart', async () => {
    const markup = shortGame('clicky-deck', 'save-progress').repeat(2);
    const first = await mount(markup);
    await makeMove(first.nextElementSibling);
    await leave(first);
    const { pathname, search } = location;
    history.replaceState(null, '', `/elsewhere${search}`);
    const elsewhere = await mount(markup);
    history.replaceState(null, '', pathname + search);
    expect([elsewhere.phase, elsewhere.nextElementSibling.phase]).to.eql(['ready', 'ready']);
    const again = await mount(markup);
    expect([again.phase, again.nextElementSibling.phase]).to.eql(['ready', 'paused']);
  });

  it('starts afresh with another rule, deck or day, and leaves the save alone', async () => {
    const markup = (attributes) => `<clicky-deck save-progress seed="daily" ${attributes}></clicky-deck>`;
    const game = await mount(markup(''));
    await makeMove(game);
    await leave(game);
    const before = stored();
    for (const [attributes, laterMs] of [
      ['card-count="5"', 0],
      ['deck="food"', 0],
      ['', 86_400_000],
    ]) {
      await tick(laterMs);
      const other = await mount(markup(attributes));
      expect(other.phase).to.equal('ready');
      await leave(other);
    }
    expect(stored()).to.eql(before);
  });

  it('saves nothing unless asked to', async () => {
    await makeMove(await mount(shortGame('memory-grid')));
    expect(stored()).to.eql({});
  });
});

describe('Storage', () => {
  const markup = shortGame('clicky-deck', 'save-progress');
  beforeEach(() => void fakeClock());

  it('is not touched with no-storage', async () => {
    const spies = ['getItem', 'setItem', 'removeItem'].map((method) => sinon.spy(Storage.prototype, method));
    const game = await mount(shortGame('clicky-deck', 'save-progress no-storage'));
    await activate(part(game, 'mute'));
    await win(game);
    game.reset();
    expect([game.best, ...spies.map((spy) => spy.callCount)]).to.eql([4, 0, 0, 0]);
  });

  for (const [trouble, methods] of [
    ['blocked', ['getItem', 'setItem', 'removeItem']],
    ['full', ['setItem']],
  ]) {
    it(`never stops a game when it is ${trouble}`, async () => {
      await makeMove(await mount(markup));
      const before = stored();
      for (const method of methods) sinon.stub(Storage.prototype, method).throws(new DOMException(trouble));
      const game = await mount(markup);
      await win(game);
      game.reset();
      expect([game.best, stored()]).to.eql([4, before]);
    });
  }

  const UNREADABLE = {
    damaged: '{"version":1,"val',
    'of the wrong shape': '{"version":1,"value":[]}',
    null: 'null',
    'of a newer version': '{"version":2,"value":999}',
  };
  for (const [trouble, text] of Object.entries(UNREADABLE)) {
    it(`leaves data that is ${trouble} untouched, and stores beside it`, async () => {
      const first = await mount(markup);
      await activate(part(first, 'mute'));
      await makeMove(first);
      await leave(first);
      const keys = Object.keys(localStorage);
      expect(keys.filter((key) => key.startsWith('playtag:'))).to.have.length(3);
      for (const key of keys) localStorage.setItem(key, text);

      const game = await mount(markup);
      expect([game.phase, game.best, game.muted]).to.eql(['ready', 0, false]);
      await activate(part(game, 'mute'));
      await win(game);
      expect(keys.map((key) => localStorage.getItem(key))).to.eql([text, text, text]);
      expect((await mount(markup)).best).to.equal(4);
    });
  }

  it("does not lower another tab's best", async () => {
    const game = await mount(markup + markup);
    await win(game.nextElementSibling);
    await makeMove(game);
    expect((await mount(markup)).best).to.equal(4);
  });

  it("remembers the mute button's last choice, but the attribute always starts silent", async () => {
    const game = await mount(markup);
    await activate(part(game, 'mute'));
    expect([part(game, 'mute').ariaPressed, game.hasAttribute('muted')]).to.eql(['true', false]);
    const next = await mount(markup, { muted: false });
    expect(next.muted).to.equal(true);
    await activate(part(next, 'mute'));
    expect([(await mount(markup)).muted, (await mount(shortGame('clicky-deck', 'muted'))).muted]).to.eql([false, true]);
  });
});
