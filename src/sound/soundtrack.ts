import type { Beat } from '../core/beat.js';
import { warn } from '../shell/warn.js';
import { canonicalSource, openMusic, type Music, type MusicRequest } from './music.js';

/** One game's music, as its attributes change. */
export class Soundtrack {
  /** Whether the beat is still being worked out. */
  finding = false;
  readonly #element: Element;
  readonly #changed: () => void;
  #key?: string;
  #music: Music = {};

  constructor(element: Element, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  get beat(): Beat | undefined {
    return this.#music.beat;
  }

  /** Why there is no beat, for a game that cannot go on without one. */
  get problem(): string {
    return `${this.#music.problem} Set bpm to play this in beat mode.`;
  }

  cue(playing: boolean, timeMs: number): void {
    this.#music.player?.cue(playing, timeMs);
  }

  use(request: MusicRequest | undefined): void {
    const key = JSON.stringify(request && { ...request, source: canonicalSource(request.source) });
    if (key === this.#key) return;
    this.#key = key;
    this.cue(false, 0);
    const placeholder = (this.#music = {});
    this.finding = Boolean(request?.follow);
    if (!request) return;

    const complain = (message: string): void => warn(this.#element, message);
    openMusic(request, complain)
      .catch((error: Error): Music => ({ problem: `Could not load the music: ${error.message}.` }))
      .then((music) => {
        if (this.#music !== placeholder) return;
        if (music.problem) complain(music.problem);
        this.#music = music;
        this.finding = false;
        this.#changed();
      });
  }
}
