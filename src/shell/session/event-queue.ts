import type { Phase } from '../../core/engine.js';
import type { GameEventMap } from '../game/events.js';

/** A game's events. They wait until it is consistent, and keep their order when a listener calls back into it. */
export class EventQueue {
  /** The event that the page is hearing just now. */
  sending?: Event;
  readonly #element: Element;
  readonly #waiting: Event[] = [];

  constructor(element: Element) {
    this.#element = element;
  }

  add(type: keyof GameEventMap, detail?: object): void {
    const game = this.#element.localName;
    this.#waiting.push(new CustomEvent(type, { bubbles: true, composed: true, detail: { game, ...detail } }));
  }

  phaseChanged(phase: Phase, before: Phase, seed?: string): void {
    if (phase === 'playing' && before === 'paused') this.add('game-resume');
    else if (phase === 'playing') this.add('game-start', { seed });
    // A saved game comes back paused, which is no event.
    else if (phase === 'paused' && before === 'playing') this.add('game-pause');
  }

  send(): void {
    if (this.sending) return;
    while ((this.sending = this.#waiting.shift())) this.#element.dispatchEvent(this.sending);
  }
}
