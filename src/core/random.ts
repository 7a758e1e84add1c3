// Seeds, records and stored keys all depend on these exact numbers. They are fixed for record version 1.

/** Returns a fraction from 0 up to, but not including, 1. */
export type Random = () => number;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

type Digest = readonly [high: number, low: number];

function fold(text: string, [high, low]: Digest): Digest {
  for (let index = 0; index < text.length; index++) {
    low = scramble(low + text.charCodeAt(index) + 1);
    high = Math.imul(high, 31) ^ low;
  }
  return [high, low];
}

/** Folds the start of a text that is `length` long in all. */
function foldStart(start: string, length: number): Digest {
  return fold(start, [0x243f6a88, length]);
}

/** A short, stable name for a JSON value. Not cryptographic. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  const [high, low] = foldStart(text, text.length);
  return `${scramble(high).toString(36)}-${low.toString(36)}`;
}

/** A game asks for thousands of streams from one seed, which may be long. It is folded once for each length of purpose. */
let latest: { seed: string; folded: Digest[] } | undefined;

/** Folds `[seed, ...purpose]` as JSON. */
function foldSeed(seed: string, purpose: (string | number)[]): Digest {
  if (latest?.seed !== seed) latest = { seed, folded: [] };
  const rest = JSON.stringify(['', ...purpose]).slice('[""'.length);
  if (!latest.folded[rest.length]) {
    const start = `[${JSON.stringify(seed)}`;
    latest.folded[rest.length] = foldStart(start, start.length + rest.length);
  }
  return fold(rest, latest.folded[rest.length]);
}

/** A stream of its own for each purpose, so that no state has to carry a generator. */
export function randomFor(seed: string, ...purpose: (string | number)[]): Random {
  const [high, start] = foldSeed(seed, purpose);
  const key = scramble(high);
  let count = 0;
  return () => scramble(scramble(start + Math.imul(++count, 0x9e3779b9)) ^ key) / 2 ** 32;
}

export function between(random: Random, lowest: number, highest: number): number {
  return lowest + Math.floor(random() * (highest - lowest + 1));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
