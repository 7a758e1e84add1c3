import type { ReactiveController, ReactiveElement } from 'lit';

/** Tells a game when the player can no longer see it, and when they can again. */
export class Visibility implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #changed: (visible: boolean) => void;
  #observer?: IntersectionObserver;
  #connection?: AbortController;
  /** Unknown until the game has first been in view: one that a script starts further down the page may play. */
  #inView?: boolean;

  constructor(host: ReactiveElement, changed: (visible: boolean) => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { ownerDocument } = this.#host;
    ownerDocument.addEventListener('visibilitychange', () => this.#report(), { signal: this.#connection.signal });
    // A game that is in view beside another window looks again when that has saved something.
    addEventListener('storage', () => this.#report(), { signal: this.#connection.signal });
    // jsdom has none.
    const Observer = ownerDocument.defaultView?.IntersectionObserver;
    this.#observer =
      Observer &&
      new Observer((entries) => {
        for (const { isIntersecting } of entries) {
          if (isIntersecting === Boolean(this.#inView)) continue;
          this.#inView = isIntersecting;
          this.#report();
        }
      });
    this.#observer?.observe(this.#host);
    if (this.#host.hasUpdated) this.#reportSoon();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#observer?.disconnect();
    this.#reportSoon();
  }

  /** A move in the DOM is a removal and an insertion in one task, and must not interrupt the game. */
  #reportSoon(): void {
    queueMicrotask(() => this.#report());
  }

  #report(): void {
    this.#changed(this.#host.isConnected && !this.#host.ownerDocument.hidden && this.#inView !== false);
  }
}
