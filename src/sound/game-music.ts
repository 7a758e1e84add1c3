import { part } from '../core/part.js';
import { sameContent } from '../core/values.js';
import { warner } from '../shell/element/warn.js';
import type { Beat, Follower } from './beat.js';
import type { Music, MusicRequest } from './music.js';
import { canonicalSource } from './tunes/names.js';

const loadMusic = part(() => import('./music.js'));

interface MusicSettings {
  readonly music: string | null;
  readonly bpm: number | null;
  readonly beatOffset: number | null;
}

/** One game's music, as its attributes change. The code that plays it loads on demand. */
export class GameMusic {
  /** Set by a game that follows the beat: what has to fall on it just now, and the music to use if there is none. */
  following?: () => { follow: Follower; fallback?: string } | undefined;
  /** Whether the game is waiting for the beat. */
  finding = false;
  opened: Music = {};
  readonly #settings: MusicSettings;
  readonly #changed: () => void;
  readonly #warn: (message: string | undefined) => void;
  #request?: MusicRequest;

  constructor(element: Element, settings: MusicSettings, changed: () => void) {
    this.#settings = settings;
    this.#changed = changed;
    this.#warn = warner(element);
  }

  get beat(): Beat | undefined {
    return this.opened.beat;
  }

  cue(playing: boolean, timeMs: number): void {
    this.opened.player?.cue(playing, timeMs);
  }

  /** Takes up the attributes as they are now. Music itself stands in no game's way. */
  obstacle(): undefined {
    const { music, bpm, beatOffset: offset } = this.#settings;
    const { follow, fallback } = this.following?.() ?? {};
    const source = music ?? fallback;
    const request = source ? { source: canonicalSource(source), ...(follow && { follow, bpm, offset }) } : undefined;
    if (sameContent(request, this.#request)) return;
    this.#take({});
    this.#request = request;
    this.finding = Boolean(request?.follow);
    if (request) this.#open(request);
  }

  /** A game that can go on without the music does not wait for it a second time. */
  retry(): void {
    const request = this.#request;
    if (!request || !this.opened.unreachable) return;
    this.opened.unreachable = false;
    this.finding = request.follow === 'taps' && !this.beat;
    this.#open(request);
    this.#changed();
  }

  #take(music: Music): void {
    this.cue(false, 0);
    this.opened = music;
  }

  async #open(request: MusicRequest): Promise<void> {
    const music = await loadMusic()
      .then(({ openMusic }) => openMusic(request, this.#warn))
      .catch(({ message }: Error): Music => ({ problem: `Could not load the music. ${message}`, unreachable: true }));
    if (request !== this.#request) return;
    this.#warn(music.problem);
    this.#take(music);
    this.finding = false;
    this.#changed();
  }
}
