import { isNumber, type Store } from '../element/storage.js';

/** The best score for one game, rules and deck. */
export class BestScore {
  value = 0;
  /** Whether the game in hand has beaten an earlier best. */
  beaten = false;
  readonly #store: Store;
  #name = '';
  #toBeat = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Turns to the best for a game that is about to be played. */
  open(game: string, termsKey: string): void {
    this.#name = `best:${game}:${termsKey}`;
    this.value = this.#toBeat = this.#store.read(this.#name, isNumber) ?? 0;
    this.beaten = false;
  }

  /** There is no game, and so no best. */
  close(): void {
    this.value = 0;
  }

  offer(score: number): void {
    if (score <= this.value) return;
    // Another tab may have done better meanwhile.
    this.value = Math.max(score, this.#store.read(this.#name, isNumber) ?? 0);
    this.beaten = this.#toBeat > 0 && this.value === score;
    this.#store.write(this.#name, isNumber, this.value);
  }
}
