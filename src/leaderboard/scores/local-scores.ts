import { fingerprint } from '../../core/random.js';
import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import type { Board } from './board.js';
import {
  savedNotice,
  type ScoreStore,
  type ScoreListener,
  type Notice,
  type Result,
  type Standings,
} from './score-store.js';
import type { ListedStore } from './listed-store.js';
import { nameKey } from './names.js';

interface Entry {
  name: string;
  score: number;
  /** When it was saved, in milliseconds since 1970. The earlier of two equal scores ranks higher. */
  savedAt: number;
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && typeof value.name === 'string' && isNumber(value.score) && isNumber(value.savedAt);
}

const prefixOf = ({ game, key }: Board): string => `board:${game}:${key}:`;
const keyOf = (board: Board, name: string): string => prefixOf(board) + fingerprint(nameKey(name));

/** Boards in this browser. Each name has a storage key of its own, so two tabs that save at once cannot undo each other. */
export class LocalScores implements ScoreStore {
  readonly #store: ListedStore;
  readonly #host: ScoreListener;
  #board?: Board;
  #limit = 0;
  /** The key of the entry that was saved last. */
  #own?: string;

  constructor(store: ListedStore, host: ScoreListener) {
    this.#store = store;
    this.#host = host;
  }

  show(board: Board, limit: number): void {
    this.#board = board;
    this.#limit = limit;
  }

  get standings(): Standings {
    const board = this.#board;
    if (!board) return { rows: [], known: true };
    const rows = this.ranked(board).map(({ name, score }, index) => {
      const key = keyOf(board, name);
      return { key, name, score, rank: index + 1, own: key === this.#own, remove: () => this.#remove(board, name) };
    });
    return { rows: rows.filter(({ rank, own }) => own || rank <= this.#limit), known: true };
  }

  ranked(board: Board): Entry[] {
    return this.#store
      .list(prefixOf(board), isEntry)
      .sort((one, other) => other.score - one.score || one.savedAt - other.savedAt);
  }

  async add(board: Board, name: string, { score }: Result): Promise<boolean> {
    this.#own = keyOf(board, name);
    this.#host.changed(this.#keepBest(board, { name, score, savedAt: Date.now() }));
    return true;
  }

  /** Storage is read at each render. */
  refresh(): void {}

  #keepBest(board: Board, entry: Entry): Notice {
    const key = keyOf(board, entry.name);
    const known = this.#store.read(key, isEntry);
    const best = known && known.score >= entry.score ? known : entry;
    if (best === entry || !this.#store.isStored(key)) this.#store.write(key, isEntry, best);
    if (!this.#store.isStored(key)) return { key: 'notStored' };
    if (best.score > entry.score) return { key: 'keptBest', values: { name: entry.name } };
    const ranked = this.ranked(board);
    return savedNotice(ranked.findIndex(({ name }) => name === best.name) + 1, ranked.length, this.#limit);
  }

  #remove(board: Board, name: string): void {
    const key = keyOf(board, name);
    const entry = this.#store.read(key, isEntry);
    if (!entry) return;
    this.#store.write(key, isEntry, undefined);
    const undo = (): void => this.#host.changed(this.#keepBest(board, entry));
    this.#host.changed({ key: 'removed', values: { name }, undo });
  }
}
