import { fingerprint } from '../../core/random.js';
import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import { boardId, type Board } from './board.js';
import {
  savedNotice,
  type Added,
  type ScoreStore,
  type ScoreListener,
  type Notice,
  type Result,
  type Row,
  type Standings,
} from './score-store.js';
import type { ListedStore } from './listed-store.js';
import { nameKey } from './names.js';

interface Entry {
  name: string;
  score: number;
  /** When it was saved, in milliseconds since 1970. The earlier of two equal scores ranks higher. */
  savedAt: number;
  /** Stands for the game, if it came from a friend's challenge. */
  friend?: string;
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && typeof value.name === 'string' && isNumber(value.score) && isNumber(value.savedAt);
}

const prefixOf = ({ game, key }: Board): string => `board:${game}:${key}:`;

/** A name does not tell whose a challenge is, so each has a place of its own. */
function keyOf(board: Board, { name, friend }: Entry): string {
  return prefixOf(board) + (friend ? `friend:${friend}` : fingerprint(nameKey(name)));
}

/** Boards in this browser. Each name has a storage key of its own, so two tabs that save at once cannot undo each other. */
export class LocalScores implements ScoreStore {
  readonly #store: ListedStore;
  readonly #host: ScoreListener;
  /** What each key held before its last save. That comes back if the save turns out to be under the wrong name. */
  readonly #replaced = new Map<string, Entry | undefined>();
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
    const rows = this.ranked(board).map((entry, index): Row & { rank: number } => {
      const key = keyOf(board, entry);
      return {
        key,
        name: entry.name,
        score: entry.score,
        rank: index + 1,
        own: key === this.#own,
        friend: Boolean(entry.friend),
        remove: () => this.#remove(board, key),
        rename: (name) => this.#rename(board, key, name),
      };
    });
    return { rows: rows.filter(({ rank, own }) => own || rank <= this.#limit), known: true };
  }

  ranked(board: Board): Entry[] {
    return this.#store
      .list(prefixOf(board), isEntry)
      .sort((one, other) => other.score - one.score || one.savedAt - other.savedAt);
  }

  add(board: Board, name: string, { score }: Result): Added {
    return this.#keepBest(board, { name, score, savedAt: Date.now() });
  }

  addFriend(board: Board, name: string, { score, record }: Result): void {
    this.#keepBest(board, { name, score, savedAt: Date.now(), friend: fingerprint(record) });
  }

  /** Storage is read at each render. */
  refresh(): void {}

  #keepBest(board: Board, entry: Entry): Added {
    const key = (this.#own = keyOf(board, entry));
    const known = this.#store.read(key, isEntry);
    const best = known && known.score >= entry.score ? known : entry;
    const isOutranked = best.score > entry.score;
    if (!isOutranked) this.#replaced.set(key, known);
    if (best === entry || !this.#store.isStored(key)) this.#store.write(key, isEntry, best);
    this.#tell(board, key, isOutranked ? { key: 'keptBest', values: { name: entry.name } } : undefined);
    return isOutranked ? 'outranked' : 'saved';
  }

  /** Says how a save to `key` went: well, unless there is a `notice` or storage failed. */
  #tell(board: Board, key: string, notice?: Notice): void {
    const ranked = this.ranked(board);
    const rank = ranked.findIndex((entry) => keyOf(board, entry) === key) + 1;
    const told = notice ?? savedNotice(rank, ranked.length, this.#limit);
    this.#host.changed({ ...(this.#store.isStored(key) ? told : { key: 'notStored' }), board: boardId(board) });
  }

  #rename(board: Board, key: string, name: string): boolean {
    const entry = this.#store.read(key, isEntry);
    if (!entry) return false;
    const newKey = keyOf(board, { ...entry, name });
    if (newKey === key) this.#store.write(key, isEntry, { ...entry, name });
    else {
      const earlier = this.#replaced.get(key);
      // After a tie, the entry's time is the earlier player's.
      const savedAt = earlier?.score === entry.score ? Date.now() : entry.savedAt;
      if (this.#keepBest(board, { ...entry, name, savedAt }) === 'outranked') return false;
      // When storage is full, the old name is better than none.
      const wouldBeLost = this.#store.isStored(key) && !this.#store.isStored(newKey);
      if (!wouldBeLost) this.#store.write(key, isEntry, earlier);
      this.#replaced.delete(key);
    }
    this.#tell(board, newKey);
    return true;
  }

  #remove(board: Board, key: string): void {
    const entry = this.#store.read(key, isEntry);
    if (!entry) return;
    this.#store.write(key, isEntry, undefined);
    const undo = (): unknown => this.#keepBest(board, entry);
    this.#host.changed({ key: 'removed', values: { name: entry.name }, board: boardId(board), undo });
  }
}
