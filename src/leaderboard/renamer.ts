import type { ReactiveElement } from 'lit';
import { cleanName } from './scores/names.js';
import type { Notice, Row } from './scores/score-store.js';

interface Listener {
  say(notice?: Notice): void;
  renamed(row: Row, name: string): void;
}

/** The entry whose name is being changed, and the focus on the way in and out. */
export class Renamer {
  /** As typed so far. */
  name = '';
  readonly #host: ReactiveElement;
  readonly #listener: Listener;
  #key?: string;

  constructor(host: ReactiveElement, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
  }

  isOpen({ key }: Row): boolean {
    return key === this.#key;
  }

  begin({ key, name }: Row): void {
    this.#key = key;
    this.name = name;
    this.#listener.say();
    this.#focusField();
  }

  finish(row: Row): void {
    const name = cleanName(this.name);
    if (name === row.name) return this.cancel(row);
    this.#listener.say(name ? undefined : { key: 'nameNeeded' });
    if (!name || !row.rename?.(name)) return void this.#focusField();
    this.#listener.renamed(row, name);
    this.#close(name);
  }

  cancel({ name }: Row): void {
    this.#listener.say();
    this.#close(name);
  }

  async #focusField(): Promise<void> {
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>('[part=new-name]')?.focus();
  }

  async #close(name: string): Promise<void> {
    this.#key = undefined;
    await this.#host.updateComplete;
    const buttons = this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=rename]');
    [...buttons].find(({ dataset }) => dataset.name === name)?.focus();
  }
}
