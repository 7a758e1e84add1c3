/** An element's `:state()` names, where the browser has them. */
export class CustomStates {
  readonly #states?: CustomStateSet;
  #names: string[] = [];

  constructor(internals: ElementInternals) {
    // Before it had `:state()`, Chrome had the set, and threw at a name without dashes.
    if (globalThis.CSS?.supports?.('selector(:state(ready))')) this.#states = internals.states;
  }

  set(names: string[]): void {
    for (const name of this.#names) if (!names.includes(name)) this.#states?.delete(name);
    for (const name of names) this.#states?.add(name);
    this.#names = names;
  }
}
