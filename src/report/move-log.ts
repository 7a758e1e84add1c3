import type { Face } from '../decks/model/card.js';
import { labelOf } from './label.js';

type Cells = Record<string, unknown>;

const FIRST_COLUMNS = ['time', 'game', 'try', 'atMs', 'correct', 'score'];

/** This visit's moves, one a row. */
export class MoveLog {
  readonly #rows: Cells[] = [];
  #tries = 0;
  /** What has happened in a game that the player has had no hand in so far. Absent once they have. */
  #unclaimed?: Cells[] = [];

  get isEmpty(): boolean {
    return !this.#rows.length;
  }

  /** A header, and then the rows. Each field that a game adds to its moves has a column. */
  get table(): unknown[][] {
    const columns = [...new Set([...FIRST_COLUMNS, ...this.#rows.flatMap(Object.keys)])];
    const cellOf = (value: unknown): unknown => (value && typeof value === 'object' ? JSON.stringify(value) : value);
    return [columns, ...this.#rows.map((row) => columns.map((column) => cellOf(row[column])))];
  }

  started(): void {
    this.#unclaimed = [];
  }

  add({ faces = [], ...fields }: Cells & { faces?: Face[] }, touched: boolean): void {
    const now = new Date();
    // The player's own time, in the form that spreadsheets know.
    const time = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
    const named = faces.map((face, index) => [`face${index + 1}`, labelOf(face)]);
    const row = { ...fields, ...Object.fromEntries(named), time };
    if (!touched) return void this.#unclaimed?.push(row);
    if (this.#unclaimed) this.#tries++;
    this.#rows.push(...[...(this.#unclaimed ?? []), row].map((each) => ({ ...each, try: this.#tries })));
    this.#unclaimed = undefined;
  }
}
