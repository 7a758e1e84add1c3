import type { TemplateResult } from 'lit';
import type { Host } from '../shell/game/feature.js';
import { renderFace, writingOn, type DealtFace, type FaceRenderer } from './face.js';
import type { Media } from './media.js';
import { measured, type Lettering } from './type.js';

/** Draws and measures faces, wherever a board puts them. */
export class Painter {
  readonly #host: Host;
  readonly #media: Media;

  constructor(host: Host, media: Media) {
    this.#host = host;
    this.#media = media;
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
