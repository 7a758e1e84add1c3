import type { ReactiveElement } from 'lit';
import { part } from '../core/part.js';

const loadOrnaments = part(() => import('./ornaments.js'));

/** Gives one element its theme's ornaments when they are first needed. It plays on without them. */
export class Dresser {
  readonly #host: ReactiveElement;
  #ornaments?: 'asked' | 'failed';

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The frame's class for a theme. */
  classFor(theme: string | null | undefined, celebrating = false): string {
    const needed = celebrating || theme === 'retro' || theme === 'xmas';
    // On a server and in jsdom, style sheets cannot be adopted.
    const sheets = needed && !this.#ornaments && this.#host.shadowRoot?.adoptedStyleSheets;
    if (sheets) {
      this.#ornaments = 'asked';
      loadOrnaments().then(
        ({ ornaments }) => sheets.push(ornaments.styleSheet as CSSStyleSheet),
        () => (this.#ornaments = 'failed'),
      );
    }
    return theme ?? '';
  }

  retry(): void {
    if (this.#ornaments !== 'failed') return;
    this.#ornaments = undefined;
    this.#host.requestUpdate();
  }
}
