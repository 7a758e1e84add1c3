import { fingerprint } from '../core/random.js';
import type { CleanCard } from './card.js';

/** What a record calls its deck. The site's origin is left out, so that a site keeps its records when it moves. */
export function deckFingerprint(cards: readonly CleanCard[], origin: string): string {
  return fingerprint(JSON.stringify(cards).replaceAll(`"${origin}/`, '"/'));
}
