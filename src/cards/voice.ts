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
  /** The face that was to be read aloud before the code for that had come. */
  #unsaid?: DealtFace;
  #player?: HTMLAudioElement;
  #playing?: DealtFace;

  constructor(host: Host, media: Media) {
    this.#host = host;
    this.#media = media;
    host.element.addController(this);
  }

  play(face: DealtFace): void {
    const { speaker, settings, element } = this.#host;
    const words = wordsFor(face) || face.alt;
    if (!speaker.audible) return;
    if (face.audio) {
      this.#hush();
      this.#playing = face;
      const player = (this.#player ??= new Audio());
      player.onpause = player.onended = player.onerror = () => element.requestUpdate();
      player.src = this.#media.urlOf(face.audio);
      player.play().catch(() => {});
    } else if (settings.values.speak && face.lang && words) {
      // A partner's sound is not cut short for a voice that may not exist.
      if (this.#speech) return this.#speech.say(words, face.lang);
      this.#unsaid = face;
      this.#loadSpeech();
    }
  }

  isSounding(face: DealtFace): boolean {
    const player = this.#player;
    return face === this.#playing && Boolean(player && !player.paused && !player.ended && !player.error);
  }

  hostUpdated(): void {
    const { speaker, game, settings, element } = this.#host;
    if (speaker.muted || game.phase === 'paused' || !element.isConnected) this.#hush();
    if (settings.values.speak && game.phase !== 'playing') this.#loadSpeech();
  }

  hostDisconnected(): void {
    queueMicrotask(() => this.#host.element.isConnected || this.#hush());
  }

  /** Without it the game plays on, as it does with no voice. */
  #loadSpeech(): void {
    loadSpeech().then(
      ({ Speech }) => {
        if (this.#speech) return;
        this.#speech = new Speech();
        if (this.#unsaid) this.play(this.#unsaid);
      },
      () => {},
    );
  }

  #hush(): void {
    this.#unsaid = undefined;
    this.#player?.pause();
    this.#speech?.hush();
  }
}
