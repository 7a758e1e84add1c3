// Missed cards as SCORM 1.2 interactions.
import { faceKey, type CleanCard, type Face } from '../decks/model/card.js';
import type { Platform } from './platform.js';
import { labelOf } from './label.js';

/** As many as the standard asks a platform to keep. */
const MOST = 250;
const LONGEST_RESPONSE = 255;

/** For each prompt, by its key, the first wrong answer that was given to it. */
export type Mistakes = Map<string, Face>;

/** An id is printable ASCII with no spaces. A teacher sees it, so it is as like the word as it can be. */
function idOf(face: Face, index: number): string {
  const letters = labelOf(face).normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('×', 'x');
  const slug = letters.replace(/[^a-z\d]+/gi, '_').replace(/^_|_$/g, '');
  return `${slug.slice(0, 60) || 'card'}_${index + 1}`;
}

function responseOf(face: Face | undefined): string {
  return face
    ? labelOf(face)
        .slice(0, LONGEST_RESPONSE)
        .replace(/[\ud800-\udbff]$/, '')
    : '';
}

/** A platform need not keep interactions at all, so a refusal here is no failure. */
export function writeInteractions(platform: Platform, missed: readonly CleanCard[], mistakes: Mistakes): void {
  const first = parseInt(platform.get('cmi.interactions._count'));
  for (const [index, card] of missed.entries()) {
    const at = `cmi.interactions.${first + index}`;
    if (!(first + index < MOST) || !platform.set({ [`${at}.id`]: idOf(card, first + index) })) return;
    const given = responseOf(mistakes.get(faceKey(card)));
    platform.set({
      [`${at}.type`]: 'fill-in',
      [`${at}.correct_responses.0.pattern`]: responseOf(card.match ?? card),
      ...(given && { [`${at}.student_response`]: given }),
      [`${at}.result`]: 'wrong',
    });
  }
}
