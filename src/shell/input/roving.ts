import type { ReactiveController, ReactiveElement } from 'lit';
import type { Arrows } from './arrows.js';
import { listenInside } from './listen.js';

const DIRECTIONS: Record<string, number[] | undefined> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};

/** Makes a board's `.piece` buttons one tab stop, with arrow, Home and End keys. */
export class Roving implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #arrows: Arrows;
  #current = 0;

  constructor(host: ReactiveElement, arrows: Arrows) {
    this.#host = host;
    this.#arrows = arrows;
    host.addController(this);
    const listen = listenInside(host);
    listen('keydown', (event) => this.#onKey(event));
    listen('focusin', (event) => this.#onFocus(event));
  }

  hostUpdated(): void {
    const pieces = this.#pieces;
    const stop = Math.min(this.#current, pieces.length - 1);
    pieces.forEach((piece, index) => {
      const tabIndex = index === stop ? '0' : '-1';
      if (piece.getAttribute('tabindex') !== tabIndex) piece.setAttribute('tabindex', tabIndex);
    });
  }

  #onFocus({ target }: FocusEvent): void {
    const index = this.#pieces.indexOf(target as HTMLElement);
    if (index < 0) return;
    this.#current = index;
    this.hostUpdated();
  }

  #onKey(event: KeyboardEvent): void {
    const pieces = this.#pieces;
    const index = pieces.indexOf(event.target as HTMLElement);
    if (index < 0 || pieces.length < 2 || event.altKey || event.metaKey) return;
    const direction = DIRECTIONS[event.key];
    const forwards = getComputedStyle(this.#host).direction === 'rtl' ? -1 : 1;
    const next = direction
      ? this.#arrows(pieces, index, direction, forwards)
      : { Home: 0, End: pieces.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    pieces[next]?.focus();
  }

  get #pieces(): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.piece')];
  }
}
