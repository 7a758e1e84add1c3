import { part } from '../core/part.js';
import { fitPhase, fitTempo, onsetCurve, type Fit } from './onsets.js';
import type { Beat } from './beat.js';

const loadDetector = part(() => import('./detector.js'));

const EXCERPT_SECONDS = 60;
const LEAD_SECONDS = 0.05;
const SILENCE = 1e-4;
/** The detector's own low-pass filter. */
const BASS_HERTZ = 240;
const DETECTOR_LIMIT_MS = 8000;
/** One octave, with a margin around 90 and 175. Other tempos come back doubled or halved. */
const TEMPO_RANGE = { minTempo: 88, maxTempo: 176 };
/** Swing and syncopation can lead the detector to a tempo in one of these ratios to the true one. */
const CONFUSIONS = [2 / 3, 3 / 4, 4 / 3, 3 / 2];
const WEAKEST_BEAT = 2.6;

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

/** Seconds to the first sound on any channel. */
function firstSound(track: AudioBuffer): number {
  const channels = Array.from({ length: track.numberOfChannels }, (_, channel) => track.getChannelData(channel));
  const peak = Math.max(...channels.map(peakOf));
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
async function guessTempo(excerpt: AudioBuffer): Promise<number> {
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
    const guessed = guess(excerpt, TEMPO_RANGE);
    // `bpm` is rounded. The exact `tempo` is missing from the detector's types.
    return ((await Promise.race([guessed, givenUp])) as unknown as { tempo: number }).tempo;
  } finally {
    done.abort();
  }
}

function settleTempo(curve: Float32Array, guess: number): Fit {
  const { minTempo, maxTempo } = TEMPO_RANGE;
  const fit = fitTempo(curve, guess);
  const rivals = CONFUSIONS.map((ratio) => fit.bpm * ratio)
    .filter((bpm) => bpm >= minTempo && bpm <= maxTempo)
    .map((bpm) => fitTempo(curve, bpm))
    .filter(({ strength }) => strength > fit.strength * 1.15);
  return rivals.sort((one, other) => other.strength - one.strength)[0] ?? fit;
}

/** Finds what the author did not give. Throws, with the reason, when the track has no beat to find. */
export async function findBeat(track: AudioBuffer, bpm?: number, offsetMs?: number): Promise<Beat> {
  const from = Math.max(0, firstSound(track) - LEAD_SECONDS);
  const bass = (await mixDown(track, from, 1, true)).getChannelData(0);
  // The detector wants peaks near full scale after its low-pass filter, however quiet or thin the track is.
  const excerpt = await mixDown(track, from, 1 / (peakOf(bass) || 1), false);

  const bassCurve = onsetCurve(bass, track.sampleRate);
  const curve = onsetCurve(excerpt.getChannelData(0), track.sampleRate).map(
    (rise, frame) => (rise + bassCurve[frame]) / 2,
  );
  const fit = bpm ? fitPhase(curve, bpm) : settleTempo(curve, await guessTempo(excerpt));
  if (!bpm && fit.strength < WEAKEST_BEAT) throw new Error('it has no steady pulse');

  // A beat on the very first sample can be measured as a hair before it, and so nearly a whole beat on.
  const wraps = 60 / fit.bpm - fit.phase < 0.01;
  return {
    bpm: bpm ?? Math.round(fit.bpm * 1000) / 1000,
    offsetMs: offsetMs ?? Math.round((from + (wraps ? 0 : fit.phase)) * 1000),
  };
}
