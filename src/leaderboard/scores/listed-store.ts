import { PREFIX, Store, type Check } from '../../shell/element/storage.js';

export class ListedStore extends Store {
  /** The names that begin with `start`. */
  names(start: string): string[] {
    const stored = (this.attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length).replace(/\++$/, ''));
    return [...new Set([...stored, ...this.unstored.keys()])].filter((name) => name.startsWith(start));
  }

  /** The values of those names. */
  list<Value>(start: string, isValid: Check<Value>): Value[] {
    return this.names(start).flatMap((name) => this.read(name, isValid) ?? []);
  }

  /** Whether a value will outlast the page. */
  isStored(name: string): boolean {
    return !this.unstored.has(name);
  }
}
