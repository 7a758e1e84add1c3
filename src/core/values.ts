export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function asList<Item>(value: Item | Item[]): Item[] {
  return Array.isArray(value) ? value : [value];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A copy as JSON would give it, for handing to the page. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function sameContent(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Text in one Unicode form and with single spaces, so that what looks the same compares the same. */
export function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

export function toMs(seconds: number): number {
  return Math.round(seconds * 1000);
}

/** A promise for whichever of these are promises, or nothing if there is nothing to wait for. */
export function allOf(waits: readonly (Promise<unknown> | undefined)[]): Promise<unknown> | undefined {
  return waits.some(Boolean) ? Promise.all(waits) : undefined;
}
