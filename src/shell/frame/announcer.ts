import type { ReactiveController, ReactiveElement } from 'lit';

/** Speaks through the frame's live region. All that is said between two renders is one announcement, so nothing talks over it. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  #pending: string[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** With nothing to say, this clears the last announcement. */
  say(text = ''): void {
    this.#pending.push(text);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const region = this.#host.renderRoot.querySelector('.announcer');
    if (!region || !this.#pending.length) return;
    const text = this.#pending.filter(Boolean).join(' ');
    this.#pending = [];
    // Screen readers skip a text that equals the last, and a game may well say the same thing twice.
    region.textContent = text && text === region.textContent ? `${text}\u00a0` : text;
  }
}
