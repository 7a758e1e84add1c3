import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  input,
  key,
  keyboard,
  mount,
  over,
  part,
  parts,
  pointer,
  said,
  send,
  sleep,
  textOf,
  tick,
  tickUntil,
  warnings,
} from '../support/page.js';
import { goalMs, holdFor, tap } from '../support/players.js';

const pad = (attributes = '') => mount(`<reflex-pad seed="reflex" ${attributes}></reflex-pad>`);
const boxes = (game) => parts(game, 'result').map((box) => box.textContent.trim());

describe('<reflex-pad> with real input', () => {
  const DEVICES = {
    Space: (game) => (part(game, 'pad').focus(), [[['keyDown', ' ']], [['keyUp', ' ']]]),
    Enter: (game) => (part(game, 'pad').focus(), [[['keyDown', 'Enter']], [['keyUp', 'Enter']]]),
    mouse: (game) => [
      [over(part(game, 'pad')), ['pointerDown']],
      [['pointerMove', 700, 5], ['pointerUp']],
    ],
  };

  for (const [device, stepsFor] of Object.entries(DEVICES)) {
    for (const [outcome, rules] of [
      ['won', 'max-goal="30" tolerance="60"'],
      ['lost', 'min-goal="500"'],
    ]) {
      it(`is ${outcome} with ${device}, timed by the events' own stamps`, async () => {
        const game = await pad(`rounds="1" ${rules}`);
        const stamps = [];
        for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup'])
          game.addEventListener(type, (event) => stamps.push(event.timeStamp));
        const [down, up] = stepsFor(game);
        await input(...down);
        await sleep(400);
        await input(...up);
        expect(game.phase).to.equal(outcome);
        expect(endOf(game).stats.rounds[0].actualMs).to.equal(Math.round(stamps[1] - stamps[0]));
      });
    }
  }

  it('does nothing for other keys', async () => {
    const game = await pad();
    part(game, 'pad').focus();
    await key('a');
    expect(game.phase).to.equal('ready');
  });

  it('starts over with New game', async () => {
    const game = await pad();
    await activate(part(game, 'pad'));
    expect(textOf(game, 'reset')).to.equal('New game');
    await click(part(game, 'reset'));
    expect([game.phase, textOf(game, 'clock')]).to.eql(['ready', '0.000']);
  });
});

describe('<reflex-pad>', () => {
  beforeEach(() => void fakeClock());

  async function doubleTap(game) {
    await holdFor(game, 40);
    await tick(60);
    await holdFor(game, 40);
  }

  it('takes a double tap for one press, on starting a round and on stopping it', async () => {
    const game = await pad('rounds="2"');
    const goal = goalMs(game);
    await doubleTap(game);
    await tick(goal - 140);
    await doubleTap(game);
    await tick(60_000);
    expect(game.stats.rounds).to.eql([{ goalMs: goal, actualMs: goal, hit: true }]);
  });

  it('does not take a double tap on Start for an early press', async () => {
    const game = await pad('mode="react"');
    await doubleTap(game);
    expect([game.phase, game.stats.rounds]).to.eql(['playing', []]);
  });

  it('plays five rounds: a hit is within 0.2 s, and more hits than misses wins', async () => {
    const game = await pad();
    for (const offMs of [0, 200, -200, 201, -201]) {
      expect(textOf(game, 'goal')).to.match(/^([4-9]\.\d|1[01]\.\d|12\.0)$/);
      await holdFor(game, goalMs(game) + offMs);
    }
    expect(boxes(game)).to.eql(['+0.000', '+0.200', '-0.200', '+0.201', '-0.201']);
    expect([parts(game, 'hit').length, parts(game, 'miss').length, game.phase, game.score]).to.eql([3, 2, 'won', 4198]);
    expect(textOf(game, 'dialog')).to.include('Thanks for playing!');
    expect(part(game, 'backdrop').getBoundingClientRect().bottom).to.be.at.most(
      part(game, 'result').getBoundingClientRect().top,
    );
  });

  it('is lost on as many misses as hits, and colours the clock after each round', async () => {
    const game = await pad('rounds="2"');
    const isGreen = () => {
      const [red, green] = getComputedStyle(part(game, 'clock')).color.match(/\d+/g).map(Number);
      return green > red;
    };
    await holdFor(game, goalMs(game));
    expect(isGreen()).to.equal(true);
    await holdFor(game, 500);
    expect([isGreen(), game.phase]).to.eql([false, 'lost']);
  });

  it('wraps the boxes of fifty rounds inside its frame, and colours them by token', async () => {
    const game = await pad('rounds="50" style="--game-good:rgb(1,2,3);--game-bad:rgb(4,5,6)"');
    await holdFor(game, goalMs(game));
    await holdFor(game, 500);
    expect(['hit', 'miss'].map((name) => getComputedStyle(part(game, name)).backgroundColor)).to.eql([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
    ]);
    const results = parts(game, 'result');
    expect(results.at(-1).offsetTop).to.be.above(results[0].offsetTop);
    expect(Math.max(...results.map((box) => box.offsetLeft + box.offsetWidth))).to.be.at.most(game.offsetWidth);
  });

  it('ends a hold by itself at 15 s, and a held key skips no round', async () => {
    const game = await pad();
    await send(part(game, 'pad'), keyboard('keydown', ' '));
    for (let second = 0; second < 40; second++) {
      await tick(1000);
      await send(part(game, 'pad'), keyboard('keydown', ' ', true));
    }
    await send(part(game, 'pad'), keyboard('keyup', ' '));
    expect([parts(game, 'miss').length, textOf(game, 'clock')]).to.eql([1, '15.000']);
  });

  it('counts a release that was made in time, although its handler ran late', async () => {
    const game = await pad('rounds="1"');
    const goal = goalMs(game);
    const downAt = performance.now();
    await tick(200);
    await send(part(game, 'pad'), pointer('pointerdown'), downAt);
    await tick(goal + 700);
    await send(part(game, 'pad'), pointer('pointerup'), downAt + goal + 3);
    expect(boxes(game)).to.eql(['+0.003']);
  });

  it('leaves the clock running after a short press or a bare click, until the next press', async () => {
    const game = await pad();
    let goal = goalMs(game);
    await holdFor(game, 299);
    await tick(goal - 299);
    await holdFor(game, 500);
    goal = goalMs(game);
    await activate(part(game, 'pad'));
    await tick(goal + 7);
    await activate(part(game, 'pad'));
    expect([boxes(game)[0], boxes(game)[1] !== '', boxes(game)[2]]).to.eql(['+0.000', true, '']);
  });

  it('voids a try when focus, the pointer or the game is interrupted, and ignores a second finger', async () => {
    const game = await pad();
    const goal = goalMs(game);
    const interruptions = [
      () => part(game, 'pad').blur(),
      () => send(part(game, 'pad'), pointer('pointercancel')),
      () => (game.pause(), game.resume()),
    ];
    for (const interrupt of interruptions) {
      await send(part(game, 'pad'), pointer('pointerdown'));
      await tick(1000);
      await interrupt();
      await tick(1000);
      await send(part(game, 'pad'), pointer('pointerup'));
      expect([boxes(game)[0], goalMs(game), textOf(game, 'status')]).to.eql(['', goal, 'That try did not count.']);
    }
    await send(part(game, 'pad'), pointer('pointerdown'));
    await tick(1000);
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) await send(part(game, 'pad'), pointer(type, 2));
    await tick(goal - 1000);
    await send(part(game, 'pad'), pointer('pointerup'));
    expect(boxes(game)[0]).to.equal('+0.000');
  });

  it('hides the clock one second into the hold with hide-clock', async () => {
    const game = await pad('hide-clock');
    await send(part(game, 'pad'), pointer('pointerdown'));
    await tick(990);
    expect(textOf(game, 'clock')).to.equal('0.990');
    await tick(10);
    expect(textOf(game, 'clock')).not.to.match(/\d/);
  });

  it('scales the tolerance by difficulty and mode', async () => {
    const game = await pad();
    const tolerances = [
      ['easy', 'hold'],
      ['hard', 'hold'],
      ['normal', 'react'],
      ['normal', 'beat'],
    ].map(([difficulty, mode]) => Object.assign(game, { difficulty, mode }).tolerance);
    expect(tolerances).to.eql([0.4, 0.1, 0.35, 0.08]);
  });

  it('lets one goal carry the other, and ignores two that cross', async () => {
    expect([goalMs(await pad('min-goal="20"')), goalMs(await pad('max-goal="1"')), warnings]).to.eql([
      20_000,
      1000,
      [],
    ]);
    expect(goalMs(await pad('min-goal="3" max-goal="1"'))).to.be.within(4000, 12_000);
    expect(warnings).to.have.length(1);
  });

  it('times a reaction from the signal; early, or not at all, is a miss', async () => {
    const game = await pad('mode="react" rounds="5"');
    await tap(game);
    for (const ms of [200, 350, 351]) {
      await tickUntil(() => part(game, 'signal'), 1);
      expect(said(game)).to.equal('Now!');
      await tick(ms);
      await tap(game);
    }
    await tick(900);
    await tap(game);
    await tickUntil(() => game.phase === 'lost');
    const { rounds } = endOf(game).stats;
    expect(rounds.map(({ hit }) => hit)).to.eql([true, true, false, false, false]);
    expect([rounds[0].actualMs, rounds[3].actualMs < 0, rounds[4].actualMs]).to.eql([200, true, 3000]);
  });

  describe('in beat mode', () => {
    /** Waits for each pulse, and calls `onBeat` for the eight after the count-in. */
    async function playRound(onBeat) {
      const game = await pad('mode="beat" rounds="1" muted');
      await tap(game);
      const counted = [];
      for (let beat = 0; beat < 12; beat++) {
        const last = part(game, 'pulse');
        await tickUntil(() => part(game, 'pulse') !== last);
        if (beat < 4) counted.push(textOf(game, 'clock'));
        else await onBeat(game);
      }
      await tick(500);
      expect(counted).to.eql(['1', '2', '3', '4']);
      return game;
    }

    it('is won muted, by the pulse, with a mark for each tap', async () => {
      const game = await playRound(async (game) => {
        await tick(30);
        await tap(game);
        expect([textOf(game, 'clock'), textOf(game, 'status')]).to.eql(['+0.030', 'Late']);
      });
      expect([game.phase, boxes(game), game.record.options.bpm, game.beat]).to.eql([
        'won',
        ['+0.030'],
        120,
        { bpm: 120, offsetMs: 0 },
      ]);
      expect(eventsOf(game, 'game-move').map(({ correct }) => correct)).to.eql([...Array(8).fill(null), true]);
    });

    it('gives nothing for mashing, or for not tapping', async () => {
      const masher = await playRound(async (game) => {
        for (let taps = 0; taps < 3; taps++) await holdFor(game, 70);
      });
      const idler = await playRound(() => {});
      expect([masher.phase, masher.score, idler.phase, idler.score]).to.eql(['lost', 0, 'lost', 0]);
    });
  });
});
