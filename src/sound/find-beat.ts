import { part } from '../core/part.js';
import { introBeats } from './analysis/intro.js';
import { onsetsOf } from './analysis/onsets.js';
import { pause } from './analysis/pause.js';
import { fitPhases } from './analysis/phase.js';
import { viewsOf } from './analysis/spectrogram.js';
import { fitTempo, TEMPO_RANGE } from './analysis/tempo.js';
import type { Beat } from './beat.js';

export interface FoundBeat extends Beat {
  /** Where else the first beat may be, if the music leaves that in doubt. */
  otherOffsetsMs: number[];
}

const loadDetector = part(() => import('./detector.js'));

const EXCERPT_SECONDS = 90;
const LEAD_SECONDS = 0.05;
const SILENCE = 1e-4;
/** The detector's own low-pass filter. */
const BASS_HERTZ = 240;
const DETECTOR_LIMIT_MS = 8000;
/** A beat on the very first sample can be measured as this much before it, and so nearly a whole beat on. */
const HAIR_SECONDS = 0.02;
const SAMPLES_BETWEEN_PAUSES = 2 ** 20;

async function peakOf(samples: Float32Array): Promise<number> {
  let peak = 0;
  for (let start = 0; start < samples.length; start += SAMPLES_BETWEEN_PAUSES) {
    const end = Math.min(samples.length, start + SAMPLES_BETWEEN_PAUSES);
    for (let index = start; index < end; index++) peak = Math.max(peak, Math.abs(samples[index]));
    await pause();
  }
  return peak;
}

/** Seconds to the first sound on any channel. */
async function firstSound(track: AudioBuffer): Promise<number> {
  const channels = Array.from({ length: track.numberOfChannels }, (_, channel) => track.getChannelData(channel));
  const peak = Math.max(...(await Promise.all(channels.map(peakOf))));
  if (peak < SILENCE) throw new Error('it is silent');
  const starts = channels.map((samples) => samples.findIndex((sample) => Math.abs(sample) > peak / 50));
  return Math.min(...starts.filter((start) => start >= 0)) / track.sampleRate;
}

/** A mono mix of the excerpt. */
function mixDown(track: AudioBuffer, from: number, gain: number, bassOnly: boolean): Promise<AudioBuffer> {
  const seconds = Math.min(EXCERPT_SECONDS, track.duration - from);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * track.sampleRate), track.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer: track });
  const level = source.connect(new GainNode(context, { gain }));
  (bassOnly ? level.connect(new BiquadFilterNode(context, { frequency: BASS_HERTZ })) : level).connect(
    context.destination,
  );
  source.start(0, from);
  return context.startRendering();
}

/** The detector's worker never answers when a Content Security Policy blocks it. */
async function guessTempo(excerpt: AudioBuffer): Promise<number | undefined> {
  const { guess } = await loadDetector();
  const done = new AbortController();
  const givenUp = new Promise<never>((_, reject) => {
    const fail = (): void =>
      reject(new Error('the detector did not answer. It needs "worker-src blob:" in a Content Security Policy'));
    const timer = setTimeout(fail, DETECTOR_LIMIT_MS);
    done.signal.onabort = () => clearTimeout(timer);
    const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): unknown =>
      blockedURI.startsWith('blob') && disposition === 'enforce' && fail();
    document.addEventListener('securitypolicyviolation', onViolation, { signal: done.signal });
  });
  try {
    // It goes by the loudest peaks, and a track with too few of those may still have a pulse.
    const guessed = guess(excerpt, TEMPO_RANGE).catch(() => undefined);
    return (await Promise.race([guessed, givenUp]))?.bpm;
  } finally {
    done.abort();
  }
}

/** Finds what the author did not give. Throws, with the reason, when the track has no beat to find. */
export async function findBeat(track: AudioBuffer, givenBpm?: number, givenOffsetMs?: number): Promise<FoundBeat> {
  const opening = await firstSound(track);
  const from = Math.max(0, opening - LEAD_SECONDS);
  const bass = (await mixDown(track, from, 1, true)).getChannelData(0);
  // The detector wants peaks near full scale after its low-pass filter, however quiet or thin the track is.
  const excerpt = await mixDown(track, from, 1 / ((await peakOf(bass)) || 1), false);

  const [guess, views] = await Promise.all([
    givenBpm ?? guessTempo(excerpt),
    // A copy, because Firefox empties a buffer's arrays when the detector plays it.
    viewsOf(excerpt.getChannelData(0).slice(), excerpt.sampleRate),
  ]);
  const onsets = await onsetsOf(views.hits);
  const bpm = givenBpm ?? (await fitTempo(onsets, guess));
  if (!bpm) throw new Error('it has no steady pulse');
  if (givenOffsetMs !== undefined) return { bpm, offsetMs: givenOffsetMs, otherOffsetsMs: [] };

  const beatSeconds = 60 / bpm;
  const phases = await fitPhases(views, onsets, bpm, opening - from);
  const intro = introBeats(onsets, bpm, phases[0]) * beatSeconds;
  const [offsetMs, ...otherOffsetsMs] = phases.map((phase) => {
    const wraps = !intro && beatSeconds - phase < HAIR_SECONDS;
    return Math.round((from + intro + (wraps ? 0 : phase)) * 1000);
  });
  return { bpm, offsetMs, otherOffsetsMs };
}
