import { fingerprint } from '../../core/random.js';
import type { GameRecord } from '../../core/run.js';
import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import type { ListedStore } from '../scores/listed-store.js';
import { nameKey } from '../scores/names.js';
import type { Receipt, Submission } from './protocol.js';

/** A score that the server has not answered for yet. */
export interface Unsent extends Submission {
  board: string;
  score: number;
}

/** An entry that this browser made. Its record lets a removal be undone. */
export interface Sent extends Unsent {
  id: string;
  /** As last heard. */
  rank: number;
  savedAt: number;
}

type Place = Pick<Unsent, 'board' | 'name'>;

const isText = (value: unknown): value is string => typeof value === 'string';

function isUnsent(value: unknown): value is Unsent {
  return (
    isObject(value) &&
    [value.board, value.name, value.player].every(isText) &&
    isNumber(value.score) &&
    isObject(value.record)
  );
}

function isSent(value: unknown): value is Sent {
  return isUnsent(value) && isText((value as Sent).id) && isNumber((value as Sent).rank);
}

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What this browser keeps about one server: its secret there, the scores to send, and the entries that are its own. */
export class Submissions {
  readonly #store: ListedStore;
  readonly #server: string;

  constructor(store: ListedStore, address: string) {
    this.#store = store;
    this.#server = fingerprint(address);
  }

  get unsent(): Unsent[] {
    return this.#store.list(`unsent:${this.#server}:`, isUnsent);
  }

  /** The latest first. */
  sentTo(board: string): Sent[] {
    return this.#store.list(`sent:${this.#server}:${board}:`, isSent).sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Of two that wait under one name, the server would keep only the higher. */
  queue(score: Place & { score: number; record: GameRecord; fixedSeed: boolean }): void {
    const key = this.#keyOf('unsent', score);
    if ((this.#store.read(key, isUnsent)?.score ?? -Infinity) >= score.score) return;
    const player = this.#store.read(this.#keyOf('sent', score), isSent)?.player ?? this.#secret();
    this.#store.write(key, isUnsent, { ...score, player });
  }

  outlastsPage(unsent: Unsent): boolean {
    return this.#store.isStored(this.#keyOf('unsent', unsent));
  }

  /** A higher score may have been queued while this one was on its way. */
  unqueue(unsent: Unsent): void {
    const key = this.#keyOf('unsent', unsent);
    if (this.#store.read(key, isUnsent)?.score === unsent.score) this.#store.write(key, isUnsent, undefined);
  }

  confirm(unsent: Unsent, { id, score, rank }: Receipt): void {
    const key = this.#keyOf('sent', unsent);
    const known = this.#store.read(key, isSent);
    const best = known?.score === score ? known : unsent;
    this.#store.write(key, isSent, { ...best, id: String(id), score, rank, savedAt: Date.now() });
    this.unqueue(unsent);
  }

  forget(sent: Sent): void {
    const key = this.#keyOf('sent', sent);
    if (this.#store.read(key, isSent)?.id === sent.id) this.#store.write(key, isSent, undefined);
  }

  /** Each server gets its own, so that none can act for the player on another. */
  #secret(): string {
    const key = `player:${this.#server}`;
    const known = this.#store.read(key, isText);
    if (known) return known;
    const secret = newSecret();
    this.#store.write(key, isText, secret);
    return secret;
  }

  #keyOf(kind: 'sent' | 'unsent', { board, name }: Place): string {
    return `${kind}:${this.#server}:${board}:${fingerprint(nameKey(name))}`;
  }
}
