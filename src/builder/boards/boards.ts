import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { BoardListing } from '../../publishing/boards.js';
import type { Caller } from '../../publishing/client.js';
import { Feed } from '../publishing/feed.js';
import { Unshadowed } from '../ui/panel.js';
import { counted } from '../words.js';
import { labelOf } from './label.js';
import './board-entries.js';

const EVERY_MS = 10_000;
const SHOWN_AT_FIRST = 20;

/** The leaderboards that a key may look after. */
class Boards extends Unshadowed {
  static override properties: PropertyDeclarations = { path: { attribute: false } };

  /** The route that lists them. */
  declare path: string;
  declare caller: Caller;
  readonly #feed = new Feed<{ boards: BoardListing[] }>(this, EVERY_MS, () =>
    this.caller.request('GET', this.path, {}),
  );
  readonly #opened = new Set<string>();
  /** Boards keep the places that they first had, so that none moves from under the pointer. */
  readonly #order = new Set<string>();
  #showsAll = false;

  protected override render(): TemplateResult {
    const { body, fault } = this.#feed;
    const byId = new Map(body?.boards.map((each) => [each.board, each]));
    for (const id of byId.keys()) this.#order.add(id);
    const all = [...this.#order].flatMap((id) => byId.get(id) ?? []);
    const shown = all.filter(
      ({ waiting, board }, place) => this.#showsAll || place < SHOWN_AT_FIRST || waiting || this.#opened.has(board),
    );
    const showAll = (): void => {
      this.#showsAll = true;
      this.requestUpdate();
    };
    return html`<div role="alert">${fault && html`<p class="trouble">${fault.message}</p>`}</div>
      ${body && !all.length ? html`<p>No score has been saved yet.</p>` : nothing}
      ${repeat(
        shown,
        ({ board }) => board,
        (listing) => this.#renderBoard(listing),
      )}
      ${shown.length < all.length ? html`<p><button @click=${showAll}>Show all ${all.length} boards</button></p>` : nothing}`;
  }

  #renderBoard(listing: BoardListing): TemplateResult {
    const { board, total, waiting } = listing;
    const { game, when, rules } = labelOf(listing);
    const name = when ? `${game}, ${when}` : game;
    const toggled = ({ target }: Event): void => {
      this.#opened[(target as HTMLDetailsElement).open ? 'add' : 'delete'](board);
      this.requestUpdate();
    };
    const entries = (): TemplateResult =>
      html`<playtag-board-entries
        .board=${board}
        .caller=${this.caller}
        .fileName=${name}
        @changed=${() => this.#feed.refresh()}
      ></playtag-board-entries>`;
    return html`<details class="way board" @toggle=${toggled}>
      <summary>
        <bdi>${name}</bdi>${waiting ? html`${' '}<span class="waiting">${waiting} waiting</span>` : nothing}
        <small>${rules} · ${counted(total, 'score')}</small>
      </summary>
      ${this.#opened.has(board) ? entries() : nothing}
    </details>`;
  }
}

customElements.define('playtag-boards', Boards);
