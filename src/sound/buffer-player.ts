import { beatTimeMs, COUNT_IN_BEATS, FIRST_BEAT_MS, pulseMs, type Beat, type Follower } from './beat.js';
import { range } from '../core/values.js';
import { overrideSilentSwitch, wakeAudio } from './context.js';
import { Player, VOLUME } from './player.js';
import { playNotes, type Note } from './synth.js';

const TAPPING_VOLUME = 0.35;
const LOOKAHEAD = 0.05;
const FADE = 0.03;
const MOST_DRIFT_MS = 25;

/** A loop of whole beats keeps the beat steady for ever, whatever the track's length. */
function loopOf({ duration }: AudioBuffer, beat?: Beat): { start: number; length: number } {
  if (!beat) return { start: 0, length: duration };
  const beatLength = 60 / beat.bpm;
  const offset = beat.offsetMs / 1000;
  // A track that was cut to loop ends a hair short of its last beat, as measured from its first.
  const room = Math.min(duration - offset + FADE, duration + 0.002);
  const length = Math.floor(room / beatLength) * beatLength;
  return length > 0
    ? { start: Math.max(0, Math.min(offset, duration - length)), length }
    : { start: 0, length: duration };
}

/** How many seconds pass between a sample's time on the context and its reaching the ear. */
function outputDelay(context: AudioContext): number {
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp?.() ?? {};
  const measured = context.currentTime - contextTime - (performance.now() - performanceTime) / 1000;
  const stated = (context.outputLatency || 0) + (context.baseLatency || 0);
  // The stamp is finer, but is zero or stale just after the context starts.
  return performanceTime && measured > stated / 2 && measured < stated + 0.5 ? measured : stated;
}

/** Decoded music, kept in step with the game's clock. The game never waits for it. */
export class BufferPlayer extends Player {
  readonly #buffer: AudioBuffer;
  readonly #beat?: Beat;
  readonly #follow?: Follower;
  #context?: AudioContext;
  #playing?: { source: AudioBufferSourceNode; volume: GainNode; countIn?: AudioNode; zeroAt: number };
  #drifted = false;
  #obeySilentSwitch?: () => void;

  constructor(buffer: AudioBuffer, beat?: Beat, follow?: Follower) {
    super();
    this.#buffer = buffer;
    this.#beat = beat;
    this.#follow = follow;
  }

  get isHeard(): boolean {
    return Boolean(this.#playing);
  }

  /** The game's clock is about to skip ahead. The music plays on as it is, and the count-in goes with the clock. */
  clockSkips(skipMs: number): void {
    const playing = this.#playing;
    if (!playing || !this.#context) return;
    playing.zeroAt -= skipMs / 1000;
    playing.countIn?.disconnect();
    playing.countIn = this.#countIn(this.#context, playing.zeroAt);
  }

  protected start(): void {
    if (this.#follow === 'taps') this.#obeySilentSwitch = overrideSilentSwitch();
    this.#context = wakeAudio();
    this.#context?.addEventListener('statechange', this.#restart);
    this.#restart();
  }

  protected stop(): void {
    this.#context?.removeEventListener('statechange', this.#restart);
    this.#fadeOut();
    this.#obeySilentSwitch?.();
  }

  /** The audio clock drifts from the page's, and headphones can change the delay. One odd reading is only jitter. */
  protected override keepTime(): void {
    if (!this.#follow || !this.#context || !this.#playing) return;
    const drifted = Math.abs(this.#zeroAt(this.#context) - this.#playing.zeroAt) * 1000 > MOST_DRIFT_MS;
    if (drifted && this.#drifted) this.#restart();
    else this.#drifted = drifted;
  }

  /** The context's time for game time 0. Taps follow what is heard; a game's own tones take the same way out as the music. */
  #zeroAt(context: AudioContext): number {
    const delay = this.#follow === 'taps' ? outputDelay(context) : 0;
    return context.currentTime - delay - (performance.now() - this.originMs) / 1000;
  }

  readonly #restart = (): void => {
    const context = this.#context;
    this.#fadeOut();
    this.#drifted = false;
    if (context?.state !== 'running') return;

    const zeroAt = this.#zeroAt(context);
    const trackZeroAt = zeroAt + (FIRST_BEAT_MS - (this.#beat?.offsetMs ?? 0)) / 1000;
    const startAt = Math.max(context.currentTime + LOOKAHEAD, trackZeroAt);
    const loop = loopOf(this.#buffer, this.#beat);
    const played = startAt - trackZeroAt;
    const position = played < loop.start ? played : loop.start + ((played - loop.start) % loop.length);

    const source = context.createBufferSource();
    Object.assign(source, {
      buffer: this.#buffer,
      loop: true,
      loopStart: loop.start,
      loopEnd: loop.start + loop.length,
    });
    const volume = context.createGain();
    volume.gain.value = 0;
    volume.gain.setTargetAtTime(this.#follow === 'taps' ? TAPPING_VOLUME : VOLUME, startAt, FADE / 10);
    source.connect(volume).connect(context.destination);
    source.onended = () => volume.disconnect();
    source.start(startAt, position);
    this.#playing = { source, volume, zeroAt, countIn: this.#countIn(context, zeroAt) };
  };

  #countIn(context: AudioContext, zeroAt: number): AudioNode | undefined {
    const beat = this.#beat;
    if (this.#follow !== 'taps' || !beat) return undefined;
    const clicks = range(COUNT_IN_BEATS)
      .map((count): Note => [
        count ? 1175 : 1568,
        zeroAt + beatTimeMs(count, pulseMs(beat)) / 1000 - context.currentTime,
        0.05,
      ])
      .filter(([, at]) => at > 0);
    return clicks.length ? playNotes(context, clicks, { wave: 'triangle', gain: 0.25, sustain: 0.2 }) : undefined;
  }

  #fadeOut(): void {
    if (!this.#playing) return;
    const { source, volume, countIn } = this.#playing;
    const now = source.context.currentTime;
    volume.gain.cancelScheduledValues(now);
    volume.gain.setTargetAtTime(0, now, FADE / 2);
    source.stop(now + FADE * 4);
    countIn?.disconnect();
    this.#playing = undefined;
  }
}
