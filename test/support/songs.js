// Synthesised songs, each with a trait of real music that can mislead a beat finder.
import { seededNoise, wav } from './files.js';

const RATE = 22_050;
/** A chord for each bar, as the hertz of its root. */
const ROOTS = [220, 174.6, 261.6, 196];

const sine = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);
const triad = (root, time) => (sine(root, time) + sine(root * 1.26, time) + sine(root * 1.5, time)) / 3;
const decay = (rate, time) => Math.exp(-rate * time);

/** Each has a length in seconds, and a sample for a time, the bar's root and a source of noise. */
const INSTRUMENTS = {
  kick: [0.2, (time) => sine(60, time) * decay(22, time)],
  snare: [0.15, (time, _, noise) => (0.7 * noise() + 0.3 * sine(190, time)) * decay(30, time)],
  hat: [0.12, (time, _, noise) => noise() * sine(5000, time) * decay(30, time)],
  bass: [0.2, (time, root) => sine(root / 2, time) * decay(12, time)],
  guitar: [0.12, (time, root) => Math.tanh(4 * triad(root, time)) * decay(20, time)],
  organ: [1.2, (time, root) => triad(root * 2, time) * Math.min(1, time * 30) * decay(1.5, time)],
};

/**
 * A WAV file whose first beat is at `firstBeat` seconds. A part is `[instrument, gain, beats]`, with the beats in a bar of
 * four. `under` is a sound that runs all through, `from` is when the parts come in, and `drive` squashes the mix.
 */
export function song({ bpm, parts, firstBeat = 0.2, seconds = 40, from = 0, under = () => 0, drive = 1 }) {
  const noise = seededNoise();
  const samples = new Float32Array(seconds * RATE).map((_, index) => under(index / RATE, noise));
  for (let bar = -1; firstBeat + (bar * 240) / bpm < seconds; bar++) {
    const root = ROOTS.at(bar % ROOTS.length);
    for (const [instrument, gain, beats] of parts) {
      const [length, sound] = INSTRUMENTS[instrument];
      for (const beat of beats) {
        const start = Math.round((firstBeat + ((bar * 4 + beat) * 60) / bpm) * RATE);
        if (start < from * RATE) continue;
        for (let index = 0; index < length * RATE; index++)
          samples[start + index] += gain * sound(index / RATE, root, noise);
      }
    }
  }
  return wav([samples.map((sample) => Math.tanh(sample * drive) * 0.9)], RATE);
}

const BEATS = [0, 1, 2, 3];
const after = (share) => BEATS.map((beat) => beat + share);
const rock = (gain) => [
  ['kick', gain, [0, 2]],
  ['snare', gain, [1, 3]],
  ['organ', gain / 2, [0]],
];
const hum = (time) => 0.02 * triad(330, time);

export const SONGS = {
  'loud off-beat hi-hats': { bpm: 124, under: hum, parts: [...rock(0.25), ['hat', 0.9, after(0.5)]] },
  'an off-beat guitar': { bpm: 140, under: hum, parts: [...rock(0.3), ['guitar', 0.5, after(0.5)]] },
  'a syncopated bass': {
    bpm: 104,
    parts: [...rock(0.3), ['bass', 0.6, [0.5, 1.5, 1.75, 2.5, 3.5]], ['hat', 0.1, [...BEATS, ...after(0.5)]]],
  },
  'loud swung notes': { bpm: 132, under: hum, parts: [...rock(0.25), ['guitar', 0.3, after(2 / 3)]] },
  'a dense mix': {
    bpm: 170,
    drive: 4,
    under: (time, noise) => 0.5 * triad(82, time) + 0.3 * triad(247, time) + 0.03 * noise(),
    parts: rock(0.25),
  },
  'a minute of intro': {
    bpm: 112,
    seconds: 100,
    firstBeat: 64.2,
    from: 64,
    under: (time) => 0.2 * triad(110, time) * (1.2 + sine(0.13, time)),
    parts: [...rock(0.5), ['hat', 0.2, after(0.5)]],
  },
};

/** Its bass is so loud that it is taken for the beat, which is at 0.2 s. */
export const MISLEADING_SONG = { bpm: 120, seconds: 20, parts: [...rock(0.3), ['bass', 0.7, [0.75, 1.5, 2.75, 3.5]]] };

/** Nothing tells its beats, from 0.2 s, from its off-beats. */
export const EVEN_SONG = { bpm: 120, seconds: 20, under: hum, parts: [['kick', 0.5, [...BEATS, ...after(0.5)]]] };

/** Syllables of uneven length and pitch, in phrases. */
export function speech(seconds = 30) {
  const noise = seededNoise(7);
  const samples = new Float32Array(seconds * RATE);
  for (let at = 0.1; at < seconds;) {
    const length = 0.2 + 0.1 * noise();
    const pitch = 130 + 30 * noise();
    for (let index = 0; index < length * RATE; index++) {
      const time = index / RATE;
      const voice = Math.tanh(3 * sine(pitch, time)) + noise() * decay(60, time);
      samples[Math.round(at * RATE) + index] = 0.4 * voice * Math.sin((Math.PI * time) / length) ** 0.5;
    }
    at += length + (noise() > 0.7 ? 0.45 : 0.02);
  }
  return wav([samples], RATE);
}

export const heldChord = () => wav([new Float32Array(30 * RATE).map((_, index) => triad(220, index / RATE))], RATE);
