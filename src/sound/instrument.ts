import { sameContent } from '../core/values.js';
import { GOOD } from './effects.js';
import { SOUND_SETS } from './sound-sets.js';
import { playNotes, type Note } from './synth.js';

let unheard: AudioNode | undefined;

/** Plays a game's effect in the sound set that its tokens name. */
export function playEffect(context: AudioContext, notes: readonly Note[], game: Element): void {
  const frame = game.shadowRoot?.querySelector('.frame');
  const name = frame ? getComputedStyle(frame).getPropertyValue('--_sound').trim() : '';
  const set = Object.hasOwn(SOUND_SETS, name) ? SOUND_SETS[name] : SOUND_SETS.marimba;
  // A sleeping context would keep every sound, and play them all at once on waking.
  const asleep = context.state !== 'running';
  if (asleep) unheard?.disconnect();
  const output = playNotes(context, (sameContent(notes, GOOD) && set.good) || notes, set);
  unheard = asleep ? output : undefined;
}
