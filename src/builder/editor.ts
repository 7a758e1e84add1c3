import { withSettings, type Look, type Values } from '../player/game.js';
import type { Row } from '../player/rows.js';
import { whatChanged } from './changes.js';
import type { Draft } from './draft.js';
import { History } from './history.js';
import { Reports } from './reports.js';
import { withDecks, type SharedDeck } from './results/shared-decks.js';

export interface Owner {
  save(draft: Draft): void;
  redraw(): void;
}

/** One open game. Every change goes through here, so every change is stored and can be undone. */
export class Editor {
  /** What My games knows it by. */
  readonly key: string;
  readonly history: History<Draft>;
  readonly reports: Reports;
  /** What the last undo or redo did, until the next change. */
  travelled?: { text: string };
  readonly #owner: Owner;

  constructor(key: string, draft: Draft, owner: Owner) {
    this.key = key;
    this.history = new History(draft);
    this.reports = new Reports(owner.redraw);
    this.#owner = owner;
  }

  get game(): Draft {
    return this.history.present;
  }

  /** `run` names a field that is being typed in: see `History.push`. */
  change(changes: Partial<Draft>, run?: string): void {
    this.history.push({ ...this.game, ...changes }, run);
    this.travelled = undefined;
    this.#store();
  }

  set(values: Values, run?: string): void {
    this.change(withSettings(this.game, values), run);
  }

  setLook(look: Look, value: string, run?: string): void {
    this.change({ looks: { ...this.game.looks, [look]: value } }, run);
  }

  changeRow(key: number, change: (row: Row) => Partial<Row>, run?: string): void {
    this.change({ rows: this.game.rows.map((row) => (row.key === key ? { ...row, ...change(row) } : row)) }, run);
  }

  /** It is no step to undo, since what was shared cannot be taken back. */
  remember(decks: readonly SharedDeck[]): void {
    if (this.#keepDecks(decks)) this.#store();
  }

  travel(direction: 'undo' | 'redo'): void {
    const before = this.game;
    this.history[direction]();
    if (this.game === before) return;
    this.#keepDecks(before.sharedDecks);
    this.travelled = {
      text: `${direction === 'undo' ? 'Undid' : 'Redid'} a change to ${whatChanged(before, this.game)}.`,
    };
    this.reports.clear();
    this.#store();
  }

  /** Takes up what another tab has stored. */
  follow(draft: Draft): void {
    const before = this.game;
    this.history.push(draft, `another tab: ${whatChanged(before, draft)}`);
    this.#keepDecks(before.sharedDecks);
    this.#owner.redraw();
  }

  /** Returns whether any was new. */
  #keepDecks(decks: readonly SharedDeck[]): boolean {
    const sharedDecks = withDecks(this.game.sharedDecks, decks);
    if (sharedDecks === this.game.sharedDecks) return false;
    this.history.present = { ...this.game, sharedDecks };
    return true;
  }

  #store(): void {
    this.#owner.save(this.game);
    this.#owner.redraw();
  }
}
