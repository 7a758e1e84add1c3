// Seeds, records and stored keys all depend on these exact numbers. They are fixed for record version 1.

/** Returns a fraction from 0 up to, but not including, 1. */
export type Random = () => number;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Folds a JSON value into two 32-bit words. */
function digest(value: unknown): [number, number] {
  const text = JSON.stringify(value);
  let high = 0x243f6a88;
  let low = text.length;
  for (let index = 0; index < text.length; index++) {
    low = scramble(low + text.charCodeAt(index) + 1);
    high = Math.imul(high, 31) ^ low;
  }
  return [scramble(high), low];
}

/** A short, stable name for a JSON value. Not cryptographic. */
export function fingerprint(value: unknown): string {
  return digest(value)
    .map((word) => word.toString(36))
    .join('-');
}

/** A stream of its own for each purpose, so that no state has to carry a generator. */
export function randomFor(seed: string, ...purpose: (string | number)[]): Random {
  const [key, start] = digest([seed, ...purpose]);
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
