// Progress in this browser, format 1. docs/storage.md describes it.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Memory } from './schedule.js';

const VERSION = 1;

/** What is kept besides the cards. */
export interface Notes {
  /** The keys of the last few decks, the latest first. They show which card has been mended. */
  decks: string[][];
  /** The player has been told that a browser can forget. */
  told: boolean;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Memory };
  notes: { key: keyof Notes; value: Notes[keyof Notes] };
}

/** Each method rejects if the browser refuses. */
export class Database {
  readonly #name: string;
  #open?: IDBPDatabase<Schema>;
  /** Shared by all that wait. A second connection would never be closed, and would block a newer version. */
  #opening?: Promise<IDBPDatabase<Schema>>;

  constructor(name: string) {
    this.#name = name;
  }

  async read(): Promise<[Memory[], Notes]> {
    const open = await this.#opened();
    const [memories, decks = [], told = false] = await Promise.all([
      open.getAll('cards'),
      open.get('notes', 'decks'),
      open.get('notes', 'told'),
    ]);
    return [memories, { decks, told } as Notes];
  }

  /** With the database open, it is on its way to the disk before this returns. So a tab may close at once. */
  async write(memories: readonly Memory[], notes: Partial<Notes> = {}): Promise<void> {
    const change = (this.#open ?? (await this.#opened())).transaction(['cards', 'notes'], 'readwrite');
    const puts = [
      ...memories.map((memory) => change.objectStore('cards').put(memory)),
      ...Object.entries(notes).map(([name, value]) => change.objectStore('notes').put(value, name as keyof Notes)),
    ];
    change.commit();
    await Promise.all([...puts, change.done]);
  }

  close(): void {
    this.#open?.close();
    this.#open = undefined;
  }

  async #opened(): Promise<IDBPDatabase<Schema>> {
    if (this.#open) return this.#open;
    this.#opening ??= openDB<Schema>(this.#name, VERSION, {
      upgrade(made) {
        made.createObjectStore('cards', { keyPath: 'key' });
        made.createObjectStore('notes');
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    try {
      return (this.#open = await this.#opening);
    } finally {
      this.#opening = undefined;
    }
  }
}
