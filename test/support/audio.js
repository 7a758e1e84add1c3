import { sharedAudio, sinon } from './page.js';

const RATE = 24_000;

/**
 * Gives the kit an offline context whose time follows the fake clock, so that all it plays can be rendered.
 * With `fresh`, the kit has still to make it.
 */
export function recordAudio(seconds, { outputLatency = 0, fresh = false } = {}) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const zero = performance.now();
  const recorder = { state: 'running', created: 0, context, zero, resume: sinon.stub().returns(new Promise(() => {})) };
  Object.defineProperties(context, {
    currentTime: { get: () => (performance.now() - zero) / 1000 },
    state: { get: () => recorder.state },
    resume: { value: recorder.resume },
    // Rendering changes the real state, which the kit must not take for an interruption.
    addEventListener: { value() {} },
    outputLatency: { value: outputLatency },
  });
  useAudio(function () {
    recorder.created++;
    return context;
  });
  if (!fresh) sharedAudio().context = new AudioContext();
  recorder.render = async () => (await context.startRendering()).getChannelData(0);
  return recorder;
}

export function useAudio(constructor) {
  sharedAudio().context = undefined;
  sinon.stub(window, 'AudioContext').value(constructor);
}

afterEach(() => void (sharedAudio().context = undefined));

export const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export function pitch(samples) {
  const rises = [...samples.keys()].filter((index) => samples[index - 1] <= 0 && samples[index] > 0);
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

/** The times at which sound begins after at least 30 ms of near silence. */
export function onsets(samples, threshold = 0.01) {
  const times = [];
  let last = -RATE;
  samples.forEach((sample, index) => {
    if (Math.abs(sample) < threshold) return;
    if (index - last > RATE * 0.03) times.push(index / RATE);
    last = index;
  });
  return times;
}
