import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Drawing, Face } from '../decks/card.js';
import type { Language } from '../shell/language.js';
import { bulkOf } from './layout.js';
import type { Media } from './media.js';

/** A face as it is dealt. Faces with no words are called by `number`, which partners share. */
export interface DealtFace extends Face {
  number: number;
  drawing?: Drawing;
}

export function faceName({ text, image, alt, number, drawing }: DealtFace, language: Language): string {
  if (drawing) return language.text(drawing.key, {}, drawing.english);
  const words = [...new Set([text, alt])].filter(Boolean).join(', ');
  return words || language.text(image ? 'picture' : 'sound', { number });
}

/** `spellSounds` shows what a sound is, for a player who cannot hear it. */
export function renderFace(
  face: DealtFace,
  language: Language,
  media: Media | undefined,
  spellSounds: boolean,
): TemplateResult {
  const { text, image, drawing } = face;
  const [content, pictured] = media?.show(face) ?? [];
  const standsIn = image ? !drawing && !pictured : !text && spellSounds;
  const words = standsIn ? faceName(face, language) : text;
  const { whole, longestWord } = bulkOf(words ?? '');
  return html`<span class="face" part="face" aria-hidden="true">
    ${drawing && html`<svg class="drawing" viewBox="-12 -12 24 24">${drawing.paths.map(([outline, fill]) => svg`<path d=${outline} fill=${fill}></path>`)}</svg>`}${content}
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
