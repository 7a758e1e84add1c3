import type { CSSResult, ReactiveElement } from 'lit';
import { Need } from '../core/need.js';
import { part, type Part } from '../core/part.js';
import { sheetsFor } from './sheets.js';

type Styled = { styles: CSSResult };

/** A page pays only for those that it shows. `light` and `dark` are in every entry. */
const SHEETS: Record<string, Part<Styled> | undefined> = {
  retro: part(() => import('./themes/retro.js')),
  xmas: part(() => import('./themes/xmas.js')),
  chalk: part(() => import('./themes/chalk.js')),
  neon: part(() => import('./themes/neon.js')),
  contrast: part(() => import('./themes/contrast.js')),
  confetti: part(() => import('./confetti.js')),
};

/** Gives one element its theme's styles, and confetti, when they are first needed. It plays on without them. */
export class ThemeLoader {
  readonly #host: ReactiveElement;
  readonly #arriving?: () => void;
  readonly #needs: Record<string, Need<Styled>> = {};
  /** The document that each sheet was adopted in. A move to another drops them. */
  readonly #adoptedIn: Record<string, Document> = {};
  /** The theme on show. It stays while the next one loads. */
  #shown?: string;

  /** `arriving` is told before a theme changes any size. */
  constructor(host: ReactiveElement, arriving?: () => void) {
    this.#host = host;
    this.#arriving = arriving;
  }

  /** The classes for a theme. */
  classFor(theme: string | null | undefined, celebrating = false): string {
    const name = theme ?? 'auto';
    if (celebrating) this.#awaits('confetti');
    if (!this.#awaits(name) && name !== this.#shown) {
      this.#shown = name;
      this.#arriving?.();
    }
    return this.#shown ?? `${name} dressing`;
  }

  retry(): void {
    for (const need of Object.values(this.#needs)) need.retry();
  }

  /** Adopts a sheet that is there, and otherwise asks for it. */
  #awaits(name: string): boolean {
    const { shadowRoot: root, ownerDocument } = this.#host;
    const sheet = SHEETS[name];
    // On a server and in jsdom, style sheets cannot be adopted.
    if (!sheet || !root?.adoptedStyleSheets || this.#adoptedIn[name] === ownerDocument) return false;
    const need = (this.#needs[name] ??= new Need(sheet, () => this.#host.requestUpdate()));
    const styles = need.get()?.styles;
    if (styles) {
      this.#adoptedIn[name] = ownerDocument;
      root.adoptedStyleSheets.push(...sheetsFor(root, [styles]));
      this.#arriving?.();
    }
    return need.obstacle === 'loading';
  }
}
