// What `hand-in` keeps in the browser, format 1. docs/storage.md describes it.
import type { GameRecord } from '../../core/run.js';
import { isObject } from '../../core/values.js';
import { isNumber, type Store } from '../../shell/element/storage.js';
import { markOf, type Result } from '../result.js';

/** Past this many, the lowest grade that waits gives way, and the oldest receipt. */
const MOST_KEPT = 10;

export interface Waiting extends Result {
  /** When it was finished, in milliseconds since 1970. */
  at: number;
}

export interface Receipt {
  name: string;
  grade: number;
  /** Absent if the result went to a server. */
  code?: string;
  /** The game that was on show at the time. */
  shown: GameRecord;
  at: number;
  visit: string;
}

/** The oldest of each first. */
interface Contents {
  waiting: Waiting[];
  receipts: Receipt[];
}

function hasGame(value: unknown, field: string): value is Record<string, unknown> {
  return (
    isObject(value) &&
    isNumber(value.at) &&
    isNumber(value.grade) &&
    isObject(value[field]) &&
    Array.isArray(value[field].moves)
  );
}

function isContents(value: unknown): value is Contents {
  return (
    isObject(value) &&
    Array.isArray(value.waiting) &&
    value.waiting.every((each) => hasGame(each, 'record')) &&
    Array.isArray(value.receipts) &&
    value.receipts.every((each) => hasGame(each, 'shown') && typeof each.name === 'string')
  );
}

/** One game's results that have not been handed in, and those that have. It reads before each change, so tabs lose nothing. */
export class Outbox {
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = `hand-in:${name}`;
  }

  get contents(): Contents {
    return this.#store.read(this.#name, isContents) ?? { waiting: [], receipts: [] };
  }

  add(result: Waiting): void {
    const { waiting, receipts } = this.contents;
    const known = [...waiting.map(({ record }) => record), ...receipts.map(({ shown }) => shown)];
    if (known.map(markOf).includes(markOf(result.record))) return;
    const lowest =
      waiting.length < MOST_KEPT ? undefined : waiting.toSorted((one, other) => one.grade - other.grade)[0];
    this.#store.write(this.#name, isContents, {
      waiting: [...waiting.filter((each) => each !== lowest), result],
      receipts,
    });
  }

  handedIn({ record }: Waiting, receipt: Receipt): void {
    const { waiting, receipts } = this.contents;
    this.#store.write(this.#name, isContents, {
      waiting: waiting.filter((each) => markOf(each.record) !== markOf(record)),
      receipts: [...receipts, receipt].slice(-MOST_KEPT),
    });
  }
}
