import { FIRST_BEAT_MS } from './beat.js';
import { Player, VOLUME } from './player.js';

/** Background music from a URL, which the browser streams. */
export class StreamPlayer extends Player {
  readonly #url: string;
  readonly #complain: (message: string) => void;
  #audio?: HTMLAudioElement;
  #refused = false;

  constructor(url: string, complain: (message: string) => void) {
    super();
    this.#url = url;
    this.#complain = complain;
  }

  protected start(): void {
    const audio = (this.#audio ??= new Audio(this.#url));
    audio.onerror = () => {
      // An element that has failed never asks again, so the next start makes another.
      this.#audio = undefined;
      this.#complain(`Could not play music="${this.#url.slice(0, 200)}". The game goes on without it.`);
    };
    audio.loop = true;
    audio.volume = VOLUME;
    const isNewGame = performance.now() - this.originMs < FIRST_BEAT_MS;
    if (isNewGame) audio.currentTime = 0;
    this.#refused = false;
    audio.play()?.catch(({ name }: Error) => (this.#refused = name === 'NotAllowedError'));
  }

  /** A touch allows sound only once it is lifted, which can be long after it started the game. */
  protected override keepTime(): void {
    if (this.#refused) this.start();
  }

  protected stop(): void {
    this.#audio?.pause();
  }
}
