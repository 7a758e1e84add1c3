import { html, nothing, svg, type TemplateResult } from 'lit';
import { FACE_FIELDS, type Drawing, type Face } from '../decks/card.js';
import type { Language } from '../shell/language.js';
import { bulkOf } from './layout.js';

/** A face as it is dealt. Faces with no words are called by `number`, which partners share. */
export interface DealtFace extends Face {
  number: number;
  drawing?: Drawing;
}

/** A value, because the standalone script is ASCII and a minifier cannot escape the text of a template. */
const LOUDSPEAKER = '🔊';

/** A face as its author gave it, for an event. */
export function plainFace(face: Face): Face {
  return Object.fromEntries(FACE_FIELDS.filter((field) => face[field]).map((field) => [field, face[field]]));
}

export function faceName({ text, image, alt, number, drawing }: DealtFace, language: Language): string {
  if (drawing) return language.text(drawing.key, {}, { tag: 'shared', texts: { [drawing.key]: drawing.english } });
  const words = [...new Set([text, alt])].filter(Boolean).join(', ');
  return words || language.text(image ? 'picture' : 'sound', { number });
}

/** `spellSounds` shows what a sound is, for a player who cannot hear it. */
export function renderFace(
  face: DealtFace,
  language: Language,
  picture: string | undefined,
  spellSounds: boolean,
): TemplateResult {
  const { text, image, alt = '', audio, drawing } = face;
  const standsIn = image ? !drawing && !picture : !text && spellSounds;
  const words = standsIn ? faceName(face, language) : text;
  const { whole, longestWord } = bulkOf(words ?? '');
  return html`<span class="face" part="face" aria-hidden="true">
    ${drawing && html`<svg class="drawing" viewBox="-12 -12 24 24">${drawing.paths.map(([outline, fill]) => svg`<path d=${outline} fill=${fill}></path>`)}</svg>`}
    ${picture && html`<img src=${picture} alt=${alt} draggable="false" />`}
    ${audio && html`<span class="speaker">${LOUDSPEAKER}</span>`}
    ${
      words
        ? html`<span
            class="words"
            dir="auto"
            lang=${face.lang ?? language.pageTag ?? nothing}
            .style=${`--_bulk:${Math.sqrt(whole)};--_word:${longestWord}`}
            >${words}</span
          >`
        : nothing
    }
  </span>`;
}
