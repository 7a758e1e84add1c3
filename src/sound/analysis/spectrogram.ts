import { powerSpectrum } from './fourier.js';
import { pause } from './pause.js';
import { steps } from './series.js';

/** How loud each band of pitch is over time. The track's own mean level is 1. */
export interface Spectrogram {
  /** Frames a second. */
  rate: number;
  bands: { hertz: number; levels: Float32Array }[];
}

interface Resolution {
  windowSize: number;
  hop: number;
  bandsAnOctave: number;
  hertz: [lowest: number, highest: number];
}

/** Little above 5 kHz tells where the beat is. */
const SAMPLE_RATE = 11_025;
const SHARP_IN_TIME: Resolution = { windowSize: 512, hop: 110, bandsAnOctave: 6, hertz: [40, 5400] };
const SHARP_IN_PITCH: Resolution = { windowSize: 2048, hop: 440, bandsAnOctave: 12, hertz: [55, 2000] };
const SAMPLES_BETWEEN_PAUSES = 2 ** 17;

/** The sound at the lower rate, and at a level of 1. */
async function thinned(samples: Float32Array, sampleRate: number): Promise<Float32Array> {
  const ratio = sampleRate / SAMPLE_RATE;
  const thin = new Float32Array(Math.floor(samples.length / ratio));
  let power = 0;
  for (let index = 0, source = 0; index < thin.length; index++) {
    for (; source < (index + 1) * ratio; source++) thin[index] += samples[source];
    power += thin[index] * thin[index];
    if (index % SAMPLES_BETWEEN_PAUSES === 0) await pause();
  }
  const level = Math.sqrt(power / thin.length) || 1;
  for (let index = 0; index < thin.length; index++) thin[index] /= level;
  return thin;
}

/** The bins at which bands begin. Low bands are one bin wide. */
function bandEdges({ windowSize, bandsAnOctave, hertz: [lowest, highest] }: Resolution): number[] {
  const octaves = steps(Math.log2(lowest), Math.log2(highest), 1 / bandsAnOctave);
  return [...new Set(octaves.map((octave) => Math.round((2 ** octave * windowSize) / SAMPLE_RATE)))];
}

async function spectrogram(samples: Float32Array, resolution: Resolution): Promise<Spectrogram> {
  const { windowSize, hop } = resolution;
  const frames = Math.ceil(samples.length / hop);
  const edges = bandEdges(resolution);
  const bands = edges
    .slice(0, -1)
    .map((bin) => ({ hertz: (bin * SAMPLE_RATE) / windowSize, levels: new Float32Array(frames) }));
  const padded = new Float32Array(samples.length + windowSize);
  padded.set(samples, windowSize / 2);
  // A Hann window, scaled so that a tone's level is its amplitude.
  const taper = new Float32Array(windowSize).map(
    (_, index) => (Math.sin((Math.PI * index) / windowSize) ** 2 * 4) / windowSize,
  );
  const slice = new Float32Array(windowSize);
  const transform = powerSpectrum(windowSize);

  function measure(frame: number): void {
    for (let index = 0; index < windowSize; index++) slice[index] = padded[frame * hop + index] * taper[index];
    const powers = transform(slice);
    for (let band = 0; band < bands.length; band++) {
      let power = 0;
      for (let bin = edges[band]; bin < edges[band + 1]; bin++) power += powers[bin];
      bands[band].levels[frame] = Math.sqrt(power);
    }
  }

  for (let frame = 0; frame < frames; frame++) {
    if ((frame * windowSize) % SAMPLES_BETWEEN_PAUSES === 0) await pause();
    measure(frame);
  }
  return { rate: SAMPLE_RATE / hop, bands };
}

/** Two views of one sound: `hits` shows when a drum is struck, and `notes` which semitones sound. */
export interface Views {
  hits: Spectrogram;
  notes: Spectrogram;
}

export async function viewsOf(samples: Float32Array, sampleRate: number): Promise<Views> {
  const thin = await thinned(samples, sampleRate);
  return { hits: await spectrogram(thin, SHARP_IN_TIME), notes: await spectrogram(thin, SHARP_IN_PITCH) };
}
