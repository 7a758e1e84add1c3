import { boardId, type Board } from '../scores/board.js';
import {
  savedNotice,
  type Added,
  type ScoreStore,
  type ScoreListener,
  type Notice,
  type Result,
  type Standings,
} from '../scores/score-store.js';
import { placeOf, Submissions, type Score, type Sent, type Unsent } from './submissions.js';
import type { ListedStore } from '../scores/listed-store.js';
import type { Page, Receipt, StartOf } from './protocol.js';
import { lacks, ScoreApi } from './score-api.js';
import { Sender } from './sender.js';
import { MOST_OWN_ROWS, sharedRows, without } from './shared-rows.js';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

interface SharedHost extends ScoreListener {
  /** Whether anybody can see the board. Nothing is tried again while nobody can. */
  isOnShow(): boolean;
  /** Whether it is in view as well. Only a score that waits is tried again while it is not. */
  isSeen(): boolean;
  /** The boards of the game's ways of playing. */
  variants(): Board[];
  /** The server will never take this score. */
  refused(result: Result): void;
  startOf: StartOf;
  warn(message: string | undefined): void;
}

/** Boards on a score server. A score is written down before it is sent, and is tried again until the server answers. */
export class SharedScores implements ScoreStore {
  readonly #api: ScoreApi;
  readonly #submissions: Submissions;
  readonly #sender: Sender;
  readonly #host: SharedHost;
  readonly #failed = { read: false, send: false };
  /** What each name had before its last save. That comes back if the save turns out to be under the wrong name. */
  readonly #replaced = new Map<string, Unsent | undefined>();
  #board = '';
  #limit = 0;
  #page?: Page;
  #reads = 0;
  #answered = 0;
  #waitMs = FIRST_WAIT_MS;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(address: string, store: ListedStore, host: SharedHost) {
    this.#api = new ScoreApi(address, host.startOf);
    this.#submissions = new Submissions(store, address);
    this.#host = host;
    this.#sender = new Sender(this.#api, this.#submissions, {
      isOnShow: (board) => this.#boards.includes(board),
      taken: (unsent, receipt) => this.#taken(unsent, receipt),
      refused: (unsent, { message }) => {
        host.warn(`The score server refused a score. ${message}`);
        host.refused(unsent);
        host.changed({ key: 'refused', board: this.#board });
      },
      removed: (id) => this.#removed(id),
      finished: (error) => {
        if (error) this.#tryLater('send', error);
        else this.#succeeded('send');
        host.changed();
      },
    });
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
    const { unsent, withdrawn } = this.#submissions;
    const boards = this.#boards;
    const waiting = unsent.filter(({ board }) => boards.includes(board));
    const leaving = withdrawn.filter(({ board }) => board === this.#board).map(({ id }) => id);
    const rows = sharedRows(
      without(this.#page, leaving),
      this.#submissions.sentTo(this.#board),
      waiting.filter(({ board }) => board === this.#board),
      (own) => ({ remove: () => this.#remove(own), rename: (name) => this.#rename(own, name) }),
    );
    const trouble = this.#trouble(waiting, leaving.length > 0);
    return { rows, known: Boolean(this.#page), waiting: waiting.length > 0, trouble };
  }

  add(board: Board, name: string, { score, record }: Result): Added {
    const added: Score = { board: boardId(board), name, score, record, fixedSeed: board.fixedSeed };
    const isKept = this.#makeWayFor(added);
    this.#submit(added);
    return isKept ? 'saved' : 'outranked';
  }

  refresh(): void {
    if (!this.#board) return;
    if (this.#submissions.unsent.length || this.#submissions.withdrawn.length) this.#sender.send();
    this.#read();
  }

  /** It leaves a server that is slow or down to the growing waits. */
  update(): void {
    if (this.#board && !this.#timer && this.#answered === this.#reads) this.#read();
  }

  /** The board on show, and those that its buttons turn to. */
  get #boards(): string[] {
    return [this.#board, ...this.#host.variants().map(boardId)];
  }

  #trouble(waiting: Unsent[], isRemoving: boolean): Notice | undefined {
    const retry = (): void => this.refresh();
    const { read, send } = this.#failed;
    if (waiting.length && !send) return { key: 'sending' };
    if (waiting.length)
      return { key: waiting.every((each) => this.#submissions.outlastsPage(each)) ? 'sentLater' : 'stayToSend', retry };
    return read || (send && isRemoving) ? { key: 'unreachable', retry } : undefined;
  }

  /** Returns false, and says so, if its name has a higher score. */
  #makeWayFor(score: Score): boolean {
    const known = this.#submissions.bestAs(score);
    const isOutranked = known !== undefined && known.score > score.score;
    if (isOutranked) this.#host.changed({ key: 'keptBest', values: { name: score.name }, board: score.board });
    else this.#replaced.set(placeOf(score), known);
    return !isOutranked;
  }

  #submit(score: Score): void {
    this.#submissions.queue(score);
    this.#failed.send = false;
    this.#host.changed();
    this.#sender.send();
  }

  #taken({ board, name, score }: Unsent, receipt: Receipt): void {
    const saved: Notice = receipt.held ? { key: 'held' } : savedNotice(receipt.rank, receipt.total, this.#limit);
    const notice: Notice = receipt.score > score ? { key: 'keptBest', values: { name } } : saved;
    this.#host.changed({ ...notice, board });
    if (board === this.#board) this.#read();
  }

  /** Only the latest read counts. */
  async #read(): Promise<void> {
    const read = ++this.#reads;
    const own = this.#submissions.sentTo(this.#board).slice(0, MOST_OWN_ROWS);
    const ids = own.map(({ id }) => id);
    const page = await this.#api.read(this.#board, this.#limit, ids).catch((error: Error) => error);
    if (read !== this.#reads) return;
    this.#answered = read;
    if (page instanceof Error) this.#tryLater('read', page);
    else {
      this.#page = page;
      this.#succeeded('read');
      // The board's owner may have removed one.
      for (const sent of own) if (lacks(page, sent.id, this.#limit)) this.#submissions.forget(sent);
    }
    this.#host.changed();
  }

  async #remove(own: Sent | Unsent): Promise<void> {
    const { board, name } = own;
    if ('id' in own) {
      const isGone = await this.#api.remove(board, own.id, own.player).catch(() => false);
      if (!isGone) return this.#host.changed({ key: 'notRemoved', values: { name }, board });
      this.#submissions.forget(own);
      this.#removed(own.id);
    } else {
      this.#submissions.withdraw(own);
      this.#sender.send();
    }
    this.#host.changed({ key: 'removed', values: { name }, board, undo: () => this.#submit(own) });
  }

  #removed(id: string): void {
    this.#page = without(this.#page, [id]);
    this.#read();
  }

  /** A server has no route for it, so the score is taken back and sent anew. */
  #rename(own: Sent | Unsent, name: string): boolean {
    const renamed: Score = { ...own, name, formerName: own.formerName ?? own.name };
    const moves = placeOf(renamed) !== placeOf(own);
    if (moves && !this.#makeWayFor(renamed)) return false;
    const earlier = moves ? this.#replaced.get(placeOf(own)) : undefined;
    if (moves) this.#replaced.delete(placeOf(own));
    if (earlier?.score !== own.score) this.#submissions.withdraw(own);
    if (earlier && !this.#submissions.bestAs(own)) this.#submissions.queue(earlier);
    this.#submit(renamed);
    return true;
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
      if (this.#host.isOnShow() && (this.#failed.send || this.#host.isSeen())) this.refresh();
    }, this.#waitMs);
    this.#waitMs = Math.min(2 * this.#waitMs, LONGEST_WAIT_MS);
  }
}
