// Which card is which, from one visit to the next. A key is a fingerprint of the side that asks and one of the side that answers.
import { faceKey, fingerprint, sideOf, type CleanCard } from '../../kit/rules.js';

function sidesOf(key: string): string[] {
  return key.split(' ');
}

/** The key of each card, asked forward. The site's origin is left out, so that a file of progress outlasts a move. */
export function keysOf(cards: readonly CleanCard[]): string[] {
  const named = (card: CleanCard, side: number): string =>
    fingerprint(faceKey(sideOf(card, side)).replaceAll(`\n${location.origin}/`, '\n/'));
  return cards.map((card) => `${named(card, 0)} ${named(card, 1)}`);
}

/** The key of the same card, asked the other way. */
export function turned(key: string): string {
  return sidesOf(key).reverse().join(' ');
}

/** By what they show on one side, the keys that alone show it. */
function loneKeys(keys: readonly string[], side: number): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>();
  for (const key of new Set(keys)) found.set(sidesOf(key)[side], found.has(sidesOf(key)[side]) ? undefined : key);
  return found;
}

/**
 * The cards of `deck` that are those of an `earlier` one with one side mended. A side that other cards have too, such as "der",
 * tells only if the card has kept its place. With more such cards than unchanged ones, it is another deck: the same words in another language.
 */
export function mendsOf(deck: readonly string[], earlier: readonly string[]): [from: string, to: string][] {
  const [now, before] = [new Set(deck), new Set(earlier)];
  const unchanged = deck.filter((key) => before.has(key)).length;
  if (!unchanged || unchanged === deck.length) return [];
  const lone = [0, 1].map((side) => [loneKeys(deck, side), loneKeys(earlier, side)]);
  const mends = deck.flatMap((key, place): [string, string][] => {
    if (before.has(key)) return [];
    const candidates = sidesOf(key).flatMap((shown, side) => [
      lone[side][0].get(shown) && lone[side][1].get(shown),
      sidesOf(earlier[place] ?? '')[side] === shown ? earlier[place] : undefined,
    ]);
    const from = candidates.find((each) => each && !now.has(each));
    return from ? [[from, key]] : [];
  });
  return mends.length <= unchanged ? mends : [];
}
