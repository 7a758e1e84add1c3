// One learner's progress with all cards, kept the same here, in the browser's database and in other tabs.
import { fingerprint, sameContent } from '../../kit/rules.js';
import { Database, type Notes } from './database.js';
import { mendsOf, turned } from './identity.js';
import { isLater, type Memory } from './schedule.js';

const NAME = 'playtag:flash-deck';
const MOST_DECKS = 12;

export function databaseName(learner: string | null): string {
  return learner === null ? NAME : `${NAME}:${fingerprint(learner)}`;
}

export class Memories {
  readonly byKey = new Map<string, Memory>();
  readonly notes: Notes = { decks: [], told: false };
  isRead = false;
  /** Whether all that is here is stored too, as far as is known. */
  isStored: boolean;
  readonly #name?: string;
  readonly #database?: Database;
  readonly #changed: () => void;
  /** What the database has still to take. It is offered again with each change. */
  readonly #unstored = new Set<string>();
  #channel?: BroadcastChannel;

  /** With no `name`, nothing is read or stored. `changed` is told of all that `put` has not done itself. */
  constructor(name: string | undefined, changed: () => void) {
    this.#name = name;
    this.#changed = changed;
    this.#database = name ? new Database(name) : undefined;
    this.isStored = Boolean(name);
    this.isRead = !name;
  }

  async connect(): Promise<void> {
    if (!this.#name || !this.#database || this.#channel) return;
    this.#channel = new BroadcastChannel(this.#name);
    this.#channel.onmessage = ({ data }: MessageEvent<Memory[]>) => this.#take(data).length && this.#changed();
    try {
      const [memories, notes] = await this.#database.read();
      this.#take(memories);
      Object.assign(this.notes, notes);
    } catch {
      this.isStored = false;
    }
    if (!this.#channel) this.#database.close();
    this.isRead = true;
    this.#changed();
  }

  disconnect(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#database?.close();
  }

  /** Keeps each that is later than what is known of its card. */
  put(memories: readonly Memory[], notes: Partial<Notes> = {}): Promise<void> {
    const taken = this.#take(memories);
    for (const memory of taken) this.#unstored.add(memory.key);
    Object.assign(this.notes, notes);
    this.#channel?.postMessage(taken);
    return this.#store(notes);
  }

  /** Gives mended cards the progress that they had. `others` are decks that this browser has not seen. */
  meet(deck: string[], others: string[][] = []): void {
    const earlier = [...others, ...this.notes.decks];
    const mends = earlier.flatMap((each) => mendsOf(deck, each));
    const carried = [...mends, ...mends.map((keys) => keys.map(turned))].flatMap(([from, key]) => {
      const memory = this.byKey.get(from);
      return memory ? { ...memory, key } : [];
    });
    if (!carried.length && sameContent(deck, earlier[0]) && !others.length) return;
    this.put(carried, { decks: [deck, ...earlier.filter((each) => !sameContent(each, deck))].slice(0, MOST_DECKS) });
  }

  #take(memories: readonly Memory[]): Memory[] {
    return memories.filter(
      (memory) => isLater(memory, this.byKey.get(memory.key)) && this.byKey.set(memory.key, memory),
    );
  }

  async #store(notes: Partial<Notes>): Promise<void> {
    if (!this.#database) return;
    const keys = [...this.#unstored];
    const wasStored = this.isStored;
    // Another tab may have a later word on a card by now.
    const memories = keys.map((key) => this.byKey.get(key) as Memory);
    this.#unstored.clear();
    try {
      await this.#database.write(memories, notes);
      this.isStored = !this.#unstored.size;
    } catch {
      for (const key of keys) this.#unstored.add(key);
      this.isStored = false;
    }
    if (this.isStored !== wasStored) this.#changed();
  }
}
