import { PREFIX, Store, type Check } from '../../shell/element/storage.js';

export class ListedStore extends Store {
  /** The values whose names begin with `start`. */
  list<Value>(start: string, isValid: Check<Value>): Value[] {
    const stored = (this.attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length).replace(/\++$/, ''));
    return [...new Set([...stored, ...this.unstored.keys()])]
      .filter((name) => name.startsWith(start))
      .flatMap((name) => this.read(name, isValid) ?? []);
  }

  /** Whether a value will outlast the page. */
  isStored(name: string): boolean {
    return !this.unstored.has(name);
  }
}
