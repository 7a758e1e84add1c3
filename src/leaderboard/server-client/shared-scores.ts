import { boardId, type Board } from '../scores/board.js';
import {
  savedNotice,
  type ScoreStore,
  type ScoreListener,
  type Notice,
  type Result,
  type Standings,
} from '../scores/score-store.js';
import { Submissions, type Sent, type Unsent } from './submissions.js';
import type { ListedStore } from '../scores/listed-store.js';
import type { Page } from './protocol.js';
import { Refused, ScoreApi } from './score-api.js';
import { MOST_OWN_ROWS, sharedRows } from './shared-rows.js';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

interface SharedHost extends ScoreListener {
  /** Whether anybody can see the board. Nothing is tried again while nobody can. */
  isOnShow(): boolean;
  warn(message: string | undefined): void;
}

/** Has tabs take turns, so that a score is sent once. Without locks it may be sent twice, which a server counts as once. */
function inTurn(name: string, work: () => Promise<void>): Promise<unknown> {
  return navigator.locks?.request(`playtag:${name}`, work).catch(work) ?? work();
}

/** Boards on a score server. A score is written down before it is sent, and is tried again until the server answers. */
export class SharedScores implements ScoreStore {
  readonly #api: ScoreApi;
  readonly #submissions: Submissions;
  readonly #host: SharedHost;
  readonly #failed = { read: false, send: false };
  #board = '';
  #limit = 0;
  #page?: Page;
  #reads = 0;
  #sending: Promise<unknown> = Promise.resolve();
  #waitMs = FIRST_WAIT_MS;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(address: string, store: ListedStore, host: SharedHost) {
    this.#api = new ScoreApi(address);
    this.#submissions = new Submissions(store, address);
    this.#host = host;
  }

  show(board: Board, limit: number): void {
    const id = boardId(board);
    if (id === this.#board && limit === this.#limit) return;
    if (id !== this.#board) this.#page = undefined;
    this.#board = id;
    this.#limit = limit;
    this.refresh();
  }

  get standings(): Standings {
    const unsent = this.#submissions.unsent.filter(({ board }) => board === this.#board);
    const rows = sharedRows(this.#page, this.#submissions.sentTo(this.#board), unsent, (own) => this.#remove(own));
    return { rows, known: Boolean(this.#page), trouble: this.#trouble(unsent) };
  }

  add(board: Board, name: string, { score, record }: Result): Promise<boolean> {
    return this.#submit({ board: boardId(board), name, score, record, fixedSeed: board.fixedSeed });
  }

  refresh(): void {
    if (!this.#board) return;
    if (this.#submissions.unsent.length) this.#send();
    this.#read();
  }

  #trouble(unsent: Unsent[]): Notice | undefined {
    const retry = (): void => this.refresh();
    if (unsent.length && !this.#failed.send) return { key: 'sending' };
    if (unsent.length)
      return { key: unsent.every((each) => this.#submissions.outlastsPage(each)) ? 'sentLater' : 'stayToSend', retry };
    return this.#failed.read ? { key: 'unreachable', retry } : undefined;
  }

  async #submit(score: Omit<Unsent, 'player'>): Promise<boolean> {
    this.#submissions.queue(score);
    this.#failed.send = false;
    this.#host.changed();
    const refused = await this.#send();
    return !refused.some(({ board, name }) => board === score.board && name === score.name);
  }

  /** Resolves to the scores that were turned down. */
  async #send(): Promise<Unsent[]> {
    const refused: Unsent[] = [];
    const sendAll = async (): Promise<void> => {
      for (const unsent of this.#submissions.unsent) {
        const outcome = await this.#sendOne(unsent);
        if (outcome === 'refused') refused.push(unsent);
        if (outcome === 'failed') break;
      }
    };
    await (this.#sending = this.#sending.then(() => inTurn(this.#api.address, sendAll)));
    this.#host.changed();
    return refused;
  }

  async #sendOne(unsent: Unsent): Promise<'taken' | 'refused' | 'failed'> {
    try {
      const receipt = await this.#api.save(unsent);
      this.#submissions.confirm(unsent, receipt);
      this.#succeeded('send');
      const kept: Notice = { key: 'keptBest', values: { name: unsent.name } };
      this.#host.changed(receipt.score > unsent.score ? kept : savedNotice(receipt.rank, receipt.total, this.#limit));
      this.#read();
      return 'taken';
    } catch (error) {
      if (!(error instanceof Refused)) {
        this.#tryLater('send', error as Error);
        return 'failed';
      }
      this.#submissions.unqueue(unsent);
      this.#host.warn(`The score server refused a score. ${error.message}`);
      this.#host.changed({ key: 'refused' });
      return 'refused';
    }
  }

  /** Only the latest read counts. */
  async #read(): Promise<void> {
    const read = ++this.#reads;
    const own = this.#submissions.sentTo(this.#board).slice(0, MOST_OWN_ROWS);
    const ids = own.map(({ id }) => id);
    const page = await this.#api.read(this.#board, this.#limit, ids).catch((error: Error) => error);
    if (read !== this.#reads) return;
    if (page instanceof Error) this.#tryLater('read', page);
    else {
      this.#page = page;
      this.#succeeded('read');
      // The board's owner may have removed one.
      const all = page.found ?? (page.entries.length < this.#limit ? page.entries : undefined);
      for (const sent of own) if (all?.every(({ id }) => String(id) !== sent.id)) this.#submissions.forget(sent);
    }
    this.#host.changed();
  }

  async #remove(own: Sent): Promise<void> {
    const { id, player, board, name, score, record, fixedSeed } = own;
    try {
      await this.#api.remove(id, player);
    } catch {
      return this.#host.changed({ key: 'notRemoved', values: { name } });
    }
    this.#submissions.forget(own);
    this.#page &&= { ...this.#page, entries: this.#page.entries.filter((entry) => String(entry.id) !== id) };
    const undo = (): unknown => this.#submit({ board, name, score, record, fixedSeed });
    this.#host.changed({ key: 'removed', values: { name }, undo });
    this.#read();
  }

  #succeeded(kind: 'read' | 'send'): void {
    this.#failed[kind] = false;
    if (!this.#failed.read && !this.#failed.send) this.#waitMs = FIRST_WAIT_MS;
  }

  #tryLater(kind: 'read' | 'send', { message }: Error): void {
    this.#failed[kind] = true;
    this.#host.warn(`${this.#api.address} did not answer as a score server (${message}). Check src, and its ORIGINS.`);
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#host.isOnShow()) this.refresh();
    }, this.#waitMs);
    this.#waitMs = Math.min(2 * this.#waitMs, LONGEST_WAIT_MS);
  }
}
