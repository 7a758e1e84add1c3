// What a page can read of a game: live figures, the fields of its events, slots and figure parts.
import {
  activate,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  mount,
  part,
  parts,
  rendered,
  TAGS,
  textOf,
  tick,
  tickUntil,
} from '../support/page.js';
import {
  cardName,
  clearBoard,
  failLevel,
  goalMs,
  holdFor,
  makeMove,
  passLevel,
  peek,
  pressNewCards,
  shortGame,
  tap,
  watchSequence,
  win,
} from '../support/players.js';

const moves = (game) => eventsOf(game, 'game-move');

describe('What a page can read', () => {
  beforeEach(() => void fakeClock());

  for (const tag of TAGS) {
    it(`<${tag}> has live stats and a clock that stops for a pause and at the end`, async () => {
      expect(document.createElement(tag)).to.include({ stats: null, level: 1, elapsedMs: 0 });
      const game = await mount(shortGame(tag));
      await tick(900);
      expect([game.elapsedMs, game.level, typeof game.stats]).to.eql([0, 1, 'object']);
      game.start();
      await tick(250);
      game.pause();
      await tick(9000);
      expect(game.elapsedMs).to.equal(250);
      game.reset();
      await win(game);
      await tick(5000);
      const { durationMs, stats, grade } = endOf(game);
      expect([game.elapsedMs, game.stats, grade]).to.eql([durationMs, stats, 100]);
      // The last move of flash cards only says that no card is left.
      const played = game.record.moves.slice(0, tag === 'flash-deck' ? -1 : undefined);
      expect(moves(game).map(({ atMs }) => atMs)).to.eql(played.map(([atMs]) => atMs));
      for (const name of ['stats', 'level', 'elapsedMs']) expect(Reflect.set(game, name, 1)).to.equal(false);
    });

    it(`<${tag}> shows slot header above its bar, and slot start until it starts`, async () => {
      const game = await mount(shortGame(tag, '', '<p slot="header">H</p><p slot="start">S</p>'));
      const [header, start] = game.children;
      expect(header.getBoundingClientRect().bottom).to.be.at.most(part(game, 'figures').getBoundingClientRect().top);
      expect([header.offsetHeight > 0, start.offsetHeight > 0]).to.eql([true, true]);
      await makeMove(game);
      expect([header.offsetHeight > 0, start.offsetHeight > 0]).to.eql([true, false]);
    });

    it(`<${tag}> has a part for each figure with its label`, async () => {
      const game = await mount(shortGame(tag));
      await win(game);
      expect(textOf(game, 'figure-score')).to.match(new RegExp(`^Score ?${game.score}$`));
      for (const figure of parts(game, 'figure')) {
        const name = figure.part[1].replace('figure-', '');
        expect(figure.contains(part(game, name)), name).to.equal(true);
      }
      expect(parts(game, 'figure-best')).to.have.length(1);
    });
  }

  it('slot start is on the start screen where there is one', async () => {
    const game = await mount('<memory-grid time-limit="9"><p slot="start">S</p></memory-grid>');
    expect(part(game, 'dialog').contains(game.firstChild.assignedSlot)).to.equal(true);
  });

  it("Simon's moves have the pad and the one expected, and its grade is the levels done", async () => {
    const game = await mount('<simon-board difficulty="hard" levels="8" lives="2" mode="reverse"></simon-board>');
    game.start();
    await rendered();
    const [first] = await passLevel(game);
    const [, second] = await failLevel(game);
    expect([game.level, game.stats]).to.eql([2, { mistakes: 1 }]);
    await watchSequence(game);
    await tick(3000);
    expect(moves(game).map(({ pad, expected }) => [pad, expected])).to.eql([
      [first + 1, first + 1],
      [((second + 1) % 6) + 1, second + 1],
      [null, second + 1],
    ]);
    expect(endOf(game).grade).to.equal(13);
  });

  it('the moves of pairs have the faces turned or compared, and its grade is the pairs found', async () => {
    const cards = [{ text: 'a', lang: 'fr', match: 'A', note: 'secret' }, 'b', 'c'];
    const game = await mount('<memory-grid time-limit="9"></memory-grid>', { cards });
    game.start();
    const names = await peek(game);
    game.events.length = 0;
    for (const name of ['a', 'A', 'b', 'c']) await activate(parts(game, 'card')[names.indexOf(name)]);
    const a = { text: 'a', lang: 'fr' };
    expect(moves(game).map(({ faces }) => faces)).to.eql([
      [a],
      [a, { text: 'A' }],
      [{ text: 'b' }],
      [{ text: 'b' }, { text: 'c' }],
    ]);
    expect(game.stats).to.include({ pairs: 1 });
    await tick(9000);
    expect(endOf(game).grade).to.equal(33);
  });

  it("the computer's pairs earn no grade", async () => {
    const game = await mount('<memory-grid seed="grade" opponent="hard" pairs="10"></memory-grid>');
    await clearBoard(game);
    const [person, computer] = endOf(game).stats.players;
    expect([endOf(game).grade, computer.pairs > 0]).to.eql([person.pairs * 10, true]);
  });

  it("clicky's moves have the face pressed, also the one that ends a level or the game", async () => {
    const game = await mount('<clicky-deck card-count="2,6" deck="food"></clicky-deck>');
    const pressed = [...(await pressNewCards(game, 2)), ...(await pressNewCards(game, 1))];
    await activate(parts(game, 'card').find((card) => cardName(card) === pressed[2]));
    expect(moves(game).map(({ faces }) => faces)).to.eql([...pressed, pressed[2]].map((text) => [{ text }]));
    expect(endOf(game).grade).to.equal(38);
  });

  it("reflex's moves have the goal and the time, and its grade is the rounds hit", async () => {
    const game = await mount('<reflex-pad rounds="2"></reflex-pad>');
    const first = goalMs(game);
    await holdFor(game, first + 7);
    const second = goalMs(game);
    await holdFor(game, 500);
    expect(moves(game).map((move) => [move.goalMs, move.actualMs])).to.eql([
      [first, null],
      [first, first + 7],
      [second, null],
      [second, 500],
    ]);
    expect(endOf(game).grade).to.equal(50);

    const beat = await mount('<reflex-pad mode="beat" muted></reflex-pad>');
    await tap(beat);
    await tickUntil(() => beat.elapsedMs === 2320);
    await tap(beat);
    expect(moves(beat)[0]).to.include({ goalMs: 0, actualMs: 20 });
  });
});
