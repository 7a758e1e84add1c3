import { migrationOfSingleDraft } from '../../migrations/builder/single-draft.js';
import { titleOf } from '../../player/game.js';
import type { Row } from '../../player/rows.js';
import { draftOf, type Draft } from '../draft.js';
import { Editor } from '../editor.js';
import { askToPersist, databaseEvents, records } from './database.js';
import {
  listGames,
  loadGame,
  loadWords,
  markDeleted,
  saveGame,
  summaryOf,
  sweep,
  type Summary,
} from './saved-games.js';

export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

/** My games. What is open stays in memory, so that work goes on in a browser that cannot store it. */
export class Library {
  readonly #summaries = new Map<string, Summary>();
  readonly #editors = new Map<string, Editor>();
  /** The games whose last change could not be stored. */
  readonly #unstored = new Set<string>();
  /** What another tab has stored for such a game meanwhile. */
  readonly #rivals = new Map<string, Draft>();
  /** Each game's last write. It gives whether it worked. */
  readonly #lastWrites = new Map<string, Promise<boolean>>();
  readonly #otherTabs = new BroadcastChannel('playtag:builder:games');
  readonly #redraw: () => void;
  #writes = 0;
  #isListed = true;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#otherTabs.onmessage = ({ data }: MessageEvent<string | null>) => this.#follow(data);
    databaseEvents.addEventListener('lost', () => this.#restore());
  }

  /** The last changed first, deleted ones too. */
  get games(): Summary[] {
    return [...this.#summaries.values()].sort((one, other) => other.changedAt - one.changedAt);
  }

  get state(): 'saved' | 'saving' | 'failed' {
    return this.#unstored.size || !this.#isListed ? 'failed' : this.#writes ? 'saving' : 'saved';
  }

  /** Returns the key of a game that has just been made of an older builder's draft. */
  async start(): Promise<string | undefined> {
    const migrated = await this.#migrate().catch(() => undefined);
    await sweep(({ deletedAt = Infinity }) => Date.now() - deletedAt > DAYS_KEPT * DAY_MS).catch(() => {});
    await this.#list();
    return migrated;
  }

  async open(key: string): Promise<Editor | undefined> {
    if (this.#summaries.get(key)?.deletedAt) return undefined;
    const draft = this.#editors.has(key) ? undefined : await loadGame(key).catch(() => undefined);
    return this.#editors.get(key) ?? (draft && this.#edit(key, draft));
  }

  /** A game as it is now, without opening it. Gives nothing if it cannot be read. */
  async read(key: string): Promise<Draft | undefined> {
    return this.#editors.get(key)?.game ?? loadGame(key).catch(() => undefined);
  }

  /** A game's cards, for their words alone. */
  async wordsOf(key: string): Promise<Row[]> {
    return this.#editors.get(key)?.game.rows ?? loadWords(key).catch(() => []);
  }

  /** It is stored once it has been changed. */
  begin(draft: Draft): Editor {
    return this.#edit(crypto.getRandomValues(new Uint32Array(1))[0].toString(36), draft);
  }

  add(draft: Draft, marks: Partial<Summary> = {}): Editor {
    const editor = this.begin(draft);
    this.#save(editor.key, draft, marks);
    return editor;
  }

  setDeleted(key: string, deleted: boolean): void {
    const deletedAt = deleted ? Date.now() : undefined;
    this.#summaries.set(key, { ...(this.#summaries.get(key) as Summary), deletedAt });
    this.#write(markDeleted(key, deletedAt), null).catch(() => {});
  }

  deleteForGood(key: string): void {
    for (const each of [this.#summaries, this.#editors, this.#unstored, this.#rivals, this.#lastWrites])
      each.delete(key);
    const removal = sweep((game) => game.key === key);
    this.#write(removal, key).catch(() => {});
  }

  /** After a failure: stores what could not be stored, and lists what could not be listed. */
  async recover(): Promise<void> {
    await Promise.all([...this.#unstored].map((key) => this.#storeAgain(key)));
    await this.#list();
  }

  /** The games that this tab has open are all that is left of a database that was cleared. */
  async #restore(): Promise<void> {
    const open = this.games.filter(({ key, deletedAt }) => !deletedAt && this.#editors.has(key));
    const left = new Set((await listGames().catch(() => [])).map(({ key }) => key));
    await Promise.all(open.filter(({ key }) => !left.has(key)).map(({ key }) => this.#storeAgain(key)));
    await this.#list();
  }

  /** With no room to store it, the draft still opens, and is migrated again next time. */
  async #migrate(): Promise<string | undefined> {
    const migration = await migrationOfSingleDraft(records);
    for (const [key, game] of migration?.games ?? []) {
      const draft = { ...draftOf(game), pasted: game.pasted };
      this.#edit(key, draft);
      await this.#save(key, draft);
    }
    if (!this.#unstored.size) await migration?.finish();
    return migration?.games.at(-1)?.[0];
  }

  #edit(key: string, draft: Draft): Editor {
    const editor = new Editor(key, draft, { save: (changed) => this.#saveChange(key, changed), redraw: this.#redraw });
    this.#editors.set(key, editor);
    return editor;
  }

  /** A change that is stored shows that the storage works again. */
  async #saveChange(key: string, draft: Draft): Promise<void> {
    if ((await this.#save(key, draft)) && this.state === 'failed') await this.recover();
  }

  #storeAgain(key: string): Promise<boolean> {
    const { deletedAt, fromFile } = this.#summaries.get(key) ?? {};
    return this.#save(key, (this.#editors.get(key) as Editor).game, { deletedAt, fromFile });
  }

  #save(key: string, draft: Draft, marks: Partial<Summary> = {}): Promise<boolean> {
    askToPersist();
    const summary = { ...summaryOf(key, draft), ...marks };
    this.#summaries.set(key, summary);
    const settle = (isStored: boolean): boolean => {
      if (this.#lastWrites.get(key) !== write) return false;
      this.#unstored[isStored ? 'delete' : 'add'](key);
      if (isStored) this.#keepRival(key);
      this.#redraw();
      return isStored;
    };
    const write: Promise<boolean> = this.#write(saveGame(summary, draft), key).then(
      () => settle(true),
      () => settle(false),
    );
    this.#lastWrites.set(key, write);
    return write;
  }

  /** This tab's game has just been stored over the other tab's, which becomes a game of its own. */
  #keepRival(key: string): void {
    const rival = this.#rivals.get(key);
    this.#rivals.delete(key);
    if (rival) this.add({ ...rival, title: `${titleOf(rival)} (from another tab)` });
  }

  /** `changed` is the game that other tabs have to read again. */
  async #write(work: Promise<void>, changed: string | null): Promise<void> {
    this.#writes++;
    this.#redraw();
    try {
      await work;
      this.#otherTabs.postMessage(changed);
    } finally {
      this.#writes--;
      this.#redraw();
    }
  }

  async #list(): Promise<void> {
    const stored = await listGames().catch(() => undefined);
    this.#isListed = Boolean(stored);
    for (const key of stored ? this.#summaries.keys() : []) if (!this.#unstored.has(key)) this.#summaries.delete(key);
    for (const summary of stored ?? []) if (!this.#unstored.has(summary.key)) this.#summaries.set(summary.key, summary);
    this.#redraw();
  }

  async #follow(key: string | null): Promise<void> {
    const editor = this.#editors.get(key ?? '');
    if (editor) await this.#takeUpStored(editor);
    await this.#list();
  }

  async #takeUpStored(editor: Editor): Promise<void> {
    const { key, game } = editor;
    await this.#lastWrites.get(key);
    const stored = await loadGame(key).catch(() => undefined);
    if (!stored) return;
    if (this.#unstored.has(key)) this.#rivals.set(key, stored);
    // A change made here meanwhile is the later one, and has been stored over it.
    else if (editor.game === game) editor.follow(stored);
  }
}
