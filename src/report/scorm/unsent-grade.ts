import { fingerprint } from '../../core/random.js';
import { isNumber, type Store } from '../../shell/element/storage.js';

/** A grade that the platform may not have, kept in the browser for the same pupil's next visit. */
export class UnsentGrade {
  readonly #store: Store;
  readonly #name?: string;

  /** With no `pupil` to tell whose it is, nothing is kept. */
  constructor(store: Store, pupil: string) {
    this.#store = store;
    this.#name = pupil && `unsent-grade:${fingerprint([location.pathname, location.search, pupil])}`;
  }

  read(): number | undefined {
    return this.#name ? this.#store.read(this.#name, isNumber) : undefined;
  }

  write(grade: number | undefined): void {
    if (this.#name) this.#store.write(this.#name, isNumber, grade);
  }
}
