import { fingerprint } from '../../core/random.js';
import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import type { ListedStore } from '../scores/listed-store.js';
import { nameKey } from '../scores/names.js';
import type { Receipt, Submission } from './protocol.js';

/** A score that the server has not answered for yet. */
export interface Unsent extends Submission {
  board: string;
  score: number;
  /** After a change of name: the one to go back to, should the server refuse the new. */
  formerName?: string;
}

export type Score = Omit<Unsent, 'player'>;

/** An entry that this browser made. Its record lets a removal be undone. */
export interface Sent extends Unsent {
  id: string;
  /** As last heard. */
  rank: number;
  held?: boolean;
  savedAt: number;
}

/** A score to take off the server. With no `id` it got no answer, and may or may not be there. */
export interface Withdrawn extends Unsent {
  id?: string;
}

type Place = Pick<Unsent, 'board' | 'name'>;

/** A browser has one entry in each place. */
export function placeOf({ board, name }: Place): string {
  return `${board}:${fingerprint(nameKey(name))}`;
}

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

/** What this browser keeps about one server: its secret there, the scores to send or take back, and the entries that are its own. */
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

  get withdrawn(): Withdrawn[] {
    return this.#store.list(`withdrawn:${this.#server}:`, isUnsent);
  }

  sentAs(place: Place): Sent | undefined {
    return this.#store.read(this.#keyOf('sent', place), isSent);
  }

  /** The highest that a name has, sent or not. */
  bestAs(place: Place): Unsent | undefined {
    const [sent, unsent] = [this.sentAs(place), this.#unsentAs(place)];
    return unsent && (!sent || unsent.score > sent.score) ? unsent : sent;
  }

  /** The latest first. */
  sentTo(board: string): Sent[] {
    return this.#store.list(`sent:${this.#server}:${board}:`, isSent).sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Of two that wait under one name, the server would keep only the higher. */
  queue({ board, name, score, record, fixedSeed, formerName }: Score): void {
    const place = { board, name };
    if ((this.#unsentAs(place)?.score ?? -Infinity) >= score) return;
    const player = this.sentAs(place)?.player ?? this.#secret();
    const unsent: Unsent = { ...place, score, record, fixedSeed, player, formerName };
    this.#store.write(this.#keyOf('unsent', place), isUnsent, unsent);
  }

  outlastsPage(unsent: Unsent): boolean {
    return this.#store.isStored(this.#keyOf('unsent', unsent));
  }

  /** A higher score may have been queued while this one was on its way. */
  unqueue(unsent: Unsent): void {
    const key = this.#keyOf('unsent', unsent);
    if (this.#unsentAs(unsent)?.score === unsent.score) this.#store.write(key, isUnsent, undefined);
  }

  confirm(unsent: Unsent, { id, score, rank, held }: Receipt): void {
    const key = this.#keyOf('sent', unsent);
    const known = this.#store.read(key, isSent);
    const best = known?.score === score ? known : unsent;
    this.#store.write(key, isSent, {
      ...best,
      formerName: undefined,
      id: String(id),
      score,
      rank,
      held,
      savedAt: Date.now(),
    });
    this.unqueue(unsent);
  }

  forget(sent: Sent): void {
    const key = this.#keyOf('sent', sent);
    if (this.#store.read(key, isSent)?.id === sent.id) this.#store.write(key, isSent, undefined);
  }

  /** For an entry that has gone from the server along with another score. */
  sendAgain(sent: Sent): void {
    this.forget(sent);
    this.queue(sent);
  }

  withdraw(own: Sent | Unsent): void {
    if ('id' in own) this.forget(own);
    else this.unqueue(own);
    // One that is no higher than the name's entry can have changed nothing.
    const mayCount = own.score > (this.sentAs(own)?.score ?? -Infinity);
    if (mayCount) this.#store.write(this.#withdrawnKey(own), isUnsent, own);
  }

  isWithdrawn(unsent: Unsent): boolean {
    return Boolean(this.#store.read(this.#withdrawnKey(unsent), isUnsent));
  }

  /** Whether it still waits, and nothing under its name has to be taken back first. */
  isClear(unsent: Unsent): boolean {
    const isBehind = this.withdrawn.some((each) => placeOf(each) === placeOf(unsent));
    const waiting = this.#unsentAs(unsent);
    return !isBehind && waiting?.score === unsent.score && waiting.name === unsent.name;
  }

  /** The server no longer has it. */
  settle(withdrawn: Withdrawn): void {
    this.#store.write(this.#withdrawnKey(withdrawn), isUnsent, undefined);
  }

  #unsentAs(place: Place): Unsent | undefined {
    return this.#store.read(this.#keyOf('unsent', place), isUnsent);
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

  #withdrawnKey(score: Unsent): string {
    return `${this.#keyOf('withdrawn', score)}:${score.score}`;
  }

  #keyOf(kind: 'sent' | 'unsent' | 'withdrawn', place: Place): string {
    return `${kind}:${this.#server}:${placeOf(place)}`;
  }
}
