import { sharedAudio } from './context.js';

/** Under the effects. */
export const VOLUME = 0.14;

/** Plays while its game wants it to, unless another game's music has started since. */
export abstract class Player {
  /** The `performance.now()` of game time 0. */
  protected originMs = 0;
  #wanted = false;
  readonly #yield = (): void => this.stop();

  cue(playing: boolean, timeMs: number): void {
    const shared = sharedAudio();
    const begins = playing && !this.#wanted;
    this.#wanted = playing;
    this.originMs = performance.now() - timeMs;
    if (begins || (playing && !shared.yieldMusic)) {
      shared.yieldMusic?.();
      shared.yieldMusic = this.#yield;
      this.start();
    } else if (shared.yieldMusic === this.#yield) {
      if (playing) return this.keepTime?.();
      shared.yieldMusic = undefined;
      this.stop();
    }
  }

  protected abstract start(): void;
  protected abstract stop(): void;
  protected keepTime?(): void;
}
