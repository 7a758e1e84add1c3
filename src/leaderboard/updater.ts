import type { ReactiveController, ReactiveElement } from 'lit';

const EVERY_MS = 5000;

/** Has a shared board look again every few seconds, for as long as somebody can see it. */
export class Updater implements ReactiveController {
  /** Until the browser has said otherwise. */
  #isInView = true;
  readonly #host: ReactiveElement & { readonly src: string | null };
  readonly #update: () => void;
  #observer?: IntersectionObserver;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveElement & { readonly src: string | null }, update: () => void) {
    this.#host = host;
    this.#update = update;
    host.addController(this);
  }

  get isSeen(): boolean {
    return this.#host.isConnected && this.#isInView && !document.hidden;
  }

  hostUpdated(): void {
    // jsdom has no such observer.
    if (this.#host.src && this.#host.isConnected && globalThis.IntersectionObserver && !this.#observer) {
      this.#observer = new IntersectionObserver((entries) =>
        this.#viewChanged(entries[entries.length - 1].isIntersecting),
      );
      this.#observer.observe(this.#host);
    }
    this.#setTimer();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#setTimer();
  }

  #viewChanged(isInView: boolean): void {
    const hasReturned = isInView && !this.#isInView;
    this.#isInView = isInView;
    if (hasReturned && this.isSeen) this.#update();
    this.#setTimer();
  }

  #setTimer(): void {
    const isWanted = Boolean(this.#host.src) && this.isSeen;
    if (!isWanted) clearInterval(this.#timer);
    this.#timer = isWanted ? (this.#timer ?? setInterval(() => this.isSeen && this.#update(), EVERY_MS)) : undefined;
  }
}
