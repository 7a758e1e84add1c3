import { fingerprint } from '../../core/random.js';
import type { CleanCard, Face } from './card.js';

/** Where a face has `text`, its `html` is only how that looks: setting a word in bold keeps a deck's scores. */
function withoutLooks(this: Face, key: string, value: unknown): unknown {
  return key === 'html' && this.text ? undefined : value;
}

/** What a record calls its deck. The site's origin is left out, so that a site keeps its records when it moves. */
export function deckFingerprint(cards: readonly CleanCard[], origin: string): string {
  return fingerprint(JSON.stringify(cards, withoutLooks).replaceAll(`"${origin}/`, '"/'));
}
