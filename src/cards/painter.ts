import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../shell/game/feature.js';
import { renderFace, writingOn, type DealtFace, type FaceRenderer } from './face.js';
import type { Media } from './media.js';
import { measured, type Lettering } from './type.js';

/** One position on the board. */
export interface Place {
  /** Absent while the card is face down. */
  face?: DealtFace;
  /** What a screen reader calls it, before its position. */
  name: string;
  /** Parts, and classes, besides `card`. */
  parts?: string;
  spent?: boolean;
  /** For a card that can be chosen: whether it is. */
  pressed?: boolean;
}

export interface CardLooks {
  /** What lies behind each face, or a function from a position to that. */
  back?: unknown;
  /** Names a sound on its card even when it can be heard. */
  spellSounds?: boolean;
}

/** Draws and measures single cards, wherever a board puts them. */
export class Painter {
  readonly #host: Host;
  readonly #media: Media;

  constructor(host: Host, media: Media) {
    this.#host = host;
    this.#media = media;
  }

  card(
    { face, name, parts = '', spent, pressed }: Place,
    position: number,
    count: number,
    press: (position: number) => void,
    { back, spellSounds }: CardLooks = {},
  ): TemplateResult {
    const { game, language, speaker } = this.#host;
    return html`<button
      class="card piece ${parts}"
      part="card ${parts}"
      lang=${face?.lang ?? nothing}
      translate="no"
      aria-label=${language.text('card', { face: name, position: position + 1, count })}
      aria-disabled=${spent ? 'true' : nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${(event: MouseEvent) => game.taps.isSecond(event) || press(position)}
    >
      <span class="body">
        <span class="sides">
          ${typeof back === 'function' ? back(position) : back}<span class="front" part="front"
            >${face && this.face(face, spellSounds || speaker.muted)}</span
          >
        </span>
      </span>
    </button>`;
  }

  measure(faces: readonly DealtFace[]): Lettering[] {
    const { language, element } = this.#host;
    const writings = faces.flatMap((face) =>
      writingOn(face, language, Boolean(this.#media.pictureOf(face)) || this.#media.awaits(face)),
    );
    return measured(writings, element.renderRoot.querySelector('.frame') as Element);
  }

  face(face: DealtFace, spellSounds: boolean, part?: string): TemplateResult {
    const { language, settings } = this.#host;
    const renderer = settings.values.renderFace as FaceRenderer | null;
    const [picture, awaited] = [this.#media.pictureOf(face), this.#media.awaits(face)];
    return renderFace(face, { language, picture, awaited, spellSounds, renderer, part });
  }
}
