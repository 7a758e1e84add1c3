import type { Store } from '../shell/storage.js';
import { wakeAudio } from './context.js';
import { voiceOf } from './effects.js';
import { playNotes, type Note } from './synth.js';

function isBoolean(value: unknown): value is boolean {
  return typeof value === 'boolean';
}

/** One game's sound: whether it may be heard, and its effects. */
export class Speaker {
  /** Set by the `muted` attribute, or by the button. */
  #choice?: boolean;
  #remembered = false;
  #playerActed = false;
  #unheard?: AudioNode;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get muted(): boolean {
    return this.#choice ?? this.#remembered;
  }

  /** Browsers may allow sound before the player acts, but a guest does not make any. */
  get audible(): boolean {
    return !this.muted && (this.#playerActed || (navigator.userActivation?.hasBeenActive ?? false));
  }

  recall(): void {
    this.#remembered = this.#store.read('muted', isBoolean) ?? false;
  }

  choose(muted: boolean | undefined): void {
    this.#choice = muted;
  }

  toggle(): void {
    this.#choice = !this.muted;
    this.#store.write('muted', isBoolean, this.#choice);
    this.playerActed();
  }

  /** Call in input handlers: iOS lets a context start, or return from a call, only there. */
  playerActed(): void {
    this.#playerActed = true;
    if (this.audible) wakeAudio();
  }

  play(notes: readonly Note[], theme: string | null): void {
    const context = this.audible && wakeAudio();
    if (!context) return;
    // A sleeping context would keep every sound, and play them all at once on waking.
    const asleep = context.state !== 'running';
    if (asleep) this.#unheard?.disconnect();
    const output = playNotes(context, notes, voiceOf(theme));
    this.#unheard = asleep ? output : undefined;
  }
}
