import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';
import { sheetsFor } from '../../theme/sheets.js';
import type { Insert } from './insert.js';
import type { GameLink } from './link.js';
import type { WatchedGame, Watcher } from './watcher.js';

/** Hands a watcher's insert to its game after each of the watcher's renders, and takes it back when the watcher leaves. */
export class Inserter implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #watcher: Watcher;
  readonly #styles: CSSResult;
  readonly #render: () => Insert | undefined;
  #holder?: { game: WatchedGame; link: GameLink };
  #sheet?: CSSStyleSheet;

  /** `styles` are added to the game's own, so their selectors have to be the watcher's alone. */
  constructor(host: ReactiveElement, watcher: Watcher, styles: CSSResult, render: () => Insert | undefined) {
    this.#host = host;
    this.#watcher = watcher;
    this.#styles = styles;
    this.#render = render;
    host.addController(this);
  }

  /** Hands it over now, for a game that is about to draw or speak. */
  hand(): void {
    const { game, link } = this.#watcher;
    const insert = game?.shadowRoot && link && this.#host.isConnected ? this.#render() : undefined;
    if (!insert || game !== this.#holder?.game) this.#withdraw();
    if (!insert || !game?.shadowRoot || !link) return;
    this.#holder = { game, link };
    this.#style(game.shadowRoot);
    link.insert(this.#host, insert);
  }

  hostUpdated(): void {
    this.hand();
  }

  hostDisconnected(): void {
    this.#withdraw();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  #withdraw(): void {
    this.#holder?.link.insert(this.#host, undefined);
    this.#holder = undefined;
  }

  #style(root: ShadowRoot): void {
    // jsdom has no such sheets.
    if (!root.adoptedStyleSheets || (this.#sheet && root.adoptedStyleSheets.includes(this.#sheet))) return;
    [this.#sheet] = sheetsFor(root, [this.#styles]);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
  }
}
