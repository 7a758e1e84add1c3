import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FACE_FIELDS, type Drawing, type Face, type Formatted } from '../decks/model/card.js';
import type { Language } from '../shell/element/language.js';
import { kindOf, type Writing } from './type.js';

/** A face as it is dealt. Faces with no words are called by `number`, which partners share. */
export interface DealtFace extends Face {
  number: number;
  drawing?: Drawing;
  formatted?: Formatted;
}

/** A page's own way of drawing a face. */
export type FaceRenderer = (face: Face) => Node | string | null | undefined;

export interface FaceLooks {
  language: Language;
  /** Its picture's address, once that has loaded. */
  picture?: string;
  /** Its picture is on its way. */
  awaited?: boolean;
  /** Shows what a sound is, for a player who cannot hear it. */
  spellSounds: boolean;
  renderer?: FaceRenderer | null;
  part?: string;
}

/** A value, because the standalone script is ASCII and a minifier cannot escape the text of a template. */
const LOUDSPEAKER = '🔊';

/** A face as its author gave it, for an event. */
export function plainFace(face: Face): Face {
  return Object.fromEntries(FACE_FIELDS.filter((field) => face[field]).map((field) => [field, face[field]]));
}

export function wordsFor({ text, formatted }: DealtFace): string {
  return text ?? formatted?.words ?? '';
}

export function faceName(face: DealtFace, language: Language): string {
  const { audio, image, alt, number, drawing } = face;
  if (drawing) return language.text(drawing.key, {}, { tag: 'shared', texts: { [drawing.key]: drawing.english } });
  const words = [...new Set([wordsFor(face), alt])].filter(Boolean).join(', ');
  return words || language.text(audio && !image ? 'sound' : 'picture', { number });
}

/** The words on a face, or those that take as much room. A picture that is not there shows its name. */
function wordsOn(face: DealtFace, language: Language, hasPicture: boolean, spellSounds: boolean): string {
  const { text = '', image, drawing, formatted } = face;
  const words = formatted?.outline ?? (text || (formatted?.words ?? ''));
  const standsIn = image ? !drawing && !hasPicture && !formatted?.node : !words && spellSounds;
  return standsIn ? faceName(face, language) : words;
}

/** What a face may have to show in words. */
export function writingOn(face: DealtFace, language: Language, hasPicture: boolean): Writing[] {
  const text = wordsOn(face, language, hasPicture, true);
  const captions = hasPicture || Boolean(face.audio);
  return text ? [{ text, captions, extraLines: face.formatted?.extraLines ?? 0 }] : [];
}

function renderContent(face: DealtFace, looks: FaceLooks): TemplateResult {
  const { alt = '', audio, drawing, formatted } = face;
  const { picture, awaited, language, spellSounds } = looks;
  const words = wordsOn(face, language, Boolean(picture), spellSounds);
  const content = formatted?.node ? guard([formatted], () => formatted.node?.cloneNode(true)) : words;
  return html`${drawing && html`<svg class="drawing" viewBox="-12 -12 24 24">${drawing.polygons.map(([points, fill]) => svg`<polygon points=${points} fill=${fill}></polygon>`)}</svg>`}
  ${picture && html`<img src=${picture} alt=${alt} draggable="false" />`}
  ${audio && html`<span class="speaker">${LOUDSPEAKER}</span>`}
  ${
    words
      ? html`<span
          class="words ${kindOf(words)} ${formatted?.node ? 'formatted' : ''} ${awaited ? 'awaited' : ''}"
          dir="auto"
          lang=${face.lang ?? language.pageTag ?? nothing}
          >${content}</span
        >`
      : nothing
  }`;
}

/** The page's error is reported, and the game goes on. */
function drawnBy(renderer: FaceRenderer, face: DealtFace): unknown {
  try {
    const drawn = renderer(plainFace(face));
    return drawn === undefined || drawn === null ? undefined : html`<span class="drawn">${drawn}</span>`;
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

export function renderFace(face: DealtFace, looks: FaceLooks): TemplateResult {
  const { renderer, picture, awaited, spellSounds, part = 'face' } = looks;
  const content = renderer
    ? guard(
        [face, face.lang, face.formatted, renderer, picture, awaited, spellSounds],
        () => drawnBy(renderer, face) ?? renderContent(face, looks),
      )
    : renderContent(face, looks);
  return html`<span class="face" part=${part || nothing} aria-hidden="true">${content}</span>`;
}
