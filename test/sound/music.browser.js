import { replay } from '../../lib/rules.js';
import { between, onsets, peak, recordAudio } from '../support/audio.js';
import { seededNoise, track, wav } from '../support/files.js';
import {
  activate,
  expect,
  fakeClock,
  hits,
  host,
  mount,
  part,
  parts,
  rendered,
  sinon,
  textOf,
  tick,
  tickUntil,
  until,
  warnings,
} from '../support/page.js';
import { passLevel, tap, watchSteps } from '../support/players.js';

const hostWav = (name, bytes) => host(`${name}.wav`, bytes, { type: 'audio/wav' });
const beatPad = (music, attributes = '') =>
  mount(`<reflex-pad mode="beat" music="${music}" ${attributes}></reflex-pad>`);
const offBeatMs = (timeMs, firstMs, beatMs) =>
  Math.abs(timeMs - firstMs - Math.round((timeMs - firstMs) / beatMs) * beatMs);

/** Short blips at 100 bpm from 0.25 s, in a track that is not a whole number of beats long. */
function blips() {
  const samples = new Float32Array(2.9 * 24_000);
  for (let at = 0.25; at < 2.8; at += 0.6)
    for (let index = 0; index < 240; index++) samples[Math.round(at * 24_000) + index] = Math.sin(index);
  return hostWav('blips', wav([samples], 24_000));
}

/** Leaves only the music in a recording. */
function silenceEffects({ context }) {
  sinon
    .stub(context, 'createOscillator')
    .callsFake(() => Object.assign(new OscillatorNode(context), { connect: (node) => node }));
}

describe('Finding the beat', () => {
  const TRACKS = [
    { bpm: 90 },
    { bpm: 103.7, leadIn: 3.21 },
    { bpm: 117.5, leadIn: 0.137 },
    { bpm: 128, swing: 0.667, leadIn: 0.3 },
    { bpm: 96.2, swing: 0.667 },
    { bpm: 140.25, gain: 0.02, leadIn: 1 },
    { bpm: 150, rightOnly: true, leadIn: 0.05 },
    { bpm: 133.33, bass: false, leadIn: 0.4 },
    { bpm: 175, leadIn: 0.2, sampleRate: 48_000 },
  ];
  for (const recipe of TRACKS) {
    it(`is within 0.1 bpm, and 20 ms after a minute: ${JSON.stringify(recipe)}`, async () => {
      const { beat, error } = await beatPad(await hostWav(`t${recipe.bpm}`, track(recipe)));
      expect(error).to.equal(null);
      const firstMs = (recipe.leadIn ?? 0) * 1000;
      const beats = Math.ceil(recipe.bpm);
      expect(beat.bpm).to.be.closeTo(recipe.bpm, 0.1);
      expect(beat.offsetMs).to.be.closeTo(firstMs, 20);
      expect(beat.offsetMs + (beats * 60_000) / beat.bpm).to.be.closeTo(firstMs + (beats * 60_000) / recipe.bpm, 20);
    });
  }

  it("finds only what the author did not give, and the author's figures win", async () => {
    const music = await hostWav('given', track({ bpm: 110, leadIn: 0.4, seconds: 20 }));
    expect((await beatPad(music, 'bpm="77" beat-offset="1.5"')).beat).to.eql({ bpm: 77, offsetMs: 1500 });
    const { beat } = await beatPad(music, 'bpm="110"');
    expect([beat.bpm, Math.abs(beat.offsetMs - 400) < 20]).to.eql([110, true]);
    expect((await beatPad(music, 'beat-offset="0"')).beat.offsetMs).to.equal(0);
  });

  const HOPELESS = {
    missing: () => '/hosted/none.wav',
    undecodable: () => hostWav('text', 'not sound'),
    silent: () => hostWav('silent', wav([new Float32Array(80_000)], 8000)),
    'only noise': () => hostWav('noise', wav([new Float32Array(20 * 22_050).map(seededNoise())], 22_050)),
  };
  for (const [what, source] of Object.entries(HOPELESS)) {
    it(`reports no-beat for a track that is ${what}; Simon warns and plays at its normal pace`, async () => {
      const music = await source();
      const pad = await beatPad(music);
      expect([pad.phase, pad.error.code, pad.beat]).to.eql(['error', 'no-beat', null]);
      expect(textOf(pad, 'error')).to.include('Set bpm');
      pad.bpm = 100;
      await until(() => pad.phase === 'ready');
      pad.remove();

      warnings.length = 0;
      const simon = await mount(`<simon-board muted music="${music}"></simon-board>`);
      fakeClock();
      simon.start();
      expect([(await watchSteps(simon))[0].litMs, warnings.length]).to.eql([500, 1]);
    });
  }
});

describe('Music', () => {
  beforeEach(() => void fakeClock());

  /** Music loads in the background, and holds no game up. */
  async function withMusic(markup, audio) {
    const sources = sinon.spy(audio.context, 'createBufferSource');
    const game = await mount(markup);
    await activate(part(game, 'frame'));
    game.start();
    await until(() => sources.called);
    sources.restore();
    return game;
  }

  for (const tune of ['carol', 'chiptune']) {
    it(`${tune} plays for five minutes without a gap, under the effects`, async () => {
      const audio = recordAudio(300);
      await withMusic(`<clicky-deck music="${tune}"></clicky-deck>`, audio);
      const samples = await audio.render();
      for (let second = 1; second < 299; second++)
        expect(peak(between(samples, second, second + 1))).to.be.within(0.01, 0.15);
    });
  }

  it('plays on in beat mode when the same tune is spelt another way', async () => {
    const game = await beatPad('carol');
    game.start();
    game.setAttribute('music', ' CAROL ');
    expect(game.phase).to.equal('playing');
    game.setAttribute('music', 'chiptune');
    await until(() => game.phase === 'ready');
  });

  it('follows mute and pause, and stops on reset and on removal', async () => {
    const audio = recordAudio(9);
    const game = await withMusic('<memory-grid music="carol"></memory-grid>', audio);
    const mute = () => activate(part(game, 'mute'));
    for (const step of [
      mute,
      mute,
      () => game.pause(),
      () => game.resume(),
      () => game.reset(),
      () => game.start(),
      () => game.remove(),
    ]) {
      await tick(1000);
      await step();
      await rendered();
    }
    const samples = await audio.render();
    const heard = [0, 1, 2, 3, 4, 5, 6, 7].map((second) =>
      Number(peak(between(samples, second + 0.5, second + 0.95)) > 0),
    );
    expect(heard).to.eql([1, 0, 1, 0, 1, 0, 1, 0]);
  });

  it("streams a background URL, fetching nothing before the start, and plays only one game's at a time", async () => {
    const play = sinon.stub(HTMLMediaElement.prototype, 'play').resolves();
    const pause = sinon.stub(HTMLMediaElement.prototype, 'pause');
    const decode = sinon.spy(BaseAudioContext.prototype, 'decodeAudioData');
    const music = await hostWav('background', track({ bpm: 100, seconds: 1 }));
    const first = await mount(`<clicky-deck card-count="2" music="${music}"></clicky-deck>`.repeat(2));
    expect(await hits(music)).to.equal(0);
    await activate(part(first, 'card'));
    await until(() => play.callCount === 1);
    await activate(part(first.nextElementSibling, 'card'));
    await until(() => play.callCount === 2);
    const [one, two] = play.thisValues;
    expect([one.loop, pause.thisValues.length, pause.thisValues[0] === one, decode.callCount]).to.eql([
      true,
      1,
      true,
      0,
    ]);
    await activate(parts(first.nextElementSibling, 'card')[1]);
    expect([first.nextElementSibling.phase, pause.lastCall.thisValue === two]).to.eql(['lost', true]);
  });

  it("keeps Simon's steps on the beat that is heard, after loops and a pause", async () => {
    const audio = recordAudio(30);
    silenceEffects(audio);
    const game = await withMusic(
      `<simon-board music="${await blips()}" bpm="100" beat-offset="0.25"></simon-board>`,
      audio,
    );
    for (let level = 1; level <= 4; level++) {
      await passLevel(game);
      game.pause();
      await tick(777);
      game.resume();
      await rendered();
    }
    const steps = await watchSteps(game, 2);
    const heard = onsets(await audio.render());
    expect(steps).to.have.length(5);
    for (const { atMs } of steps)
      expect(Math.min(...heard.map((time) => Math.abs(time * 1000 - (atMs - audio.zero))))).to.be.below(4);
  });

  it('scores taps against the audio as it is heard, allowing for output latency', async () => {
    const audio = recordAudio(10, { outputLatency: 0.18 });
    silenceEffects(audio);
    const game = await withMusic(
      `<reflex-pad mode="beat" rounds="1" music="${await blips()}" bpm="100" beat-offset="0.25"></reflex-pad>`,
      audio,
    );
    const heardMs = onsets(await audio.render()).map((time) => Math.round(time * 1000 + 180));
    for (const atMs of heardMs.slice(4, 12)) {
      expect(offBeatMs(atMs, heardMs[0], 600)).to.be.below(2);
      await tick(audio.zero + atMs - performance.now());
      await tap(game);
    }
    await tickUntil(() => game.phase === 'won');
    expect(Math.abs(replay(game.record).stats.rounds[0].actualMs)).to.be.below(3);
  });
});
