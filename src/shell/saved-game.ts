import { fingerprint } from '../core/random.js';
import { termsKey, type State, type Terms } from '../core/rules.js';
import type { Run, TimedMove } from '../core/run.js';
import { isObject } from '../core/values.js';
import { isNumber, type Store } from './storage.js';

interface Save {
  /** A fingerprint of the rules, deck and `seed` attribute that the game was played with. */
  rules: string;
  seed: string;
  variant: string;
  moves: TimedMove[];
  clockMs: number;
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
  #name?: string;
  #suffix = '';
  #rules = '';

  constructor(element: Element, store: Store) {
    this.#element = element;
    this.#store = store;
  }

  /** Says what the next game is played under. A save from other rules, another deck or another day is passed over. */
  expect(terms: Terms, fixedSeed: string | null, challenge?: string): void {
    // A friend's game is saved beside the player's own.
    this.#suffix = challenge === undefined ? '' : ':challenge';
    this.#rules = fingerprint([termsKey(terms), fixedSeed]);
  }

  restore<S extends State>(
    begin: (seed: string, variant: string) => Run<S>,
  ): [game: Run<S>, variant: string, clockMs: number] | undefined {
    const save = this.#store.read(this.#claim(), isSave);
    if (save?.rules !== this.#rules) return undefined;
    const game = begin(save.seed, save.variant);
    const legal = save.moves.every(([atMs, move]) => atMs >= game.durationMs && move >= 0 && game.play(move, atMs));
    if (!legal || save.clockMs < game.durationMs) return undefined;
    game.advance(save.clockMs);
    return game.state.outcome ? undefined : [game, save.variant, save.clockMs];
  }

  keep({ record: { seed, moves } }: Pick<Run, 'record'>, variant: string, clockMs: number): void {
    this.#store.write(this.#claim(), isSave, { rules: this.#rules, seed, variant, moves, clockMs });
  }

  clear(): void {
    this.#store.write(this.#claim(), isSave, undefined);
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
