import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Makes a board's `.piece` buttons one tab stop. Arrow keys follow the board as it is drawn, or go round if it has the
 * class `ring`.
 */
export class Roving implements ReactiveController {
  readonly #host: ReactiveElement;
  #current = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const pieces = this.#pieces;
    const stop = Math.min(this.#current, pieces.length - 1);
    pieces.forEach((piece, index) => {
      const tabIndex = index === stop ? '0' : '-1';
      if (piece.getAttribute('tabindex') !== tabIndex) piece.setAttribute('tabindex', tabIndex);
    });
  }

  onFocus({ target }: FocusEvent): void {
    const index = this.#pieces.indexOf(target as HTMLElement);
    if (index < 0) return;
    this.#current = index;
    this.hostUpdated();
  }

  onKey(event: KeyboardEvent): void {
    const pieces = this.#pieces;
    const index = pieces.indexOf(event.target as HTMLElement);
    if (index < 0 || pieces.length < 2 || event.altKey || event.metaKey) return;
    const ring = pieces[index].closest('.ring');
    const across = getComputedStyle(this.#host).direction === 'rtl' ? -1 : 1;
    const down = ring ? 1 : pieces.filter(({ offsetTop }) => offsetTop === pieces[0].offsetTop).length;
    const next = {
      ArrowRight: index + across,
      ArrowLeft: index - across,
      ArrowDown: index + down,
      ArrowUp: index - down,
      Home: 0,
      End: pieces.length - 1,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    (ring ? pieces.at(next % pieces.length) : pieces[next])?.focus();
  }

  get #pieces(): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.piece')];
  }
}
