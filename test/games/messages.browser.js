// What each game tells its player, and the stray presses that it forgives.
import { replay } from '../../lib/rules.js';
import {
  activate,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  frames,
  key,
  mount,
  part,
  parts,
  rendered,
  textOf,
  tick,
  tickUntil,
} from '../support/page.js';
import {
  cardName,
  clearBoard,
  goalMs,
  holdFor,
  isListening,
  passLevel,
  peek,
  pressNewCards,
  tap,
  watchSteps,
} from '../support/players.js';

let clock;
beforeEach(() => void (clock = fakeClock()));

const labelOf = (game, name) => part(game, `figure-${name}`).querySelector('[part=label]').textContent.trim();

describe('Pairs', () => {
  it('keeps its result at a second Enter on the winning card', async () => {
    const game = await mount('<memory-grid pairs="2"></memory-grid>');
    const names = await peek(game);
    const order = [...names.keys()].sort((one, other) => names[one].localeCompare(names[other]));
    for (const position of order) {
      parts(game, 'card')[position].focus();
      await key('Enter');
    }
    await key('Enter');
    expect(game.phase).to.equal('won');
    await tick(700);
    await key('Enter');
    expect(game.phase).to.equal('playing');
  });

  it('starts the clock of Play again at the first flip', async () => {
    const game = await mount('<memory-grid pairs="2"></memory-grid>');
    await clearBoard(game);
    await activate(part(game, 'again'));
    await tick(6000);
    expect(textOf(game, 'clock')).to.equal('0:00');
    await activate(part(game, 'card'));
    await tick(2000);
    expect([textOf(game, 'clock'), game.record.moves[0][0]]).to.eql(['0:02', 0]);
  });

  it('gives a readable tally of two players', async () => {
    const game = await mount('<memory-grid pairs="2" players="2" seed="tally"></memory-grid>');
    expect(parts(game, 'player').map(({ textContent }) => textContent.trim())).to.eql(['Player 1: 0', 'Player 2: 0']);
    await clearBoard(game);
    expect(textOf(game, 'dialog')).to.match(/Player 1: \d pairs? · Player 2: \d pairs?/);
  });

  it('tells time left from time taken, and leaves no praise under a loss', async () => {
    const game = await mount('<memory-grid pairs="3" time-limit="10"></memory-grid>');
    game.start();
    const names = await peek(game);
    for (const position of [0, names.lastIndexOf(names[0])]) await activate(parts(game, 'card')[position]);
    expect([labelOf(game, 'clock'), textOf(game, 'status')]).to.eql(['Time left', 'A match!']);
    await tick(10_000);
    expect([game.phase, textOf(game, 'status')]).to.eql(['lost', '']);
    expect(textOf(game, 'summary')).to.match(/Time taken ?0:10/);
  });

  it('words each of its clocks by its own key alone', async () => {
    const game = await mount('<memory-grid time-limit="10"></memory-grid>', { messages: { time: 'Clock' } });
    expect(labelOf(game, 'clock')).to.equal('Time left');
    game.timeLimit = null;
    await rendered();
    expect(labelOf(game, 'clock')).to.equal('Clock');
  });
});

describe('Clicky', () => {
  it('shows the score reached and the repeated card beside its message and a new deal', async () => {
    const game = await mount('<clicky-deck></clicky-deck>');
    const [, repeated] = await pressNewCards(game, 3);
    await activate(parts(game, 'card').find((card) => cardName(card) === repeated));
    await frames();
    expect(textOf(game, 'recap')).to.match(/^Score: 3 /);
    expect(part(game, 'recap').querySelector('[role=img]').getAttribute('aria-label')).to.equal(repeated);
    expect([textOf(game, 'status'), textOf(game, 'score')]).to.eql(['You guessed incorrectly!', '0']);
    await activate(part(game, 'card'));
    expect([textOf(game, 'recap'), game.score]).to.eql(['', 1]);
  });

  for (const lostFirst of [false, true]) {
    it(`counts no unseen card of a daily game left overnight${lostFirst ? ' after a loss' : ''}`, async () => {
      clock.setSystemTime(new Date(2031, 2, 9, 22));
      const game = await mount('<clicky-deck seed="daily"></clicky-deck>');
      if (lostFirst) {
        const [name] = await pressNewCards(game, 1);
        await activate(parts(game, 'card').find((card) => cardName(card) === name));
        await frames();
      }
      clock.setSystemTime(new Date(2031, 2, 10, 8));
      await activate(part(game, 'card'));
      expect(game.record).to.deep.include({ seed: '2031-03-10', moves: [] });
    });
  }
});

describe('Reflex', () => {
  it('shows a time beside the goal that it was for, and names the next', async () => {
    const game = await mount('<reflex-pad seed="goals"></reflex-pad>');
    const goal = goalMs(game);
    await holdFor(game, goal + 100);
    expect([textOf(game, 'clock'), textOf(game, 'caption')]).to.eql([
      ((goal + 100) / 1000).toFixed(3),
      `Goal ${(goal / 1000).toFixed(1)}`,
    ]);
    expect(textOf(game, 'figure-goal')).to.match(/^Next goal \d/);
  });

  it('calls a false start too early', async () => {
    const game = await mount('<reflex-pad mode="react"></reflex-pad>');
    await tap(game);
    await tick(500);
    await tap(game);
    expect([textOf(game, 'result'), textOf(game, 'status')]).to.eql(['Too early', 'Too early']);
  });

  it('counts skipped beats, and keeps its result through taps past the end', async () => {
    const game = await mount('<reflex-pad mode="beat" bpm="100" rounds="1"></reflex-pad>');
    await tap(game);
    await tick(4 * 600);
    for (let beat = 0; beat < 5; beat++) {
      await tap(game);
      await tick(600);
    }
    await tickUntil(() => game.phase !== 'playing');
    expect([textOf(game, 'clock'), textOf(game, 'result')]).to.eql(['3 beats missed', '5/8']);
    const { phase } = game;
    for (const waitMs of [300, 600]) {
      await tick(waitMs);
      for (const name of ['backdrop', 'again']) await activate(part(game, name));
    }
    expect(game.phase).to.equal(phase);
    await tick(1000);
    await activate(part(game, 'again'));
    expect(game.phase).to.equal('playing');
  });
});

describe('Simon', () => {
  async function started(attributes = '') {
    const game = await mount(`<simon-board seed="simon" ${attributes}></simon-board>`);
    game.start();
    await rendered();
    return game;
  }

  it('counts the right pad while the last step is still lit', async () => {
    const game = await started();
    const [first] = await passLevel(game);
    await tickUntil(() => !part(game, 'lit'));
    for (const lit of [true, false, true]) await tickUntil(() => Boolean(part(game, 'lit')) === lit);
    const second = part(game, 'lit');
    expect(isListening(game)).to.equal(false);
    await activate(parts(game, 'pad')[first]);
    await tick(600);
    await activate(second);
    expect([game.score, eventsOf(game, 'game-move').map(({ correct }) => correct)]).to.eql([2, [true, true, true]]);
  });

  it('says what Strict does, and whose best is on show', async () => {
    const game = await mount('<simon-board></simon-board>');
    expect([textOf(game, 'status'), labelOf(game, 'best')]).to.eql(['“Strict” starts with only one life.', 'Best']);
    await activate(part(game, 'strict'));
    expect([textOf(game, 'lives'), labelOf(game, 'best')]).to.eql(['1', 'Best (Strict)']);
  });

  it('steps at its pace, whatever the difficulty, and replays', async () => {
    const game = await started('pace="2.5" difficulty="hard" levels="2"');
    await passLevel(game);
    const steps = await watchSteps(game);
    expect(steps[1].atMs - steps[0].atMs).to.be.closeTo(2500, 10);
    for (const { pad } of steps) await activate(parts(game, 'pad')[pad]);
    const { record, score } = endOf(game);
    expect([record.options.pace, replay(record).score]).to.eql([2.5, score]);
  });

  it('leaves an unset pace out of its record', async () => {
    expect((await started()).record.options).not.to.have.property('pace');
  });
});
