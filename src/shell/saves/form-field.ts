import type { ReactiveController, ReactiveElement } from 'lit';
import type { Outcome } from '../../core/rules.js';
import { sharedTexts } from '../../locales/en.js';
import { focusTarget } from '../input/focus.js';
import type { GameSettings } from '../game/game-settings.js';
import type { Language } from '../element/language.js';
import type { Results, SavedGame } from './saved-game.js';

/** A game's part in a `<form>`. */
export class FormField implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #internals: ElementInternals;
  readonly #settings: GameSettings;
  readonly #language: Language;
  readonly #savedGame: SavedGame;
  #results: Results = {};
  /** What the form was last told. A game renders far more often than this changes. */
  #published: unknown[] = [];
  /** The form holds a win from before the page was loaded. */
  holdsEarlierWin = false;

  constructor(
    host: ReactiveElement,
    internals: ElementInternals,
    settings: GameSettings,
    language: Language,
    savedGame: SavedGame,
  ) {
    this.#host = host;
    this.#internals = internals;
    this.#settings = settings;
    this.#language = language;
    this.#savedGame = savedGame;
    host.addController(this);
  }

  get isField(): boolean {
    return Boolean(this.#settings.name) || this.#settings.required;
  }

  remember(outcome: Outcome, last: string): void {
    this.#hold({ last, lastWon: outcome === 'won' ? last : this.#results.lastWon });
  }

  /** Call when the page may be about to go. Another tab may have saved its own results meanwhile. */
  keep(): void {
    if (this.isField && this.#results.last) this.#savedGame.keepResults(this.#results);
  }

  clear(): void {
    this.#hold(undefined);
    this.#host.requestUpdate();
  }

  /** Takes up what this visit saved under the rules in hand, unless a game has been finished since the page was loaded. */
  recall(): void {
    if (this.#results.last || !this.isField) return;
    this.#results = this.#savedGame.readResults() ?? {};
    this.holdsEarlierWin = this.#settings.required && Boolean(this.#results.lastWon);
  }

  hostUpdated(): void {
    this.#publish();
  }

  #hold(results: Results | undefined): void {
    this.#results = results ?? {};
    this.holdsEarlierWin = false;
    if (this.isField) this.#savedGame.keepResults(results);
    this.#publish();
  }

  #publish(): void {
    const { name, required } = this.#settings;
    const { renderRoot } = this.#host;
    const result = required ? this.#results.lastWon : this.#results.last;
    const valueMissing = required && !result;
    // Browsers throw at an empty reminder.
    const reminder = valueMissing ? this.#language.text('required') || sharedTexts.required : undefined;
    const anchor = valueMissing && renderRoot ? focusTarget(renderRoot) : undefined;
    const told = [name, result, reminder, anchor];
    if (told.every((each, index) => each === this.#published[index])) return;
    this.#published = told;

    // FormData carries its own name, so the `name` property works without an attribute.
    const data = new FormData();
    if (name && result) data.set(name, result);
    // jsdom has neither method.
    this.#internals.setFormValue?.(data);
    this.#internals.setValidity?.({ valueMissing }, reminder, anchor);
  }
}
