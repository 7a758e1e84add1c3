import { element } from './elements.js';

/** A game that fills the window hides its leaderboard, so this button on the end screen leads there. */
export class Signpost {
  readonly button = element('button', { class: 'signpost', slot: 'won' });
  readonly #main: HTMLElement;

  constructor(main: HTMLElement) {
    this.#main = main;
    main.addEventListener('game-end', (event) => {
      this.button.slot = (event as CustomEvent<{ outcome: string }>).detail.outcome;
      // The leaderboard has these words in the player's language. A game that is not ranked has none, and then this is not shown.
      this.button.textContent = this.#part('title')?.textContent.trim() ?? '';
    });
    this.button.addEventListener('click', () => {
      this.#part('frame')?.scrollIntoView();
      this.#part('name')?.focus();
    });
  }

  #part(name: string): HTMLElement | null | undefined {
    return this.#main.querySelector('game-leaderboard')?.shadowRoot?.querySelector(`[part~=${name}]`);
  }
}
