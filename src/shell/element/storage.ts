const VERSION = 1;
export const PREFIX = 'playtag:';

export type Check<Value> = (value: unknown) => value is Value;

/**
 * Values in `localStorage`, kept as `{ version, value }`. Data that is damaged or of another version is never
 * overwritten: the value moves to the same key with a `+` added. When storage is off, blocked or full, values last
 * as long as this object.
 */
export class Store {
  readonly #enabled: () => boolean;
  protected readonly unstored = new Map<string, unknown>();

  constructor(enabled: () => boolean) {
    this.#enabled = enabled;
  }

  read<Value>(name: string, isValid: Check<Value>): Value | undefined {
    if (this.unstored.has(name)) return this.unstored.get(name) as Value;
    return this.attempt(() => locate(name, isValid).value);
  }

  /** `undefined` removes the value. Returns whether storage took the change. */
  write<Value>(name: string, isValid: Check<Value>, value: Value | undefined): boolean {
    const stored = this.attempt(() => {
      const { key } = locate(name, isValid);
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
      return true;
    });
    if (stored) this.unstored.delete(name);
    else this.unstored.set(name, value);
    return Boolean(stored);
  }

  /** Gives nothing if storage is off, blocked or full. */
  attempt<Result>(use: () => Result): Result | undefined {
    try {
      return this.#enabled() ? use() : undefined;
    } catch {
      return undefined;
    }
  }
}

function locate<Value>(name: string, isValid: Check<Value>): { key: string; value?: Value } {
  for (let key = PREFIX + name; ; key += '+') {
    const text = localStorage.getItem(key);
    if (text === null) return { key };
    try {
      const { version, value } = JSON.parse(text);
      if (version === VERSION && isValid(value)) return { key, value };
    } catch {
      // Damaged: try the next key.
    }
  }
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}
