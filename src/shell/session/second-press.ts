const PATIENCE_MS = 4000;

/** Holds back a button that would throw something away, until it is pressed again. */
export class SecondPress {
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get awaited(): boolean {
    return this.#timer !== undefined;
  }

  ask(): void {
    this.#timer = setTimeout(() => this.forget(), PATIENCE_MS);
    this.#changed();
  }

  forget(): void {
    if (!this.awaited) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#changed();
  }
}
