import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  frames,
  key,
  mount,
  part,
  parts,
  send,
  sinon,
  spyOnDeals,
  textOf,
  warnings,
} from '../support/page.js';
import { cardName, pressNewCards } from '../support/players.js';

const names = (game) => parts(game, 'card').map(cardName);
const named = (game, name) => parts(game, 'card').find((card) => cardName(card) === name);

function colourOf(element) {
  const [red, green] = getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number);
  return red > green ? 'red' : 'green';
}

describe('<clicky-deck>', () => {
  beforeEach(() => void fakeClock());

  for (const [device, press] of [
    ['mouse', click],
    ['keys', (card) => (card.focus(), key('Enter'))],
  ]) {
    it(`is lost and then won with real ${device}`, async () => {
      const game = await mount('<clicky-deck></clicky-deck>');
      expect(new Set(names(game)).size).to.equal(12);
      const [first] = await pressNewCards(game, 2, press);
      await press(named(game, first));
      expect(game.phase).to.equal('lost');
      await frames();
      await pressNewCards(game, 12, press);
      expect([game.phase, game.score, textOf(game, 'title')]).to.eql(['won', 12, 'You win!']);
    });
  }

  it('keeps the end screen when a double click on the last card lands on Play again', async () => {
    const game = await mount('<clicky-deck card-count="2"></clicky-deck>');
    await pressNewCards(game, 2);
    await send(part(game, 'again'), new MouseEvent('click', { detail: 2 }));
    expect(game.phase).to.equal('won');
    await send(part(game, 'again'), new MouseEvent('click', { detail: 1 }));
    expect(game.phase).to.equal('playing');
  });

  it('scores a new card in green, and always changes the order', async () => {
    const game = await mount('<clicky-deck card-count="2"></clicky-deck>');
    for (let round = 0; round < 20; round++) {
      const before = names(game);
      await pressNewCards(game, 1);
      expect(names(game)).to.eql(before.toReversed());
      expect([textOf(game, 'status'), colourOf(part(game, 'message')), textOf(game, 'score')]).to.eql([
        'You guessed correctly!',
        'green',
        '1',
      ]);
      await activate(part(game, 'reset'));
    }
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`deals every shuffle from the middle, while the buttons stay put (${dir})`, async () => {
      const game = await mount(`<clicky-deck dir="${dir}"></clicky-deck>`);
      const centre = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const distance = (one, other) => Math.hypot(...centre(one).map((value, axis) => value - centre(other)[axis]));
      const board = part(game, 'board');
      const cards = parts(game, 'card');
      const places = cards.map(centre);
      for (const name of names(game).slice(0, 2)) {
        await activate(named(game, name));
        const deals = cards.flatMap((card) =>
          card.firstElementChild.getAnimations().filter((deal) => deal.constructor === Animation),
        );
        expect(deals).to.have.length(12);
        for (const deal of deals) {
          deal.pause();
          deal.currentTime = 0;
        }
        expect(Math.max(...cards.map((card) => distance(card.firstElementChild, board)))).to.be.below(20);
        expect(cards.map(centre)).to.eql(places);
        for (const deal of deals) deal.finish();
        expect(Math.max(...cards.map((card) => distance(card.firstElementChild, card)))).to.be.below(5);
      }
    });
  }

  it('loses on a repeat: red, a shake, 0 on show, and then the next deal', async () => {
    const game = await mount('<clicky-deck card-count="4"><p slot="lost">Again!</p></clicky-deck>');
    const [first] = await pressNewCards(game, 3);
    await activate(named(game, first));
    expect([textOf(game, 'status'), colourOf(part(game, 'message'))]).to.eql(['You guessed incorrectly!', 'red']);
    expect(
      part(game, 'board')
        .getAnimations()
        .map(({ animationName }) => animationName),
    ).to.eql(['shake']);
    expect([textOf(game, 'score'), game.score, endOf(game).score, textOf(game, 'best')]).to.eql(['0', 3, 3, '3']);
    expect(game.querySelector('p').offsetHeight).to.be.above(0);

    await frames();
    const deal = names(game);
    await activate(part(game, 'card'));
    expect([game.phase, game.score, game.best, names(game).sort()]).to.eql(['playing', 1, 3, deal.toSorted()]);
    await activate(named(game, deal[0]));
    expect(eventsOf(game, 'game-end').map(({ score }) => score)).to.eql([3, 1]);
  });

  it('draws a losing press before it deals again, and lays out no board twice', async () => {
    const game = await mount('<clicky-deck card-count="4"></clicky-deck>');
    const [first] = await pressNewCards(game, 1);
    await frames();
    const [board, before] = [part(game, 'board'), names(game)];
    const deal = spyOnDeals(game);
    await activate(named(game, first));
    expect([names(game), deal.callCount]).to.eql([before, 0]);
    await frames();
    expect(deal.callCount).to.equal(1);

    await frames();
    const fits = new MutationObserver(sinon.spy());
    fits.observe(board.closest('.box'), { attributeFilter: ['data-fitting'] });
    part(game, 'card').click();
    game.performUpdate();
    expect([game.score, fits.takeRecords()]).to.eql([1, []]);
  });

  it('begins the next game with a press that comes before its deal is on show', async () => {
    const game = await mount('<clicky-deck></clicky-deck>');
    const [first] = await pressNewCards(game, 1);
    await activate(named(game, first));
    await activate(part(game, 'card'));
    const order = names(game);
    await frames();
    expect([game.phase, game.score, names(game)]).to.eql(['playing', 1, order]);
  });

  it('keeps focus at its position through a shuffle', async () => {
    const game = await mount('<clicky-deck></clicky-deck>');
    parts(game, 'card')[5].focus();
    await key(' ');
    expect([game.score, parts(game, 'card').indexOf(focused(game))]).to.eql([1, 5]);
  });

  it('plays a list as levels, with events in the order move, level, end', async () => {
    const game = await mount('<clicky-deck card-count="2, 3"></clicky-deck>');
    await pressNewCards(game, 2);
    expect([textOf(game, 'level'), names(game).length]).to.eql(['2', 3]);
    await pressNewCards(game, 3);
    expect(game.events.map(({ type }) => type.slice(5)).join(' ')).to.equal('start move move level move move move end');
    expect([game.score, endOf(game).stats]).to.eql([5, { level: 2 }]);
  });

  it('has 6 cards on easy and 20 on hard, and 24 gems that differ in cut', async () => {
    const game = await mount('<clicky-deck difficulty="easy"></clicky-deck>');
    expect(names(game)).to.have.length(6);
    game.difficulty = 'hard';
    await game.updateComplete;
    expect(names(game)).to.have.length(20);
    game.cardCount = 24;
    await game.updateComplete;
    expect(
      new Set(parts(game, 'face').map((face) => face.querySelector('polygon').getAttribute('points'))).size,
    ).to.equal(24);
  });

  it('counts identical faces as one card, and ignores match', async () => {
    const game = await mount('<clicky-deck></clicky-deck>', {
      cards: ['a', { text: 'a', match: 'x' }, { text: 'b', match: 'y' }],
    });
    expect([names(game).sort(), warnings]).to.eql([['a', 'b'], []]);
    game.cards = ['a', 'a'];
    expect(game.error.code).to.equal('deck-invalid');
  });
});
