import type { ReactiveController, ReactiveElement } from 'lit';
import { Need } from '../core/need.js';
import { part } from '../core/part.js';
import { PREFIX, type Store } from '../shell/element/storage.js';
import { sharedAudio, withAudio } from './context.js';
import type { Note } from './synth.js';

const loadInstrument = part(() => import('./instrument.js'));

/** An event on the document, so that games from separate files of the kit hear it too. */
const MUTE_PRESSED = 'playtag-mute';

function isBoolean(value: unknown): value is boolean {
  return typeof value === 'boolean';
}

/** One game's sound: whether it may be heard, and its effects. */
export class Speaker implements ReactiveController {
  /** What the author's `muted` asks for, until the player overrules it. */
  #choice?: boolean;
  /** The last choice made with any game's button. */
  #remembered = false;
  #playerActed = false;
  /** The last sound that was asked for before the instrument had come. */
  #waiting?: () => void;
  readonly #instrument = new Need(loadInstrument, () => this.#waiting?.());
  #connection?: AbortController;
  readonly #host: ReactiveElement;
  readonly #store: Store;

  constructor(host: ReactiveElement, store: Store) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
  }

  get muted(): boolean {
    return this.#choice ?? this.#remembered;
  }

  /** Browsers may allow sound before the player acts, but a guest does not make any. */
  get audible(): boolean {
    return !this.muted && (this.#playerActed || (navigator.userActivation?.hasBeenActive ?? false));
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const recall = (): boolean => this.#store.read('muted', isBoolean) ?? this.#remembered;
    this.#remembered = recall();
    document.addEventListener(MUTE_PRESSED, (event) => this.#follow((event as CustomEvent<boolean>).detail), {
      signal,
    });
    // For games in other frames and tabs.
    addEventListener('storage', ({ key }) => key?.startsWith(`${PREFIX}muted`) && this.#follow(recall()), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  choose(muted: boolean | undefined): void {
    this.#choice = muted;
  }

  toggle(): void {
    const muted = !this.muted;
    this.#choice = undefined;
    this.#store.write('muted', isBoolean, muted);
    document.dispatchEvent(new CustomEvent(MUTE_PRESSED, { detail: muted }));
    this.playerActed();
  }

  /** Call in input handlers: iOS lets a context start, or return from a call, only then. */
  playerActed(type = 'click'): void {
    this.#playerActed = true;
    // A context that was made while the finger is down would hold up the click.
    const clickFollows = type.startsWith('pointer') && !sharedAudio().context;
    if (!this.audible) return;
    // It comes while the first context is being made.
    this.#instrument.get();
    if (!clickFollows) withAudio();
  }

  play(notes: readonly Note[]): void {
    const instrument = this.audible && this.#instrument.get();
    this.#waiting = instrument || this.#instrument.obstacle !== 'loading' ? undefined : () => this.play(notes);
    if (instrument) withAudio((context) => instrument.playEffect(context, notes, this.#host));
  }

  retry(): void {
    this.#instrument.retry();
  }

  /** Muting one game mutes them all. Unmuting leaves alone another that its author made silent. */
  #follow(muted: boolean): void {
    this.#remembered = muted;
    this.#choice ||= undefined;
    this.#host.requestUpdate();
  }
}
