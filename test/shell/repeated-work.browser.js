// Work that a render, a frame or an unrelated setting must not do again.
import {
  activate,
  expect,
  fakeClock,
  mount,
  part,
  pointer,
  rendered,
  send,
  sinon,
  spyOnDeals,
  tick,
} from '../support/page.js';
import { clearBoard, lose } from '../support/players.js';

/** Cards that count how often they are read. */
function countedCards() {
  const read = sinon.spy((text) => text);
  const cards = ['a', 'b', 'c'].map((text) =>
    Object.defineProperty({}, 'text', { get: () => read(text), enumerable: true }),
  );
  return { cards, read };
}

describe('No work is repeated', () => {
  beforeEach(() => void fakeClock());

  it('a form is given a value when there is a new one, not at each render', async () => {
    const game = await mount('<form><memory-grid name="g" required pairs="3"></memory-grid></form>');
    const setValue = sinon.spy(ElementInternals.prototype, 'setFormValue');
    await activate(part(game, 'card'));
    await tick(5000);
    expect(setValue.callCount).to.equal(0);
    game.reset();
    await tick(1000);
    await clearBoard(game);
    expect(JSON.parse(new FormData(game.parentNode).get('g')).outcome).to.equal('won');
  });

  it('a deck is read once, whatever else is set', async () => {
    const { cards, read } = countedCards();
    const game = await mount('<memory-grid></memory-grid>', { cards });
    read.resetHistory();
    for (const setting of [{ theme: 'dark' }, { pairs: 2 }, { seed: 's' }, { deck: 'food' }, { hasHeader: true }]) {
      Object.assign(game, setting);
      await rendered();
    }
    game.parentNode.append(game);
    await rendered();
    expect(read.callCount).to.equal(0);
  });

  it('a hand is dealt once, also when clicky shows it before its game starts', async () => {
    const game = await mount('<clicky-deck card-count="3"></clicky-deck>');
    const deal = spyOnDeals(game);
    await lose(game);
    await tick(1000);
    await activate(part(game, 'card'));
    expect([game.phase, game.score, deal.callCount]).to.eql(['playing', 1, 1]);
  });

  it('a reflex hold is saved once a second, and to the millisecond when it is paused', async () => {
    const game = await mount('<reflex-pad save-progress></reflex-pad>');
    await send(part(game, 'pad'), pointer('pointerdown'));
    const write = sinon.spy(Storage.prototype, 'setItem');
    await tick(3456);
    expect(write.callCount).to.equal(3);
    game.pause();
    expect(write.lastCall.args[1]).to.include('"clockMs":3456');
  });
});
