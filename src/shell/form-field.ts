import type { Outcome } from '../core/rules.js';

/** A game's part in a `<form>`. */
export class FormField {
  readonly #internals: ElementInternals;
  #last?: string;
  #lastWon?: string;

  constructor(internals: ElementInternals) {
    this.#internals = internals;
  }

  remember(outcome: Outcome, detail: object): void {
    this.#last = JSON.stringify(detail);
    if (outcome === 'won') this.#lastWon = this.#last;
  }

  clear(): void {
    this.#last = this.#lastWon = undefined;
  }

  publish(name: string | null, required: boolean, reminder: string, anchor?: HTMLElement): void {
    const result = required ? this.#lastWon : this.#last;
    // FormData carries its own name, so the `name` property works without an attribute.
    const data = new FormData();
    if (name && result) data.set(name, result);
    // jsdom has neither method.
    this.#internals.setFormValue?.(data);
    this.#internals.setValidity?.({ valueMissing: required && !result }, reminder, anchor);
  }
}
