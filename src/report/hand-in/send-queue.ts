// Results on their way to a server, format 1. docs/storage.md describes it.
import type { GameRecord } from '../../core/run.js';
import { isObject } from '../../core/values.js';
import { isNumber, type Store } from '../../shell/element/storage.js';
import { markOf } from '../result.js';
import { upload, type Answer } from './upload.js';

export interface Sending {
  /** The published game's whole address. */
  address: string;
  name: string;
  mark: string;
  /** It goes once the server has it. */
  record?: GameRecord;
  state: Answer;
  at: number;
  visit: string;
}

/** The report's text for each state that is not the last. */
export const SENDING_TEXTS = { waiting: 'willBeSent', closed: 'gameClosed', refused: 'notTaken' } as const;

const NAME = 'to-send';
const MOST_SENT_KEPT = 20;
const KEPT_MS = 90 * 86_400_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

function isQueue(value: unknown): value is Sending[] {
  const texts = ['address', 'name', 'mark', 'state'];
  const isSending = (each: unknown): boolean =>
    isObject(each) && isNumber(each.at) && texts.every((field) => typeof each[field] === 'string');
  return Array.isArray(value) && value.every(isSending);
}

/**
 * There is one for a whole site, so a result goes out from any game's page, also after its own game's cards have changed.
 * Two tabs may both send one: the server counts it once.
 */
export class SendQueue {
  /** A result has just been added or offered again, and has had no answer yet. */
  isBusy = false;
  /** Otherwise what waits is lost with the page. */
  isStored = true;
  readonly #store: Store;
  readonly #changed: () => void;
  #signal?: AbortSignal;
  #rounds = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #waitMs = FIRST_WAIT_MS;

  constructor(store: Store, changed: () => void) {
    this.#store = store;
    this.#changed = changed;
  }

  /** The oldest first. */
  get all(): Sending[] {
    return this.#store.read(NAME, isQueue) ?? [];
  }

  find(record: GameRecord): Sending | undefined {
    const mark = markOf(record);
    return this.all.findLast((each) => each.mark === mark);
  }

  add(sending: Pick<Sending, 'address' | 'name' | 'visit'> & { record: GameRecord }): void {
    if (!this.find(sending.record))
      this.#keep([...this.all, { ...sending, mark: markOf(sending.record), state: 'waiting', at: Date.now() }]);
    this.sendNow();
  }

  /** Sends now, whenever the connection returns, and at growing intervals in between. */
  keepSending(signal: AbortSignal): void {
    if (signal === this.#signal) return;
    this.#signal = signal;
    addEventListener('online', () => this.#send(['waiting']), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    this.#send(['waiting', 'closed']);
  }

  async sendNow(): Promise<void> {
    this.isBusy = true;
    this.#changed();
    await this.#send(['waiting', 'closed', 'refused']);
    this.isBusy = false;
    this.#changed();
  }

  #send(states: Answer[]): Promise<void> {
    return (this.#rounds = this.#rounds.then(() => this.#round(states)));
  }

  async #round(states: Answer[]): Promise<void> {
    clearTimeout(this.#timer);
    // A game's later results wait behind its earlier ones, so that a first try arrives first.
    const heldUp = new Set<string>();
    for (const { address, name, record, mark, state } of this.all) {
      if (!record || !states.includes(state) || heldUp.has(address)) continue;
      const answer = await upload(address, name, record);
      if (answer === 'waiting') heldUp.add(address);
      const answered = { state: answer, record: answer === 'sent' ? undefined : record };
      this.#keep(this.all.map((each) => (each.mark === mark && each.record ? { ...each, ...answered } : each)));
    }
    this.#changed();
    this.#waitMs = heldUp.size ? Math.min(2 * this.#waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    // A class that lost the server together does not come back at the same instant.
    const waitMs = this.#waitMs * (0.5 + Math.random() / 2);
    if (heldUp.size && !this.#signal?.aborted) this.#timer = setTimeout(() => this.#send(['waiting']), waitMs);
  }

  #keep(all: Sending[]): void {
    const spare = all.filter(({ state }) => state === 'sent').slice(0, -MOST_SENT_KEPT);
    const kept = all.filter((each) => !spare.includes(each) && Date.now() - each.at < KEPT_MS);
    this.isStored = this.#store.write(NAME, isQueue, kept);
  }
}
