import { titleOf, type Game } from '../game.js';
import type { Activity } from '../kinds.js';
import type { Stage } from '../stage.js';
import { chooserFor, wayBack } from './chooser.js';
import { choiceOf, playedAs } from './offer.js';
import { CHOOSER_TEXTS, chooserLanguage } from './texts.js';

/** Puts a game on a stage: the choice of its activities, or the one that has been chosen. */
export class Activities {
  readonly #stage: Stage;
  readonly #onChoice?: (activity?: Activity) => void;
  #game?: Game;
  #chosen?: Activity;

  /** `onChoice` hears what the player does: it gets no activity when they go back. */
  constructor(stage: Stage, onChoice?: (activity?: Activity) => void) {
    this.#stage = stage;
    this.#onChoice = onChoice;
  }

  /** `chosen` may be anything: what the game does not offer leads to the choice. */
  show(game: Game, chosen: unknown = this.#chosen): HTMLElement {
    const choice = choiceOf(game);
    const activity = choice.find((each) => each === chosen);
    [this.#game, this.#chosen] = [game, activity];
    if (!choice.length) return this.#stage.show(game);
    if (!activity) {
      const chooser = chooserFor(game, (each) => this.#choose(each));
      this.#stage.cover(game, chooser);
      return chooser;
    }
    const board = this.#stage.show(playedAs(game, activity), [wayBack(game, () => this.#choose())]);
    const [name] = CHOOSER_TEXTS[chooserLanguage(game.lang)][activity];
    document.title = game.title.trim() ? `${name} – ${titleOf(game)}` : name;
    return board;
  }

  /** Shows another activity, or the choice, and takes the focus along. */
  async turnTo(chosen: unknown): Promise<void> {
    const left = this.#chosen;
    if (!this.#game || (chosen ?? undefined) === left) return;
    const shown = this.show(this.#game, chosen ?? null);
    if (!this.#chosen) return shown.querySelector<HTMLElement>(`[data-activity="${left}"]`)?.focus();
    await (shown as { updateComplete?: Promise<unknown> }).updateComplete;
    shown.shadowRoot?.querySelector<HTMLElement>('[part~=frame]')?.focus({ preventScroll: true });
  }

  #choose(activity?: Activity): void {
    this.#onChoice?.(activity);
    this.turnTo(activity);
  }
}
