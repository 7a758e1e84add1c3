import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  input,
  key,
  keyboard,
  makeAudioContext,
  mount,
  over,
  part,
  parts,
  pointer,
  said,
  send,
  setHidden,
  textOf,
  tick,
  tickUntil,
} from '../support/page.js';
import { failLevel, isListening, passLevel, watchSequence, watchSteps } from '../support/players.js';

async function started(attributes = '') {
  const game = await mount(`<simon-board seed="simon" ${attributes}></simon-board>`);
  await activate(part(game, 'start'));
  return game;
}

before(makeAudioContext);

describe('<simon-board>', () => {
  beforeEach(() => void fakeClock());

  it('passes over the second half of a double tap, and counts a real repeat however fast', async () => {
    const game = await mount('<simon-board seed="simon" pads="2" lives="1" levels="8"></simon-board>');
    game.start();
    const kinds = new Set();
    while (game.phase === 'playing') {
      const sequence = await watchSequence(game);
      for (const [step, pad] of sequence.entries()) {
        await activate(parts(game, 'pad')[pad]);
        const repeats = sequence[step + 1] === pad;
        kinds.add(repeats);
        if (repeats) continue;
        await tick(100);
        await activate(parts(game, 'pad')[pad]);
      }
    }
    expect([game.phase, game.stats.mistakes, kinds.size]).to.eql(['won', 0, 2]);
  });

  it('takes a double tap on Start for one press, which only asks', async () => {
    const game = await started();
    await passLevel(game);
    const how = { bubbles: true, composed: true, pointerType: 'touch', detail: 1 };
    for (const waitMs of [100, 0]) {
      await send(part(game, 'start'), new PointerEvent('pointerdown', how));
      await send(part(game, 'start'), new PointerEvent('click', how));
      await tick(waitMs);
    }
    expect([game.score, textOf(game, 'status')]).to.eql([1, 'Tap again to start over.']);
  });

  it('takes the same pad for a mistake once a double tap is over', async () => {
    const game = await started();
    await passLevel(game);
    const [first, second] = await watchSequence(game);
    for (const waitMs of [400, 0]) {
      await activate(parts(game, 'pad')[first]);
      await tick(waitMs);
    }
    expect([first === second, game.stats.mistakes]).to.eql([false, 1]);
  });

  it('shows the sequence again from its start after a pause in the middle of it, free of charge', async () => {
    const game = await started('remind-after="0"');
    await passLevel(game);
    const sequence = await watchSequence(game);
    await activate(parts(game, 'pad')[sequence[0]]);
    game.pause();
    await tick(5000);
    await activate(part(game, 'resume'));
    expect(await passLevel(game)).to.eql(sequence);
    expect([game.score, game.stats.mistakes]).to.eql([2, 0]);
  });

  it('keeps the score reached in view through the restart, until a level is passed', async () => {
    const game = await started('lives="1"');
    await passLevel(game);
    await passLevel(game);
    await failLevel(game);
    await tick(2000);
    expect([game.phase, game.score, textOf(game, 'status')]).to.eql(['playing', 0, 'Watch… · Last score: 2']);
    await passLevel(game);
    expect(textOf(game, 'status')).to.equal('Watch…');
  });

  it('is won over all twenty levels, each one step longer than the last', async () => {
    const game = await started();
    let last = [];
    for (let level = 1; level <= 20; level++) {
      expect(textOf(game, 'display')).to.equal(String(level));
      const sequence = await passLevel(game);
      expect(sequence.slice(0, -1)).to.eql(last);
      last = sequence;
    }
    expect([game.phase, game.score, textOf(game, 'display')]).to.eql(['won', 20, 'WIN']);
    expect(eventsOf(game, 'game-level').map(({ level }) => level)).to.eql([...Array(19).keys()].map((n) => n + 2));
    expect(endOf(game).stats).to.eql({ mistakes: 0 });
  });

  it('is won and lost with the real mouse', async () => {
    const game = await mount('<simon-board levels="2"></simon-board>');
    await click(part(game, 'start'));
    await passLevel(game, click);
    await passLevel(game, click);
    expect(game.phase).to.equal('won');
    await click(part(game, 'strict'));
    await failLevel(game, click);
    expect([game.phase, textOf(game, 'display')]).to.eql(['lost', 'LOST']);
  });

  it('is won and lost with real number keys', async () => {
    const game = await mount('<simon-board levels="2" lives="1"></simon-board>');
    const type = (pad) => key(String(parts(game, 'pad').indexOf(pad) + 1));
    part(game, 'start').focus();
    await key('Enter');
    await passLevel(game, type);
    await passLevel(game, type);
    expect(game.phase).to.equal('won');
    await key(' ');
    await failLevel(game, type);
    expect(game.phase).to.equal('lost');
  });

  it('lights a pad on the way down, anywhere on its segment, and counts the press once', async () => {
    const game = await started('pads="2" levels="5"');
    const [pad] = await watchSequence(game);
    const { x, y, width, height } = part(game, 'board').getBoundingClientRect();
    // Well away from the pad's own button, at the top of the ring.
    await input(
      ['pointerMove', Math.round(x + width * (pad ? 0.65 : 0.35)), Math.round(y + height * 0.16)],
      ['pointerDown'],
    );
    expect(part(game, 'lit')).to.equal(parts(game, 'pad')[pad]);
    await input(['pointerUp']);
    await watchSequence(game);
    await input(over(parts(game, 'pad')[pad]), ['pointerDown'], ['pointerUp']);
    expect(eventsOf(game, 'game-move').map(({ correct }) => correct)).to.eql([true, true]);
  });

  it('lights a step for 500 ms in every 800', async () => {
    const game = await started();
    await passLevel(game);
    const [first, second] = await watchSteps(game);
    expect([first.litMs, second.litMs, second.atMs - first.atMs]).to.eql([500, 500, 800]);
  });

  it("keeps the toy's pace on hard, and never flashes more than three times a second", async () => {
    const game = await started('difficulty="hard"');
    for (let level = 1; level <= 14; level++) {
      const steps = await watchSteps(game, level === 14 ? 2 : 10);
      expect(steps[0].litMs).to.equal(level <= 5 ? 420 : level <= 13 ? 320 : 220);
      if (level > 1) expect(steps[1].atMs - steps[0].atMs).to.equal(level <= 5 ? 470 : level <= 13 ? 370 : 334);
      for (const { pad } of steps) await activate(parts(game, 'pad')[pad]);
    }
  });

  it('counts three idle seconds as a mistake on hard, and does not restart an untouched game', async () => {
    const game = await started('difficulty="hard"');
    await watchSteps(game);
    expect(await tickUntil(() => textOf(game, 'display') === '--')).to.equal(3000);
    await tick(60_000);
    expect([game.phase, eventsOf(game, 'game-start').length]).to.eql(['lost', 1]);
  });

  it("keeps the player's result in a form when the restarted game runs out untouched", async () => {
    const game = await mount('<form><simon-board name="result" difficulty="hard" lives="1"></simon-board></form>');
    const submitted = () => JSON.parse(new FormData(game.parentNode).get('result')).score;
    game.start();
    await passLevel(game);
    await tick(60_000);
    expect([eventsOf(game, 'game-end').map(({ score }) => score), submitted()]).to.eql([[1, 0], 1]);
    game.start();
    await tick(60_000);
    expect(submitted()).to.equal(0);
  });

  it('has four pads and eight levels on easy, unless an attribute says otherwise', async () => {
    const game = await started('difficulty="easy" levels="3"');
    expect([parts(game, 'pad').length, game.record.options.levels]).to.eql([4, 3]);
    game.levels = null;
    expect(game.levels).to.equal(8);
  });

  it('shows -- and the same sequence after a mistake, and restores lives with each level', async () => {
    const game = await started();
    const sequence = await failLevel(game);
    expect([textOf(game, 'display'), textOf(game, 'lives'), said(game)]).to.eql(['--', '2', 'Wrong. 2 lives left.']);
    expect(await failLevel(game)).to.eql(sequence);
    await passLevel(game);
    expect([game.phase, textOf(game, 'lives')]).to.eql(['playing', '3']);
  });

  it('reports the mistakes of all levels together', async () => {
    const game = await started('levels="2"');
    for (const play of [failLevel, passLevel, failLevel, failLevel, passLevel]) await play(game);
    expect([game.phase, endOf(game).stats]).to.eql(['won', { mistakes: 3 }]);
  });

  it('does not win on a wrong last press', async () => {
    const game = await started('levels="2" lives="1"');
    await passLevel(game);
    const [first, last] = await watchSequence(game);
    await activate(parts(game, 'pad')[first]);
    await activate(parts(game, 'pad')[(last + 1) % 6]);
    expect(endOf(game)).to.include({ outcome: 'lost', score: 1 });
  });

  it('begins again two seconds after a loss, strict if the last game was', async () => {
    const game = await mount('<simon-board></simon-board>');
    await activate(part(game, 'strict'));
    await failLevel(game);
    expect(await tickUntil(() => game.phase === 'playing')).to.equal(2000);
    expect([textOf(game, 'display'), textOf(game, 'lives')]).to.eql(['1', '1']);
    await activate(part(game, 'start'));
    expect(textOf(game, 'lives')).to.equal('3');
  });

  it('stays on LOST with no-restart, or when the tab is hidden', async () => {
    for (const attribute of ['no-restart', '']) {
      const game = await started(`lives="1" ${attribute}`);
      await failLevel(game);
      await setHidden(!attribute);
      await tick(10_000);
      await setHidden(false);
      expect(textOf(game, 'display')).to.equal('LOST');
    }
  });

  it("runs through the sequence's colours on a win, and then goes idle", async () => {
    const game = await started('levels="3"');
    let sequence;
    while (game.phase === 'playing') sequence = await passLevel(game);
    const shown = [];
    while (shown.length < 3) {
      await tickUntil(() => !part(game, 'lit'));
      await tickUntil(() => part(game, 'lit'));
      shown.push(parts(game, 'pad').indexOf(part(game, 'lit')));
    }
    await tick(1000);
    expect([shown, setTimeout.clock.countTimers()]).to.eql([sequence, 0]);
  });

  it('ignores presses while the sequence is shown, and key repeats at any time', async () => {
    const game = await started();
    for (const pad of parts(game, 'pad')) await activate(pad);
    await tickUntil(() => part(game, 'lit'));
    for (const pad of parts(game, 'pad')) if (pad !== part(game, 'lit')) await activate(pad);
    await tickUntil(() => isListening(game));
    part(game, 'pad').focus();
    for (const name of ['1', ' ', 'Enter']) await send(focused(game), keyboard('keydown', name, true));
    expect(eventsOf(game, 'game-move')).to.eql([]);
  });

  it('reminds after eight idle seconds, for free, and pauses after three reminders', async () => {
    const game = await started();
    const sequence = await watchSequence(game);
    await tick(5000);
    await send(part(game, 'board'), pointer('pointermove'));
    for (let reminder = 0; reminder < 3; reminder++) {
      expect(await tickUntil(() => !isListening(game), 50)).to.equal(8000);
      expect(await watchSequence(game)).to.eql(sequence);
    }
    await tick(8000);
    expect([game.phase, textOf(game, 'lives')]).to.eql(['paused', '3']);
  });

  it('never reminds with remind-after="0"', async () => {
    const game = await started('remind-after="0"');
    await watchSequence(game);
    await tick(100_000);
    expect(isListening(game)).to.equal(true);
  });

  it('shows the whole sequence again after a pause in the middle of it', async () => {
    const game = await started();
    await passLevel(game);
    await tick(1900);
    game.pause();
    await tick(5000);
    expect(part(game, 'lit')).to.equal(undefined);
    game.resume();
    await tick(0);
    expect(await watchSequence(game)).to.have.length(2);
  });

  it('wants the sequence backwards in reverse mode', async () => {
    const game = await started('mode="reverse" levels="5" lives="1"');
    let sequence;
    while (game.phase === 'playing') sequence = await passLevel(game);
    expect(sequence).not.to.eql(sequence.toReversed());
    expect(game.phase).to.equal('won');
  });

  it('gives each of eight pads its own name, mark and colour', async () => {
    const pads = parts(await started('pads="8"'), 'pad');
    for (const read of [
      (pad) => pad.ariaLabel,
      (pad) => pad.querySelector('[part=mark]').innerHTML,
      (pad) => getComputedStyle(pad.querySelector('path')).fill,
    ]) {
      expect(new Set(pads.map(read)).size).to.equal(8);
    }
  });
});
