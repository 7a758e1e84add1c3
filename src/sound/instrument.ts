import { sameContent } from '../core/values.js';
import { GOOD } from './effects.js';
import { SOUND_SETS, type SoundSet } from './sound-sets.js';
import { playNotes, type Note } from './synth.js';

let unheard: AudioNode | undefined;

/** What each game's `--game-sound` was last found to be, and under which theme. */
const known = new WeakMap<Element, { name: string; theme: string }>();

/** Reading a token in the middle of a press would restyle the board twice, so it is read in the frame after, for the next. */
function soundSetOf(game: Element): SoundSet {
  const box = game.shadowRoot?.querySelector('.box');
  const frame = box?.querySelector('.frame');
  if (!box || !frame) return SOUND_SETS.marimba;
  const read = (): unknown =>
    known.set(game, { name: getComputedStyle(frame).getPropertyValue('--_sound').trim(), theme: box.className });
  if (known.get(game)?.theme === box.className) requestAnimationFrame(read);
  else read();
  const name = known.get(game)?.name ?? '';
  return Object.hasOwn(SOUND_SETS, name) ? SOUND_SETS[name] : SOUND_SETS.marimba;
}

/** Plays a game's effect in the sound set that its tokens name. */
export function playEffect(context: AudioContext, notes: readonly Note[], game: Element): void {
  const set = soundSetOf(game);
  // A sleeping context would keep every sound, and play them all at once on waking.
  const asleep = context.state !== 'running';
  if (asleep) unheard?.disconnect();
  const output = playNotes(context, (sameContent(notes, GOOD) && set.good) || notes, set);
  unheard = asleep ? output : undefined;
}
