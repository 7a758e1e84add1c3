// What `hand-in` keeps in the browser, format 1. docs/records.md describes it.
import type { GameRecord } from '../../core/run.js';
import { isObject } from '../../core/values.js';
import { isNumber, type Store } from '../../shell/element/storage.js';
import { markOf, type Result } from '../result.js';

/** Past this many, the lowest grade gives way. */
const MOST_WAITING = 10;

export interface Waiting extends Result {
  /** When it was finished, in milliseconds since 1970. */
  at: number;
  visit: string;
}

export interface Receipt {
  name: string;
  /** Absent if the result went to a server. */
  code?: string;
  /** The game that was on show at the time. */
  shown: GameRecord;
  at: number;
  visit: string;
}

interface Contents {
  /** The oldest first. */
  waiting: Waiting[];
  last?: Receipt;
}

function hasGame(value: unknown, field: string): value is Record<string, unknown> {
  return isObject(value) && isNumber(value.at) && isObject(value[field]) && Array.isArray(value[field].moves);
}

function isContents(value: unknown): value is Contents {
  return (
    isObject(value) &&
    Array.isArray(value.waiting) &&
    value.waiting.every((each) => hasGame(each, 'record') && isNumber(each.grade)) &&
    (value.last === undefined || (hasGame(value.last, 'shown') && typeof value.last.name === 'string'))
  );
}

/** Whether there is no more need of `earlier` beside `result`. Another visit's game may be another pupil's, so it always stays. */
export function isOutdone(earlier: Waiting, result: Waiting): boolean {
  return (
    markOf(earlier.record) === markOf(result.record) ||
    (earlier.visit === result.visit && earlier.grade <= result.grade)
  );
}

/** One game's results that have not been handed in, and the last that has. It reads before each change, so tabs lose nothing. */
export class Outbox {
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = `hand-in:${name}`;
  }

  get contents(): Contents {
    return this.#store.read(this.#name, isContents) ?? { waiting: [] };
  }

  add(result: Waiting): void {
    const { waiting, last } = this.contents;
    const known = [...waiting.map(({ record }) => record), ...(last ? [last.shown] : [])];
    if (known.map(markOf).includes(markOf(result.record))) return;
    const lowest =
      waiting.length < MOST_WAITING ? undefined : waiting.toSorted((one, other) => one.grade - other.grade)[0];
    this.#store.write(this.#name, isContents, {
      waiting: [...waiting.filter((each) => each !== lowest), result],
      last,
    });
  }

  handedIn(result: Waiting, last: Receipt): void {
    const waiting = this.contents.waiting.filter((each) => !isOutdone(each, result));
    this.#store.write(this.#name, isContents, { waiting, last });
  }
}
