import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Host } from '../shell/feature.js';
import { renderFace, type DealtFace } from './face.js';
import { gridSizing, smallestCard } from './layout.js';
import type { Media } from './media.js';
import { dealFromCentre } from './motion.js';

/** One position on the board. */
export interface Place {
  /** Absent while the card is face down. */
  face?: DealtFace;
  /** What a screen reader calls it, before its position. */
  name: string;
  /** Parts, and classes, besides `card`. */
  parts?: string;
  spent?: boolean;
}

export interface GridLooks {
  /** What lies behind each face. */
  back?: unknown;
  /** Names a sound on its card even when it can be heard. */
  spellSounds?: boolean;
}

/** Draws cards as a grid of buttons that fits the box. */
export class Grid implements ReactiveController {
  readonly #host: Host;
  readonly #media: Media;
  #count = 0;
  #largestCount = 0;
  #smallestCard = 0;
  #animation?: { durationMs: number; delayMs: number };

  constructor(host: Host, media: Media) {
    this.#host = host;
    this.#media = media;
    host.element.addController(this);
  }

  /** The custom properties that lay out the cards that were rendered last. */
  get sizing(): string {
    const columns = this.#host.settings.values.columns as number | null;
    return gridSizing(this.#count, Math.max(this.#count, this.#largestCount), this.#smallestCard, columns);
  }

  /** Keeps room for every level of a game. */
  makeRoomFor(levels: DealtFace[][]): void {
    this.#largestCount = Math.max(...levels.map(({ length }) => length));
    this.#smallestCard = smallestCard(levels.flat().flatMap((face) => face.text ?? []));
  }

  animateDeal(durationMs: number, delayMs = 0): void {
    this.#animation = { durationMs, delayMs };
  }

  hostUpdated(): void {
    if (this.#animation)
      dealFromCentre(this.#host.element.renderRoot, this.#animation.durationMs, this.#animation.delayMs);
    this.#animation = undefined;
  }

  render(places: Place[], press: (position: number) => void, { back, spellSounds }: GridLooks = {}): TemplateResult {
    const { language, speaker } = this.#host;
    const count = (this.#count = places.length);
    const renderCard = ({ face, name, parts = '', spent }: Place, position: number): TemplateResult =>
      html`<button
        class="card piece ${parts}"
        part="card ${parts}"
        lang=${face?.lang ?? nothing}
        aria-label=${language.text('card', { face: name, position: position + 1, count })}
        aria-disabled=${spent ? 'true' : nothing}
        @click=${() => press(position)}
      >
        <span class="body">
          ${back}<span class="front" part="front"
            >${face && renderFace(face, language, this.#media.pictureOf(face), spellSounds || speaker.muted)}</span
          >
        </span>
      </button>`;
    return html`<div class="grid" part="board">${places.map(renderCard)}</div>`;
  }
}
