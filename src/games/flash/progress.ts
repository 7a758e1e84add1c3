// One element's progress with its deck. It loads on demand, with FSRS and the database.
import type { CleanCard, Store, StoreHost } from '../../kit.js';
import { agendaOf, itemsOf, soonest, type Agenda, type Item } from './agenda.js';
import { keysOf, turned } from './identity.js';
import { databaseName, Memories } from './memories.js';
import type { FlashOptions, FlashSettings } from './options.js';
import { fileOf, MOST_BYTES, readFile, type ProgressFile } from './progress-file.js';
import type { Rating } from './rules.js';
import { clockTime, isKnown, rated } from './schedule.js';

type Host = StoreHost<FlashOptions & FlashSettings & { noStorage: boolean }>;

export class Progress implements Store {
  /** Told when another tab, a file or another day may have changed what there is to do. */
  onChange?: () => void;
  readonly #host: Host;
  #name?: string;
  #memories?: Memories;
  #reading?: Promise<void>;
  #keys: string[] = [];
  #items: Item[] = [];
  #connection?: AbortController;

  constructor(host: Host) {
    this.#host = host;
    host.element.addController(this);
  }

  get isStored(): boolean {
    return this.#current.isStored;
  }

  /** Whether the player has been told that a browser can forget. */
  get isTold(): boolean {
    return this.#current.notes.told;
  }

  isOpen(): boolean {
    return this.#current.isRead;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const page = this.#host.element.ownerDocument;
    page.addEventListener('visibilitychange', () => page.hidden || this.onChange?.(), { signal });
    this.#memories?.connect();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#memories?.disconnect();
  }

  use(cards: readonly CleanCard[]): void {
    this.#keys = keysOf(cards);
    this.#items = itemsOf(cards, this.#keys, this.#host.settings.direction);
    this.#current.meet(this.#keys);
  }

  agenda(): Agenda {
    return agendaOf(this.#items, this.#current.byKey, clockTime(), this.#host.settings.newPerDay);
  }

  /** The cards that are due first, for practice. */
  soonest(count: number): Item[] {
    return soonest(this.#items, this.#current.byKey, count);
  }

  /** How long it would be until the card returns. */
  waitMs({ key }: Item, rating: Rating): number {
    const { due, last } = rated(key, this.#current.byKey.get(key), rating, clockTime());
    return due - last;
  }

  /** Returns whether the card is done for today. */
  rate({ key }: Item, rating: Rating): boolean {
    const memory = rated(key, this.#current.byKey.get(key), rating, clockTime());
    this.#current.put([memory], { told: true });
    return isKnown(memory);
  }

  export(): ProgressFile {
    return fileOf(
      this.#keys,
      [...this.#ownKeys].flatMap((key) => this.#current.byKey.get(key) ?? []),
    );
  }

  /** Adds it to what is here, and resolves once that is stored. Of two accounts of a card, the later is kept. */
  async import(data: unknown): Promise<void> {
    const { deck, cards } = readFile(data);
    const memories = this.#current;
    if (!memories.isRead) await this.#reading;
    const stored = memories.put(cards);
    memories.meet(this.#keys.length ? this.#keys : deck, [deck]);
    this.onChange?.();
    await stored;
  }

  /** Gives how many of this deck's cards the file has. Throws if it is not saved progress. */
  async importFile(file: Blob): Promise<number> {
    const data = readFile(await file.slice(0, MOST_BYTES + 1).text());
    await this.import(fileOf(data.deck, data.cards));
    // A mended card has another key, but the same times.
    const moments = new Set(data.cards.map(({ first }) => first));
    return this.export().cards.filter(({ first }) => moments.has(first)).length;
  }

  /** Both ways, since the author may turn the cards round. */
  get #ownKeys(): Set<string> {
    return new Set([...this.#keys, ...this.#keys.map(turned)]);
  }

  /** Those of the learner that the attributes name now. */
  get #current(): Memories {
    const { settings, element, changed } = this.#host;
    const name = settings.noStorage ? undefined : databaseName(settings.learner);
    if (this.#memories && name === this.#name) return this.#memories;
    this.#memories?.disconnect();
    this.#name = name;
    this.#memories = new Memories(name, () => {
      changed();
      this.onChange?.();
    });
    this.#reading = this.#memories.connect();
    this.#reading.then(() => element.isConnected || this.hostDisconnected());
    return this.#memories;
  }
}

export function open(host: Host): Progress {
  return new Progress(host);
}
