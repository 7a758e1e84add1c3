import { INSTRUMENTS, type Instrument, type InstrumentName } from './instruments.js';

/** A line for each instrument, of equal length. A step is a note (`F#4`), `-` to hold it, or `.` to rest. */
export type Section = Partial<Record<InstrumentName, string>>;

export interface Tune {
  bpm: number;
  stepsPerBeat: number;
  sections: Section[];
}

const SAMPLE_RATE = 24_000;
const EDGE_SECONDS = 0.004;
const PEAK = 0.9;

/** Games that play the same tune share its samples. */
const rendered = new WeakMap<Tune, { bpm: number; buffer: AudioBuffer }>();

function stepsOf(line: string): string[] {
  return line.split(/[\s|]+/).filter(Boolean);
}

function hertzOf(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + (note[1] === '#' ? 1 : 0) + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitone - 57) / 12);
}

function renderNote({ gain, ring, sample }: Instrument, hertz: number, written: number): Float32Array {
  const length = written + ring;
  return new Float32Array(Math.floor(length * SAMPLE_RATE)).map((_, index) => {
    const time = index / SAMPLE_RATE;
    return gain * sample(time, hertz) * Math.min(1, time / EDGE_SECONDS, (length - time) / (EDGE_SECONDS * 8));
  });
}

/** One seamless loop. Each distinct note is synthesised once, and then only added in. */
export function renderTune(tune: Tune, bpm: number): AudioBuffer {
  const known = rendered.get(tune);
  if (known?.bpm === bpm) return known.buffer;

  const stepSeconds = 60 / bpm / tune.stepsPerBeat;
  const lengths = tune.sections.map((section) => stepsOf(Object.values(section)[0]).length);
  const mix = new Float32Array(Math.round(lengths.reduce((sum, steps) => sum + steps) * stepSeconds * SAMPLE_RATE));
  const notes = new Map<string, Float32Array>();
  let firstStep = 0;

  tune.sections.forEach((section, sectionIndex) => {
    for (const [name, line] of Object.entries(section)) {
      stepsOf(line).forEach((note, step, steps) => {
        if (note === '-' || note === '.') return;
        let held = 1;
        while (steps[step + held] === '-') held++;
        const key = `${name} ${note} ${held}`;
        const samples =
          notes.get(key) ?? renderNote(INSTRUMENTS[name as InstrumentName], hertzOf(note), held * stepSeconds);
        notes.set(key, samples);
        const start = Math.round((firstStep + step) * stepSeconds * SAMPLE_RATE);
        // The last notes ring on into the start of the loop.
        for (let index = 0; index < samples.length; index++) mix[(start + index) % mix.length] += samples[index];
      });
    }
    firstStep += lengths[sectionIndex];
  });

  let peak = 0;
  for (let index = 0; index < mix.length; index++) peak = Math.max(peak, Math.abs(mix[index]));
  for (let index = 0; index < mix.length; index++) mix[index] *= PEAK / peak;
  const buffer = new AudioBuffer({ length: mix.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(mix, 0);
  rendered.set(tune, { bpm, buffer });
  return buffer;
}
