import type { ReactiveElement } from 'lit';
import { part } from '../core/part.js';
import { sheetsFor } from './sheets.js';

const loadOrnaments = part(() => import('./ornaments.js'));

/** Gives one element its theme's ornaments when they are first needed. It plays on without them. */
export class OrnamentLoader {
  readonly #host: ReactiveElement;
  /** The document that they were asked for. A move to another drops them. */
  #askedFor?: Document;
  #failed = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The class for a theme. */
  classFor(theme: string | null | undefined, celebrating = false): string {
    const { shadowRoot: root, ownerDocument } = this.#host;
    const needed = celebrating || theme === 'retro' || theme === 'xmas';
    if (this.#askedFor !== ownerDocument) this.#askedFor = undefined;
    // On a server and in jsdom, style sheets cannot be adopted.
    if (needed && !this.#askedFor && root?.adoptedStyleSheets) {
      this.#askedFor = ownerDocument;
      loadOrnaments().then(
        ({ ornaments }) => root.adoptedStyleSheets.push(...sheetsFor(root, [ornaments])),
        () => (this.#failed = true),
      );
    }
    return theme ?? 'auto';
  }

  retry(): void {
    if (!this.#failed) return;
    this.#failed = false;
    this.#askedFor = undefined;
    this.#host.requestUpdate();
  }
}
