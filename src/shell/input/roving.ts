import type { ReactiveController, ReactiveElement } from 'lit';
import { listenInside } from './listen.js';

const DIRECTIONS: Record<string, number[] | undefined> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};

/** The nearest piece in a direction. Up and down stay in their column. */
function nearest(pieces: HTMLElement[], from: number, [right, down]: number[]): number {
  const middles = pieces
    .map((piece) => piece.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const distances = middles.map(([x, y]) => {
    const [across, along] = [x - middles[from][0], y - middles[from][1]];
    const isThatWay = right ? across * right > 1 : along * down > 1 && Math.abs(across) < 1;
    return isThatWay ? Math.abs(across) * 100 + Math.abs(along) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : from;
}

/**
 * Makes a board's `.piece` buttons one tab stop. Arrow keys follow the board as it is drawn, or go round if it has the
 * class `ring`. A board whose columns do not line up has the class `lanes`.
 */
export class Roving implements ReactiveController {
  readonly #host: ReactiveElement;
  #current = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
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
    const direction = pieces[index].closest('.lanes') && DIRECTIONS[event.key];
    (ring ? pieces.at(next % pieces.length) : pieces[direction ? nearest(pieces, index, direction) : next])?.focus();
  }

  get #pieces(): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.piece')];
  }
}
