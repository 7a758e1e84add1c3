import { playNotes, type Note, type Voice } from './synth.js';

const MARIMBA: Voice = { wave: 'triangle', gain: 0.2, sustain: 0.3 };

const VOICES: Record<string, Voice | undefined> = {
  dark: { wave: 'sine', gain: 0.18, sustain: 0.3, overtone: 2 },
  retro: { wave: 'square', gain: 0.07, sustain: 0.75 },
  xmas: { wave: 'sine', gain: 0.18, sustain: 0.1, overtone: 2.76 },
};

let unheard: AudioNode | undefined;

/** Plays a game's effect in its theme's voice. */
export function playEffect(context: AudioContext, notes: readonly Note[], theme: string | null): void {
  // A sleeping context would keep every sound, and play them all at once on waking.
  const asleep = context.state !== 'running';
  if (asleep) unheard?.disconnect();
  const output = playNotes(context, notes, VOICES[theme ?? ''] ?? MARIMBA);
  unheard = asleep ? output : undefined;
}
