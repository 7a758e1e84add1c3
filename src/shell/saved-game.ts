import { fingerprint } from '../core/random.js';
import type { Run, TimedMove } from '../core/run.js';
import { isObject } from '../core/values.js';
import { isNumber, type Store } from './storage.js';

/** What it takes to continue a game. */
export interface Progress {
  seed: string;
  variant: string;
  moves: TimedMove[];
  clockMs: number;
}

interface Save extends Progress {
  /** A fingerprint of the rules, deck and `seed` attribute that the game was played with. */
  rules: string;
}

function isSave(value: unknown): value is Save {
  return (
    isObject(value) &&
    [value.rules, value.seed, value.variant].every((field) => typeof field === 'string') &&
    isNumber(value.clockMs) &&
    Array.isArray(value.moves) &&
    value.moves.every((move) => Array.isArray(move) && move.length === 2 && move.every(Number.isInteger))
  );
}

const holders = new Map<string, Element>();

/** One element's saved game: its moves, which are played again to restore it. */
export class SavedGame {
  readonly #element: Element;
  readonly #store: Store;
  readonly #enabled: () => boolean;
  #name?: string;
  #suffix = '';
  #rules = '';

  constructor(element: Element, store: Store, enabled: () => boolean) {
    this.#element = element;
    this.#store = store;
    this.#enabled = enabled;
  }

  /** Says what the next game is played under. A save from other rules, another deck or another day is passed over. */
  expect(termsKey: string, fixedSeed: string | null, challenge?: string): void {
    // A friend's game is saved beside the player's own.
    this.#suffix = challenge === undefined ? '' : ':challenge';
    this.#rules = fingerprint([termsKey, fixedSeed]);
  }

  read(): Progress | undefined {
    const save = this.#enabled() ? this.#store.read(this.#claim(), isSave) : undefined;
    return save?.rules === this.#rules ? save : undefined;
  }

  keep(run: Pick<Run, 'record'>, variant: string, clockMs: number): void {
    if (!this.#enabled()) return;
    const { seed, moves } = run.record;
    this.#store.write(this.#claim(), isSave, { rules: this.#rules, seed, variant, moves, clockMs });
  }

  clear(): void {
    if (this.#enabled()) this.#store.write(this.#claim(), isSave, undefined);
  }

  /** Call when the element has left the page. */
  leave(): void {
    if (this.#name && holders.get(this.#name) === this.#element) holders.delete(this.#name);
    this.#name = undefined;
  }

  /** The place in storage: by page, tag and id, then by order among elements that share all three. */
  #claim(): string {
    const { localName, id } = this.#element;
    // A fragment is another page only in apps that route by it.
    const page = location.pathname + location.search + (/^#[/!]/.test(location.hash) ? location.hash : '');
    for (let order = 0; !this.#name; order++) {
      const name = `save:${localName}:${page}:${id}:${order}`;
      if (!holders.get(name)?.isConnected) holders.set((this.#name = name), this.#element);
    }
    return this.#name + this.#suffix;
  }
}
