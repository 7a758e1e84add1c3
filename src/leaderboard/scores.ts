import { fingerprint } from '../core/random.js';
import { isObject, tidy } from '../core/values.js';
import { isNumber, PREFIX, Store } from '../shell/storage.js';

export interface Entry {
  name: string;
  score: number;
  /** When it was saved, in milliseconds since 1970. The earlier of two equal scores ranks higher. */
  savedAt: number;
}

export const LONGEST_NAME = 40;

export function cleanName(name: string): string {
  return [...tidy(name)].slice(0, LONGEST_NAME).join('');
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && typeof value.name === 'string' && isNumber(value.score) && isNumber(value.savedAt);
}

export class ListedStore extends Store {
  /** The names in use that begin with `start`. */
  names(start: string): string[] {
    const stored = (this.attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length).replace(/\++$/, ''));
    return [...new Set([...stored, ...this.unstored.keys()])].filter((name) => name.startsWith(start));
  }
}

/** One board. Each name has a storage key of its own, so two tabs that save at once cannot undo each other. */
export class Scores {
  readonly #store: ListedStore;
  readonly #prefix: string;

  /** `seed` is `null` for a game with no `seed` attribute, whose deals all share a board. */
  constructor(store: ListedStore, game: string, termsKey: string, seed: string | null) {
    this.#store = store;
    this.#prefix = `board:${game}:${fingerprint([termsKey, seed])}:`;
  }

  get ranked(): Entry[] {
    return this.#store
      .names(this.#prefix)
      .flatMap((key) => this.#store.read(key, isEntry) ?? [])
      .sort((one, other) => other.score - one.score || one.savedAt - other.savedAt);
  }

  /** The result is also the key of the text that reports it. */
  add(name: string, score: number): 'saved' | 'keptBest' | 'notStored' {
    const key = this.#keyOf(name);
    const known = this.#store.read(key, isEntry);
    if (known && known.score >= score) return known.score > score ? 'keptBest' : 'saved';
    return this.#store.write(key, isEntry, { name, score, savedAt: Date.now() }) ? 'saved' : 'notStored';
  }

  remove(name: string): void {
    this.#store.write(this.#keyOf(name), isEntry, undefined);
  }

  #keyOf(name: string): string {
    return this.#prefix + fingerprint(name.toLowerCase());
  }
}
