// What becomes of a result, and of the progress towards one, in the hands of a hurried player.
import { defineGame, html } from '../../dist/kit.js';
import { rules as onePress } from '../support/one-press.js';
import {
  activate,
  box,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  key,
  loaded,
  mount,
  part,
  parts,
  rendered,
  said,
  send,
  TAGS,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { holdFor, learnAll, lose, makeMove, pressNewCards, shortGame, win } from '../support/players.js';

async function leave(game) {
  game.parentNode.remove();
  await rendered();
}

/** Plays the times tables, and misses so many of them once. */
async function learn(game, misses) {
  const missed = new Set();
  await learnAll(game, (prompt) => {
    const product = String(prompt.split(' × ').reduce((one, other) => one * other));
    return missed.size < misses && !missed.has(prompt) && missed.add(prompt) ? { not: product } : product;
  });
}

describe('A finished game', () => {
  beforeEach(() => void fakeClock());

  for (const tag of TAGS) {
    it(`of <${tag}> comes back with save-progress, with no event, until the next starts`, async () => {
      const markup = shortGame(tag, 'save-progress');
      const game = await mount(markup);
      await win(game);
      await leave(game);
      const again = await mount(markup);
      const seen = (each) => [each.phase, each.record, each.best, textOf(each, 'figures'), textOf(each, 'dialog')];
      expect([seen(again), again.events]).to.eql([seen(game), []]);
      again.start();
      await loaded(again);
      await leave(again);
      const next = await mount(markup);
      expect([next.phase, next.score]).to.eql(['paused', 0]);
    });
  }

  it('comes back lost too, unless the game has no screen for that', async () => {
    for (const [tag, phase] of Object.entries({
      'reflex-pad': 'lost',
      'clicky-deck': 'ready',
      'simon-board': 'ready',
    })) {
      const game = await mount(shortGame(tag, 'save-progress'));
      await lose(game);
      await leave(game);
      expect((await mount(shortGame(tag, 'save-progress'))).phase).to.equal(phase);
    }
  });

  it('is still refused by restore()', async () => {
    const game = await mount(shortGame('clicky-deck'));
    await win(game);
    expect(() => game.restore(game.record)).to.throw('finished');
  });
});

describe("A study game's end", () => {
  beforeEach(() => void fakeClock());

  for (const [misses, passGrade, title, cheered, verdict] of [
    [0, null, 'You win!', true],
    [1, null, 'Finished', true],
    [9, null, 'Finished', false],
    [3, 80, 'Finished', false, 'Not passed yet, with 70%. The pass mark is 80%.'],
    [5, 50, 'Finished', true, 'Passed, with 50%. The pass mark is 50%.'],
  ]) {
    it(`with ${misses} of 10 missed and a pass mark of ${passGrade} says "${title}"`, async () => {
      const report = passGrade ? `<game-report for="sums" pass-grade="${passGrade}"></game-report>` : '';
      const game = await mount(`<match-board id="sums" seed="s" card-count="10"></match-board>${report}`);
      await learn(game, misses);
      expect([textOf(game, 'title'), Boolean(part(game, 'confetti')), textOf(game, 'pass-grade')]).to.eql([
        title,
        cheered,
        verdict,
      ]);
      expect(said(game))
        .to.include(`${title} – `)
        .and.include(`Grade ${100 - misses * 10}%`)
        .and.include(verdict ?? '');
      if (misses) expect(part(game, 'review').querySelector('p').textContent).to.equal(`Worth another look ${misses}`);
    });
  }

  it('is left only by its buttons, and Reset asks first', async () => {
    const game = await mount(shortGame('match-board'));
    await win(game);
    await tick(5000);
    await activate(part(game, 'backdrop'));
    await activate(part(game, 'reset'));
    expect([game.phase, textOf(game, 'status')]).to.eql(['won', 'Tap again to start over.']);
    await activate(part(game, 'again'));
    expect([game.phase, textOf(game, 'status')]).to.eql(['playing', '']);
  });

  it('is what any game gets that says so in its definition', async () => {
    const rules = { ...onePress, game: 'one-test', achieved: () => 0.4 };
    const view = (game) => ({
      render: () => ({ board: html`<button part="go" @click=${() => game.play(2)}>${game.number(1.234, 1)}</button>` }),
    });
    defineGame({ rules, view, study: true });
    const game = document.body.appendChild(box('<one-test></one-test>')).firstChild;
    await rendered();
    await activate(part(game, 'go'));
    await tick(5000);
    await activate(part(game, 'backdrop'));
    expect([textOf(game, 'title'), textOf(game, 'summary'), textOf(game, 'go')]).to.eql([
      'Finished',
      'Score1Grade40%',
      '1.2',
    ]);
    game.lang = 'de';
    await until(() => textOf(game, 'title') === 'Fertig');
    expect(textOf(game, 'go')).to.equal('1,2');
  });
});

describe('A game with a report', () => {
  beforeEach(() => void fakeClock());

  it('is no "win" under the pass mark, and is itself again once the report has gone', async () => {
    const game = await mount(
      '<reflex-pad id="pad" rounds="3"></reflex-pad><game-report for="pad" pass-grade="80"></game-report>',
    );
    await holdFor(game, 500);
    await win(game);
    await tick(5000);
    await activate(part(game, 'backdrop'));
    expect([game.phase, endOf(game).grade, textOf(game, 'title')]).to.eql(['won', 67, 'Finished']);
    game.nextElementSibling.remove();
    await rendered();
    expect([textOf(game, 'title'), part(game, 'pass-grade')]).to.eql(['You win!', undefined]);
    await activate(part(game, 'backdrop'));
    expect(game.phase).to.equal('playing');
  });

  it("speaks the game's language there, and takes digits in a name", async () => {
    const game = await mount(
      '<simon-board id="toy" lives="1"></simon-board><game-report for="toy" hand-in></game-report>',
    );
    await lose(game);
    game.lang = 'de';
    await until(() => textOf(game, 'hand-in') === 'Abgeben');
    part(game, 'pupil').focus();
    await key('3');
    expect(part(game, 'pupil').value).to.equal('3');
  });

  it('does not restart itself over a result that waits', async () => {
    const game = await mount(
      '<simon-board id="toy" lives="1"></simon-board><game-report for="toy" hand-in></game-report>',
    );
    await lose(game);
    await tick(10_000);
    expect([game.phase, eventsOf(game, 'game-start').length, parts(game, 'hand-in').length]).to.eql(['lost', 1, 1]);
  });
});

describe('Reset', () => {
  beforeEach(() => void fakeClock());

  async function underWay() {
    const game = await mount('<clicky-deck></clicky-deck>');
    return [game, await pressNewCards(game, 4)];
  }

  it('acts at once on a game that has hardly begun', async () => {
    const game = await mount('<clicky-deck></clicky-deck>');
    await makeMove(game);
    await activate(part(game, 'reset'));
    expect(game.phase).to.equal('ready');
  });

  it('asks for a second press where real progress would go, in play and in a pause', async () => {
    for (const phase of ['playing', 'paused']) {
      const [game] = await underWay();
      if (phase === 'paused') game.pause();
      await activate(part(game, 'reset'));
      expect([game.phase, textOf(game, 'status')]).to.eql([phase, 'Tap again to start over.']);
      expect(said(game)).to.include('Tap again');
      await activate(part(game, 'reset'));
      expect([game.phase, textOf(game, 'status')]).to.eql(['ready', '']);
    }
  });

  it('asks anew after a move or a while, and never of a script', async () => {
    const [game, pressed] = await underWay();
    for (const between of [() => pressNewCards(game, 1, activate, pressed), () => tick(4000), rendered]) {
      await activate(part(game, 'reset'));
      await between();
      expect(game.score).to.be.above(3);
    }
    await tick(4000);
    game.reset();
    expect(game.phase).to.equal('ready');
  });

  it('takes a double tap for one press', async () => {
    const [game] = await underWay();
    const how = { bubbles: true, composed: true, pointerType: 'touch', detail: 1 };
    for (const waitMs of [100, 600]) {
      await send(part(game, 'reset'), new PointerEvent('pointerdown', how));
      await send(part(game, 'reset'), new PointerEvent('click', how));
      await tick(waitMs);
    }
    expect(game.score).to.equal(4);
  });
});
