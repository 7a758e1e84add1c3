/** A pitch in hertz, when it starts and how long it lasts in seconds, and its loudness from 0 to 1. */
export type Note = readonly [hertz: number, at: number, length: number, loudness?: number];

export interface Voice {
  wave: OscillatorType;
  gain: number;
  /** The share of a note that is held before it fades. */
  sustain: number;
  /** A quieter second tone, as a multiple of the pitch. */
  overtone?: number;
}

const ATTACK = 0.006;
const OVERTONE_GAIN = 0.3;

/** Plays notes from now. Each fades in from silence and out to it, so none clicks. Returns their common output. */
export function playNotes(context: BaseAudioContext, notes: readonly Note[], voice: Voice): AudioNode {
  const output = context.createGain();
  output.gain.value = voice.gain;
  output.connect(context.destination);
  const now = context.currentTime;
  let sounding = 0;

  function tone(hertz: number, start: number, length: number, peak: number): void {
    const oscillator = context.createOscillator();
    oscillator.type = voice.wave;
    oscillator.frequency.value = hertz;
    const envelope = context.createGain();
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK);
    envelope.gain.setValueAtTime(peak, start + ATTACK + length * voice.sustain);
    envelope.gain.exponentialRampToValueAtTime(peak / 50, start + ATTACK + length);
    envelope.gain.linearRampToValueAtTime(0, start + 2 * ATTACK + length);
    oscillator.connect(envelope).connect(output);
    oscillator.onended = () => --sounding || output.disconnect();
    oscillator.start(start);
    oscillator.stop(start + 2 * ATTACK + length);
    sounding++;
  }

  for (const [hertz, at, length, loudness = 1] of notes) {
    tone(hertz, now + at, length, loudness);
    if (voice.overtone) tone(hertz * voice.overtone, now + at, length / 2, loudness * OVERTONE_GAIN);
  }
  return output;
}
