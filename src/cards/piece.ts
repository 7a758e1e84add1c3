// A card that is one of many on a board.
import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../shell/game/feature.js';
import type { DealtFace } from './face.js';
import type { Painter } from './painter.js';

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

export function renderPiece(
  { game, language, speaker }: Host,
  painter: Painter,
  { face, name, parts = '', spent, pressed }: Place,
  position: number,
  count: number,
  press: (position: number) => void,
  { back, spellSounds }: CardLooks = {},
): TemplateResult {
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
          >${face && painter.face(face, spellSounds || speaker.muted)}</span
        >
      </span>
    </span>
  </button>`;
}
