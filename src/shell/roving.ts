import type { ReactiveElement } from 'lit';

/** Makes a board's pieces one tab stop. Arrow keys follow the board as it is drawn. */
export class Roving {
  readonly #host: ReactiveElement;
  readonly #shape: 'grid' | 'ring';
  #current = 0;

  constructor(host: ReactiveElement, shape: 'grid' | 'ring') {
    this.#host = host;
    this.#shape = shape;
  }

  tabIndex(index: number, count: number): number {
    return index === Math.min(this.#current, count - 1) ? 0 : -1;
  }

  /** For the board's `focusin` and `keydown`. */
  readonly listener = (event: Event): void => {
    const pieces = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.piece')];
    const index = pieces.indexOf(event.target as HTMLElement);
    if (index < 0) return;
    if (event.type === 'focusin') {
      this.#current = index;
      this.#host.requestUpdate();
      return;
    }
    const { key, altKey, metaKey } = event as KeyboardEvent;
    const next = altKey || metaKey ? undefined : this.#destinations(pieces, index)[key];
    if (next === undefined) return;
    event.preventDefault();
    (this.#shape === 'ring' ? pieces.at(next % pieces.length) : pieces[next])?.focus();
  };

  #destinations(pieces: HTMLElement[], index: number): Record<string, number | undefined> {
    const across = getComputedStyle(this.#host).direction === 'rtl' ? -1 : 1;
    const down =
      this.#shape === 'ring' ? 1 : pieces.filter(({ offsetTop }) => offsetTop === pieces[0].offsetTop).length;
    return {
      ArrowRight: index + across,
      ArrowLeft: index - across,
      ArrowDown: index + down,
      ArrowUp: index - down,
      Home: 0,
      End: pieces.length - 1,
    };
  }
}
