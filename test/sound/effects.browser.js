import { between, onsets, peak, pitch, recordAudio, useAudio } from '../support/audio.js';
import {
  activate,
  expect,
  fakeClock,
  frames,
  mount,
  part,
  parts,
  pointer,
  send,
  sinon,
  TAGS,
  tick,
  THEMES,
  until,
} from '../support/page.js';
import {
  clearBoard,
  holdFor,
  lose,
  makeMove,
  passLevel,
  pressNewCards,
  shortGame,
  watchSteps,
  win,
} from '../support/players.js';

async function nextPaint() {
  await frames(1);
  await tick(0);
}

describe('Sound, rendered offline', () => {
  beforeEach(() => void fakeClock());

  it("gives four pads the original toy's tones", async () => {
    const audio = recordAudio(45);
    const game = await mount('<simon-board pads="4" seed="four" levels="8"></simon-board>');
    await activate(part(game, 'start'));
    for (let level = 1; level < 8; level++) await passLevel(game);
    const steps = await watchSteps(game);
    const samples = await audio.render();
    const tones = [];
    for (const { pad, atMs } of steps)
      tones[pad] = Math.round(
        pitch(between(samples, (atMs - audio.zero) / 1000 + 0.02, (atMs - audio.zero) / 1000 + 0.45)),
      );
    expect(tones).to.eql([415, 310, 252, 209]);
  });

  for (const tag of TAGS) {
    it(`sounds the moves, the win and the loss of <${tag}> without a click or clipping`, async () => {
      const audio = recordAudio(60);
      const game = await mount(shortGame(tag, `seed="s" ${tag === 'memory-grid' ? 'time-limit="20"' : ''}`));
      await activate(part(game, 'frame'));
      const marks = [];
      for (const play of [makeMove, win, lose]) {
        await play(game);
        marks.push(audio.context.currentTime);
        game.reset();
        await tick(3000);
      }
      const samples = await audio.render();
      const [moved, ...ended] = marks;
      expect(peak(between(samples, moved, moved + 0.05))).to.be.above(0.03);
      for (const end of ended)
        expect([peak(between(samples, end + 0.7, end + 1)) > 0.03, peak(between(samples, end + 2, end + 2.9))]).to.eql([
          true,
          0,
        ]);
      expect(peak(samples)).to.be.below(1);
      // A click is a jump out of silence, or into it.
      const edges = samples.filter(
        (sample, index) =>
          sample &&
          (peak(samples.subarray(index - 3, index)) === 0 || peak(samples.subarray(index + 1, index + 4)) === 0),
      );
      expect(peak(edges)).to.be.below(0.01);
    });
  }

  it('lets sounds overlap', async () => {
    const loudness = [];
    for (const count of [1, 2]) {
      const audio = recordAudio(1, { fresh: true });
      const game = await mount('<clicky-deck></clicky-deck>'.repeat(2));
      for (const each of [...game.parentNode.children].slice(0, count)) await activate(part(each, 'card'));
      await nextPaint();
      loudness.push(peak(await audio.render()));
      expect(audio.created).to.equal(1);
    }
    expect(loudness[1]).to.be.closeTo(loudness[0] * 2, 0.01);
  });

  it('has a sound set for each theme, with sleigh bells for an xmas match, and a token that chooses another', async () => {
    const heard = {};
    const looks = {
      ...Object.fromEntries(THEMES.map((theme) => [theme, `theme="${theme}"`])),
      own: 'theme="retro" style="--game-sound: bells"',
    };
    for (const [theme, attributes] of Object.entries(looks)) {
      const audio = recordAudio(1);
      const game = await mount(`<memory-grid ${attributes}></memory-grid>`, { cards: ['a', 'a'] });
      for (const card of parts(game, 'card').slice(0, 2)) await activate(card);
      heard[theme] = between(await audio.render(), 0.14, 0.3);
    }
    expect(new Set(THEMES.map((theme) => String(heard[theme]))).size).to.equal(THEMES.length);
    expect(pitch(heard.own)).to.be.above(2000);
    expect([pitch(heard.xmas) > 2000, pitch(heard.light) < 1200]).to.eql([true, true]);
  });

  it('reads no style in the middle of a press, once it knows its sound set', async () => {
    recordAudio(1);
    const game = await mount('<clicky-deck></clicky-deck>');
    await pressNewCards(game, 1);
    await frames();
    const read = sinon.spy(window, 'getComputedStyle');
    part(game, 'card').click();
    expect(read.callCount).to.equal(0);
    await frames(1);
    expect(read.calledWith(part(game, 'frame'))).to.equal(true);
  });

  it('ticks each second of a hold, and only for the first with hide-clock', async () => {
    for (const [attribute, ticks] of [
      ['', [0, 1, 2, 3]],
      ['hide-clock', [0, 1]],
    ]) {
      const audio = recordAudio(3.4);
      await holdFor(await mount(`<reflex-pad ${attribute}></reflex-pad>`), 3500);
      expect(onsets(await audio.render()).map((time) => Number(time.toFixed(1)))).to.eql(ticks);
    }
  });

  for (const tag of ['memory-grid', 'clicky-deck', 'match-board', 'reflex-pad']) {
    it(`draws a page's first press of <${tag}> before it makes the context, and then sounds it`, async () => {
      const audio = recordAudio(1, { fresh: true });
      const game = await mount(`<${tag}></${tag}>`);
      const before = part(game, 'board').innerHTML;
      await activate(part(game, 'card') ?? part(game, 'pad'));
      expect([part(game, 'board').innerHTML === before, audio.created]).to.eql([false, 0]);
      await nextPaint();
      expect(audio.created).to.equal(1);
      expect(peak(between(await audio.render(), 0, 0.1))).to.be.above(0.03);
    });
  }

  it('makes no context between a finger landing on a card and its click', async () => {
    const audio = recordAudio(1, { fresh: true });
    await send(part(await mount('<memory-grid></memory-grid>'), 'card'), pointer('pointerdown'));
    await nextPaint();
    expect(audio.created).to.equal(0);
  });

  it('starts later sounds in the input handler itself, and wakes a context that iOS has interrupted', async () => {
    const audio = recordAudio(1);
    const game = await mount('<reflex-pad></reflex-pad>');
    const oscillators = sinon.spy(audio.context, 'createOscillator');
    audio.state = 'interrupted';
    const sent = send(part(game, 'pad'), pointer('pointerdown'));
    expect([oscillators.callCount, audio.resume.called]).to.eql([1, true]);
    await sent;
  });

  it('makes no context while muted', async () => {
    const audio = recordAudio(1, { fresh: true });
    await clearBoard(await mount('<memory-grid muted pairs="2"></memory-grid>'));
    await nextPaint();
    expect(audio.created).to.equal(0);
  });

  it('plays on in silence with no audio device', async () => {
    useAudio(function () {
      throw new Error('No device');
    });
    for (const tag of TAGS) {
      const game = await mount(shortGame(tag, 'music="chiptune"'));
      await activate(part(game, 'frame'));
      await nextPaint();
      await win(game);
      expect(game.phase).to.equal('won');
      game.remove();
    }
  });
});

describe('Sound across a page', () => {
  it('muting one game mutes the others, and unmuting spares one that its author silenced', async () => {
    const first = await mount(
      '<simon-board></simon-board><memory-grid no-storage></memory-grid><reflex-pad muted></reflex-pad>',
    );
    const muted = () => [...first.parentNode.children].map((game) => part(game, 'mute').getAttribute('aria-pressed'));
    await activate(part(first, 'mute'));
    expect(muted()).to.eql(['true', 'true', 'true']);
    await activate(part(first, 'mute'));
    expect(muted()).to.eql(['false', 'false', 'true']);
  });

  it("beat mode alone plays through an iPhone's silent switch, and only while it plays", async () => {
    fakeClock();
    recordAudio(1);
    const audioSession = { type: 'auto' };
    Object.defineProperty(navigator, 'audioSession', { value: audioSession, configurable: true });
    const types = [];
    for (const mode of ['hold', 'beat']) {
      const game = await mount(`<reflex-pad mode="${mode}"></reflex-pad>`);
      await activate(part(game, 'pad'));
      await until(() => mode === 'hold' || audioSession.type !== 'auto');
      types.push(audioSession.type);
      await activate(part(game, 'pause'));
      types.push(audioSession.type);
    }
    delete navigator.audioSession;
    expect(types).to.eql(['auto', 'auto', 'playback', 'auto']);
  });
});
