import { replay } from '../../lib/rules.js';
import { onsets, recordAudio } from '../support/audio.js';
import { seededNoise, track } from '../support/files.js';
import { activate, expect, fakeClock, host, mount, part, sinon, tick, tickUntil } from '../support/page.js';
import { tap } from '../support/players.js';
import { EVEN_SONG, heldChord, MISLEADING_SONG, song, SONGS, speech } from '../support/songs.js';

async function beatPad(name, bytes, attributes = '') {
  const music = await host(`${name.replaceAll(' ', '-')}.wav`, bytes, { type: 'audio/wav' });
  return mount(`<reflex-pad mode="beat" music="${music}" ${attributes}></reflex-pad>`);
}

const offGridMs = (timeMs, beatMs) => Math.abs(timeMs - Math.round(timeMs / beatMs) * beatMs);

describe('The beat of a song', () => {
  for (const [trait, recipe] of Object.entries(SONGS)) {
    it(`is found with ${trait}`, async () => {
      const { beat, error } = await beatPad(trait, song(recipe));
      expect(error, error?.message).to.equal(null);
      expect(beat.bpm).to.be.closeTo(recipe.bpm, 0.05);
      expect(beat.offsetMs).to.be.closeTo((recipe.firstBeat ?? 0.2) * 1000, 20);
    });
  }

  for (const [what, sound] of Object.entries({ speech, 'a held chord': heldChord })) {
    it(`is not found in ${what}`, async () => {
      expect((await beatPad(what, sound())).error?.code).to.equal('no-beat');
    });
  }
});

describe('A beat that is in doubt', () => {
  const BEAT_MS = 500;
  const from = (first, count, gap = 1) => Array.from({ length: count }, (_, index) => first + index * gap);

  /** Taps at these beats of the count-in's grid, by the real clock, which a skip of the game's clock does not change. */
  async function play(game, beats) {
    fakeClock();
    const audio = recordAudio(16);
    // Leaves only the music in the recording.
    sinon
      .stub(audio.context, 'createOscillator')
      .callsFake(() => Object.assign(new OscillatorNode(audio.context), { connect: (node) => node }));
    await activate(part(game, 'frame'));
    game.start();
    const startMs = performance.now();
    const flashes = new Map();
    for (const beat of beats) {
      const atMs = startMs + 300 + Math.round(beat * BEAT_MS);
      while (performance.now() < atMs && game.phase === 'playing') {
        await tick(Math.min(50, atMs - performance.now()));
        const pulse = part(game, 'pulse');
        if (pulse && !flashes.has(pulse)) flashes.set(pulse, performance.now());
      }
      if (game.phase === 'playing') await tap(game);
    }
    await tickUntil(() => game.phase !== 'playing');
    return { ...replay(game.record), audio, flashes: [...flashes.values()] };
  }

  const evenPad = (attributes = '') => beatPad('even', song(EVEN_SONG), `rounds="3" ${attributes}`);

  for (const [who, beats] of Object.entries({
    'keeps to the count-in': from(4, 24),
    'taps the other beat through the count-in': from(0.5, 27),
    'comes in on the other beat, early': from(3.5, 24),
    'comes in on the other beat, late': from(4.5, 23),
  })) {
    it(`gives full marks to a player who ${who}`, async () => {
      expect((await play(await evenPad(), beats)).score).to.be.closeTo(3000, 50);
    });
  }

  it('follows a player who changes over later, at the cost of one round at most', async () => {
    const { stats } = await play(await evenPad(), [...from(4, 3), ...from(7.5, 20)]);
    for (const { actualMs } of stats.rounds.slice(1)) expect(actualMs).to.be.closeTo(0, 5);
  });

  it('lets a player win who keeps the true beat of a song that was misheard', async () => {
    const game = await beatPad('misleading', song(MISLEADING_SONG), 'rounds="3"');
    const trueBeat = (((200 - game.beat.offsetMs) / BEAT_MS) % 1) + 1;
    const { stats } = await play(game, from(trueBeat, 28));
    expect(stats.rounds.map(({ hit }) => hit)).to.eql([true, true, true]);
  });

  it('comes back after a stray first tap', async () => {
    const { outcome, stats } = await play(await evenPad(), [3.5, ...from(5, 23)]);
    expect([outcome, stats.rounds[0].hit]).to.eql(['won', true]);
  });

  it('moves the pulse and `beat`, with no quick flash and no break in the music', async () => {
    const game = await evenPad();
    const before = game.beat.offsetMs;
    const { audio, flashes } = await play(game, from(4.5, 23));
    expect(offGridMs(game.beat.offsetMs - before, BEAT_MS)).to.be.closeTo(250, 10);
    expect(offGridMs(flashes.at(-1) - flashes[0], BEAT_MS)).to.be.closeTo(250, 50);
    expect(Math.min(...flashes.slice(1).map((atMs, index) => atMs - flashes[index]))).to.be.above(333);
    const kicks = onsets(await audio.render(), 0.06).slice(1, 40);
    expect(kicks).to.have.length(39);
    for (const [index, time] of kicks.entries()) expect(time - kicks[0]).to.be.closeTo(index * 0.25, 0.004);
  });

  const random = seededNoise(3);
  for (const [how, beats] of Object.entries({
    'at double speed': from(3.5, 50, 0.5),
    'on each beat and off-beat in turn': from(3.5, 17, 1.5),
    'a third too fast': from(3.5, 33, 0.75),
    'at random': from(4, 24).map((beat) => beat + random() / 2),
  })) {
    it(`is lost by tapping ${how}`, async () => {
      expect((await play(await evenPad(), beats)).outcome).to.equal('lost');
    });
  }

  for (const [what, pad] of Object.entries({
    'the author gave it': () => evenPad('beat-offset="0.2"'),
    'the music is muted': () => evenPad('muted'),
    'the music leaves no doubt': () => beatPad('plain', track({ bpm: 120, seconds: 20 }), 'rounds="3"'),
  })) {
    it(`stays where it is when ${what}`, async () => {
      expect((await play(await pad(), from(3.5, 24))).outcome).to.equal('lost');
    });
  }
});
