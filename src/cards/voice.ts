import type { ReactiveController } from 'lit';
import { part } from '../core/part.js';
import type { Host } from '../shell/game/feature.js';
import type { Speech } from '../sound/speech.js';
import { wordsFor, type DealtFace } from './face.js';
import type { Media } from './media.js';

const loadSpeech = part(() => import('../sound/speech.js'));

/** Makes one card heard at a time: its own sound, or its words. */
export class Voice implements ReactiveController {
  readonly #host: Host;
  readonly #media: Media;
  #speech?: Speech;
  /** The last face that was to be read aloud. The code for that may still be on its way. */
  #unsaid?: DealtFace;
  #player?: HTMLAudioElement;
  #playing?: DealtFace;

  constructor(host: Host, media: Media) {
    this.#host = host;
    this.#media = media;
    host.element.addController(this);
  }

  /** With a `language`, words are read aloud even without `speak`. Resolves to whether it can be heard. */
  async play(face: DealtFace, language = this.#host.settings.values.speak ? face.lang : undefined): Promise<boolean> {
    const { speaker, element } = this.#host;
    const words = wordsFor(face) || face.alt;
    if (!speaker.audible) return false;
    if (face.audio) {
      this.#hush();
      this.#playing = face;
      const player = (this.#player ??= new Audio());
      player.onpause = player.onended = player.onerror = () => element.requestUpdate();
      player.src = this.#media.urlOf(face.audio);
      // One that is cut short by the next has not failed.
      return player.play().then(
        () => true,
        ({ name }: Error) => name === 'AbortError',
      );
    }
    if (!language || !words) return false;
    this.#unsaid = face;
    if (!this.#speech) await this.loadSpeech();
    // A partner's sound is not cut short for a voice that may not exist.
    return this.#unsaid === face && Boolean(this.#speech?.say(words, language));
  }

  isSounding(face: DealtFace): boolean {
    const player = this.#player;
    return face === this.#playing && Boolean(player && !player.paused && !player.ended && !player.error);
  }

  hostUpdated(): void {
    const { speaker, game, settings, element } = this.#host;
    if (speaker.muted || game.phase === 'paused' || !element.isConnected) this.#hush();
    if (settings.values.speak && game.phase !== 'playing') this.loadSpeech();
  }

  hostDisconnected(): void {
    queueMicrotask(() => this.#host.element.isConnected || this.#hush());
  }

  /** Without it the game plays on, as it does with no voice. */
  loadSpeech(): Promise<unknown> {
    return loadSpeech().then(
      ({ Speech }) => (this.#speech ??= new Speech()),
      () => {},
    );
  }

  #hush(): void {
    this.#unsaid = undefined;
    this.#player?.pause();
    this.#speech?.hush();
  }
}
