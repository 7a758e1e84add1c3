import type { ReactiveController, ReactiveElement } from 'lit';
import type { Outcome } from '../core/rules.js';
import { sharedTexts } from '../locales/en.js';
import { focusTarget } from './focus.js';
import type { GameSettings } from './game-settings.js';
import type { Language } from './language.js';

/** A game's part in a `<form>`. */
export class FormField implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #internals: ElementInternals;
  readonly #settings: GameSettings;
  readonly #language: Language;
  #last?: string;
  #lastWon?: string;

  constructor(host: ReactiveElement, internals: ElementInternals, settings: GameSettings, language: Language) {
    this.#host = host;
    this.#internals = internals;
    this.#settings = settings;
    this.#language = language;
    host.addController(this);
  }

  /** The form has the result at once, because a listener for `game-end` may submit it. */
  remember(outcome: Outcome, detail: object): void {
    this.#last = JSON.stringify(detail);
    if (outcome === 'won') this.#lastWon = this.#last;
    this.#publish();
  }

  clear(): void {
    this.#last = this.#lastWon = undefined;
    this.#publish();
  }

  hostUpdated(): void {
    this.#publish();
  }

  #publish(): void {
    const { name, required } = this.#settings;
    const { renderRoot } = this.#host;
    const result = required ? this.#lastWon : this.#last;
    // FormData carries its own name, so the `name` property works without an attribute.
    const data = new FormData();
    if (name && result) data.set(name, result);
    // Browsers throw at an empty reminder.
    const reminder = this.#language.text('required') || sharedTexts.required;
    // jsdom has neither method.
    this.#internals.setFormValue?.(data);
    this.#internals.setValidity?.(
      { valueMissing: required && !result },
      reminder,
      renderRoot && focusTarget(renderRoot),
    );
  }
}
