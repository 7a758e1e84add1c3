// Has the server time each game. What waits for it is stored in format 1, which docs/storage.md describes.
import { markOf, type GameRecord, type Store } from '../../internal/results.js';
import { isObject } from '../../internal/values.js';
import { pause, post, type Answer } from './post.js';

interface Timed {
  id: string;
  seed: string;
  /** What the server has issued for it. */
  start?: string;
  /** Once it is finished. The record stays until the server has answered for it. */
  mark?: string;
  record?: GameRecord;
}

const MOST_KEPT = 50;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;

const isTimedList = (value: unknown): value is Timed[] =>
  Array.isArray(value) && value.every((each) => isObject(each) && typeof each.seed === 'string');

/**
 * A game that began with no connection gets its start late. The server then has it wait for as long as it took, so no honest
 * game is lost.
 */
export class Timing {
  readonly #address: string;
  readonly #store: Store;
  readonly #heard: (answer: Answer) => void;
  /** The requests for a start that are on their way. */
  readonly #starting = new Map<string, Promise<Answer>>();

  constructor(address: string, store: Store, heard: (answer: Answer) => void) {
    this.#address = address;
    this.#store = store;
    this.#heard = heard;
    for (const timed of this.#all) if (timed.record) this.#finish(timed.id);
  }

  started(seed: string): void {
    this.#askForStart(this.#add(seed));
  }

  /** Also for a finished game that a reload has brought back. */
  finished(record: GameRecord): void {
    const mark = markOf(record);
    if (this.#all.some((each) => each.mark === mark)) return;
    const { id } = this.#all.findLast((each) => each.seed === record.seed && !each.mark) ?? this.#add(record.seed);
    this.#change(id, { mark, record });
    this.#finish(id);
  }

  /** It proves that the game is this player's: a challenge gives away the record. */
  readonly startOf = (record: GameRecord): string | undefined =>
    this.#all.findLast(({ mark }) => mark === markOf(record))?.start;

  get #name(): string {
    return `timed:${this.#address}`;
  }

  get #all(): Timed[] {
    return this.#store.read(this.#name, isTimedList) ?? [];
  }

  #add(seed: string): Timed {
    const timed = { id: Math.random().toString(36).slice(2), seed };
    const kept = this.#all.filter(({ record }, place, all) => record || place > all.length - MOST_KEPT);
    this.#store.write(this.#name, isTimedList, [...kept, timed]);
    return timed;
  }

  #change(id: string, changes: Partial<Timed>): void {
    this.#store.write(
      this.#name,
      isTimedList,
      this.#all.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    );
  }

  async #askForStart({ id, seed }: Timed): Promise<Answer> {
    if (!this.#starting.has(id)) this.#starting.set(id, post(this.#address, 'starts', { seed }));
    const answer = await (this.#starting.get(id) as Promise<Answer>);
    this.#starting.delete(id);
    this.#change(id, { start: answer.start });
    this.#heard(answer);
    return answer;
  }

  async #finish(id: string): Promise<void> {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
      const timed = this.#all.find((each) => each.id === id);
      if (!timed?.record) return;
      const started: Answer = timed.start ? { outcome: 'done', start: timed.start } : await this.#askForStart(timed);
      const { start } = started;
      const answer = start ? await post(this.#address, 'finishes', { start, record: timed.record }) : started;
      this.#heard(answer);
      // The server has forgotten that start, or another tab has used it.
      if (answer.code === 'no-start') this.#change(id, { start: undefined });
      else if (answer.outcome === 'done' || answer.outcome === 'refused')
        return this.#change(id, { record: undefined });
      await pause(waitMs);
    }
  }
}
