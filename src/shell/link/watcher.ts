import type { ReactiveController, ReactiveElement } from 'lit';
import type { Phase } from '../../core/engine.js';
import type { GameRecord } from '../../core/run.js';
import type { GameSettings } from '../game/game-settings.js';
import { LINK, type GameLink } from './link.js';
import { warn } from '../element/warn.js';

/** What a watcher uses of a game's element. */
export interface WatchedGame extends HTMLElement, GameSettings {
  readonly phase: Phase;
  readonly record: GameRecord | null;
  readonly [LINK]?: GameLink;
  reset(): void;
  restore(record: unknown): void;
}

/** Finds the game that an element's `for` names, and hears its events. */
export class Watcher implements ReactiveController {
  readonly #host: ReactiveElement & { readonly for: string | null };
  readonly #listeners: Record<string, (event: CustomEvent) => void>;
  #connection?: AbortController;
  #checked = false;

  constructor(
    host: ReactiveElement & { readonly for: string | null },
    listeners: Record<string, (event: CustomEvent) => void>,
  ) {
    this.#host = host;
    this.#listeners = listeners;
    host.addController(this);
  }

  get game(): WatchedGame | undefined {
    const root = this.#host.getRootNode() as Document;
    return (root.getElementById?.(this.#host.for ?? '') as WatchedGame | null) ?? undefined;
  }

  /** Absent until the game's tag is defined. */
  get link(): GameLink | undefined {
    return this.game?.[LINK];
  }

  /** Aborted when the element leaves the page. */
  get signal(): AbortSignal | undefined {
    return this.#connection?.signal;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const options = { signal: this.signal, capture: true };
    // Listening on the root finds a game that arrives, or is replaced, later.
    for (const [type, listener] of Object.entries(this.#listeners))
      this.#host
        .getRootNode()
        .addEventListener(type, (event) => event.target === this.game && listener(event as CustomEvent), options);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdated(): void {
    if (!this.#checked && !this.game && document.readyState !== 'loading')
      warn(this.#host, `for="${this.#host.for ?? ''}" is not the id of a game.`);
    this.#checked = true;
  }
}
