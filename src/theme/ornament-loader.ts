import type { ReactiveElement } from 'lit';
import { Need } from '../core/need.js';
import { part } from '../core/part.js';
import { sheetsFor } from './sheets.js';

const loadOrnaments = part(() => import('./ornaments.js'));

/** Gives one element its theme's ornaments when they are first needed. It plays on without them. */
export class OrnamentLoader {
  readonly #host: ReactiveElement;
  readonly #code: Need<typeof import('./ornaments.js')>;
  /** The document that they were adopted in. A move to another drops them. */
  #adoptedIn?: Document;
  /** The element has not been seen without them. */
  #unseen = true;

  /** `arriving` is told before they change any size. */
  constructor(host: ReactiveElement, arriving?: () => void) {
    this.#host = host;
    this.#code = new Need(loadOrnaments, () => {
      arriving?.();
      host.requestUpdate();
    });
  }

  /** The classes for a theme. */
  classFor(theme: string | null | undefined, celebrating = false): string {
    const { shadowRoot: root, ownerDocument } = this.#host;
    const needed = celebrating || theme === 'retro' || theme === 'xmas';
    // On a server and in jsdom, style sheets cannot be adopted.
    const code = needed && this.#adoptedIn !== ownerDocument && root?.adoptedStyleSheets && this.#code.get();
    if (code) {
      this.#adoptedIn = ownerDocument;
      root.adoptedStyleSheets.push(...sheetsFor(root, code.ornaments));
    }
    this.#unseen &&= this.#code.obstacle === 'loading';
    return `${theme ?? 'auto'} ${this.#unseen ? 'dressing' : ''}`;
  }

  retry(): void {
    this.#code.retry();
  }
}
