import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  button,
  choose,
  copy,
  downloadPage,
  drop,
  goTo,
  openBuilder,
  pasteCards,
  rowsOf,
  saved,
} from '../support/builder.js';
import { reaches } from '../support/e2e.js';
import { picture, track } from '../support/files.js';
import { openFromDisk } from '../support/site.js';
import { EVEN_SONG, song } from '../support/songs.js';

const DRUMS = track({ bpm: 125, seconds: 20, leadIn: 0.3 });
const BEAT = 60 / 125;
/** How far a hand is off, in seconds. By themselves these taps are at about 127 bpm. */
const DRIFT = [0.03, 0.025, 0.01, 0.01, -0.005, -0.015, -0.02, -0.025];

const beatOf = async (builder) => [
  await builder.getByLabel('Beats a minute').inputValue(),
  await builder.getByLabel('Seconds to the first').inputValue(),
];

async function withTrack() {
  const builder = await openBuilder();
  await builder.getByLabel('Reflex').check();
  await builder.getByLabel('The task').selectOption('beat');
  await goTo(builder, 'Looks');
  await choose(builder, 'Add your own track', { 'drums.wav': DRUMS });
  await builder.getByText(/Found 12(4\.9|5)/).waitFor();
  return builder;
}

/** The track's position is set by the test, and not by a real clock. */
async function tapAt(builder, times) {
  for (const seconds of times) {
    await button(builder, 'Tap the beat').evaluate((tap, value) => {
      Object.defineProperties(document.querySelector('audio'), {
        paused: { value: false },
        currentTime: { value, configurable: true },
      });
      tap.dispatchEvent(Object.defineProperty(new MouseEvent('click'), 'timeStamp', { get: () => performance.now() }));
    }, seconds);
  }
}

const onBeats = (beats) => beats.map((beat, index) => 0.4 + beat * BEAT + DRIFT[index]);

test('eight taps that skip a beat give the tempo, also after a reload, and there is a way back to the detected beat', async () => {
  const builder = await withTrack();
  const detected = await beatOf(builder);
  assert.ok(Math.abs(detected[1] - 0.3) < 0.02);
  for (const beats of [
    [8, 9, 10, 12, 13, 14, 15, 16],
    [8, 9, 10, 11, 12, 13, 14, 15],
  ]) {
    await tapAt(builder, onBeats(beats));
    const [bpm, offset] = await beatOf(builder);
    assert.deepEqual([bpm, Number(offset).toFixed(1)], [detected[0], '0.4']);
    await saved(builder);
    await builder.reload();
  }
  await button(builder, 'Use the detected beat').click();
  assert.deepEqual(await beatOf(builder), detected);
});

test('even taps at 121 bpm give 121, and taps that give way to the detected 125 are told so', async () => {
  const builder = await withTrack();
  for (const count of [4, 8, 16]) {
    await tapAt(
      builder,
      Array.from({ length: count }, (_, beat) => 2 + (beat * 60) / 121),
    );
    assert.equal(Number((await beatOf(builder))[0]).toFixed(1), '121.0');
  }
  await tapAt(builder, onBeats([8, 9, 10, 11, 12, 13, 14, 15]));
  await builder.getByText(/Your taps, at about 127 bpm, fit the track's 12[45]/).waitFor();
});

test('a first beat that is in doubt is left open, also after a reload, until the author taps', async () => {
  const builder = await withTrack();
  await choose(builder, 'Change the track', { 'even.wav': song(EVEN_SONG) });
  await builder.getByText('hard to tell from the off-beat').waitFor();
  await saved(builder);
  await builder.reload();
  await builder.getByText('hard to tell from the off-beat').waitFor();
  assert.equal((await beatOf(builder))[1], '');
  const game = await openFromDisk({ 'game.html': (await downloadPage(builder)).body });
  await reaches(game, 'ready');
  await goTo(builder, 'Looks');
  await tapAt(builder, [2.2, 2.7, 3.2, 3.7]);
  assert.equal(((await beatOf(builder))[1] % 0.5).toFixed(1), '0.2');
});

test('a broken or cut-off sound, a photo or a 34 MB track leaves the track and its tapped beat, and is named in sight', async () => {
  const builder = await withTrack();
  await tapAt(builder, onBeats([8, 10, 12, 14]));
  const tapped = await beatOf(builder);
  assert.equal(Math.round(tapped[0] * 2), 125);
  for (const [name, body, message] of [
    ['broken.mp3', 'ID3 and no more', 'broken.mp3 is damaged'],
    ['cut.wav', DRUMS.subarray(0, 200_000), 'cut.wav is cut off'],
    ['photo.svg', picture('red'), 'photo.svg is damaged, or not a sound'],
    ['long.mp3', Buffer.alloc(34e6), 'long.mp3 has 34 MB, which is more than the limit of 30 MB'],
  ]) {
    const zone = builder.getByText('Change the track');
    await drop(zone, { [name]: body });
    await builder.getByText(message).waitFor();
    assert.ok((await builder.getByText(message).boundingBox()).y - (await zone.boundingBox()).y < 100);
    assert.deepEqual(await beatOf(builder), tapped);
  }
  await tapAt(builder, onBeats([2, 3, 4, 5]));
  assert.equal(Math.round((await beatOf(builder))[0]), 125);
  await choose(builder, 'Change the track', { 'slow.wav': track({ bpm: 100, seconds: 20 }) });
  await builder.getByText(/Found (99\.9|100)/).waitFor();
  await builder.getByText('slow.wav, which lasts 0:20, has replaced drums.wav.').waitFor();
  assert.equal(await builder.locator('.trouble').count(), 0);
  await button(builder, 'Undo').click();
  await builder.getByText('drums.wav').waitFor();
});

test('a song dropped on the Game step is the music, and a sound that is named after a card joins it', async () => {
  const builder = await openBuilder();
  await pasteCards(builder, 'cat,gato\ndog,perro');
  for (const [name, news] of [
    ['song.wav', 'Tap the beat'],
    ['cat.wav', 'Put 1 file on the card'],
  ]) {
    await goTo(builder, 'Game');
    await drop(builder.getByText('Choose a game'), { [name]: DRUMS });
    await builder.getByText(news).waitFor();
  }
  assert.equal(String(await rowsOf(builder)), 'cat🔊,gato,dog,perro');
});

test('a bad card back is named beside its zone until a good one comes', async () => {
  const builder = await openBuilder('Looks');
  await builder.getByText('Your own colours').click();
  await choose(builder, 'Add a card back', { 'back.png': 'no picture' });
  await builder.locator('.zone', { hasText: 'Add a card back' }).getByText('back.png is damaged').waitFor();
  await choose(builder, 'Add a card back', { 'back.svg': picture('red') });
  await builder.getByAltText('Your card back').waitFor();
  assert.equal(await builder.getByText('back.png').count(), 0);
});

test('a beat game has its own track in the file, and in the snippet opened from disk', async () => {
  const builder = await withTrack();
  const kit = { 'playtag.standalone.js': readFileSync('dist/playtag.standalone.js') };
  for (const body of [(await downloadPage(builder)).body, await copy(builder, 'snippet')]) {
    const game = await openFromDisk({ 'blank.html': '<title>Blank</title>', 'game.html': body, ...kit });
    const warnings = [];
    game.on('console', (message) => warnings.push(message.text()));
    await game.goto(game.url().replace('blank', 'game'));
    await reaches(game, 'ready');
    assert.deepEqual(
      [await game.locator('reflex-pad').evaluate(({ beat }) => Math.round(beat.bpm)), warnings],
      [125, []],
    );
  }
  await builder.getByLabel('Put the music inside').uncheck();
  assert.match(await copy(builder, 'snippet'), /needs a web server[^]*music="drums.wav"/);
});
