import { migrationOfSingleDraft } from '../../migrations/builder/single-draft.js';
import { draftOf, type Draft } from '../draft.js';
import { Editor } from '../editor.js';
import { records } from './database.js';
import { listGames, loadGame, markDeleted, saveGame, summaryOf, sweep, type Summary } from './saved-games.js';

export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

/** My games. What is open stays in memory, so that work goes on in a browser that cannot store it. */
export class Library {
  readonly #summaries = new Map<string, Summary>();
  readonly #editors = new Map<string, Editor>();
  /** The games whose last change could not be stored. */
  readonly #unstored = new Set<string>();
  readonly #otherTabs = new BroadcastChannel('playtag:builder:games');
  readonly #redraw: () => void;
  #writes = 0;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#otherTabs.onmessage = ({ data }: MessageEvent<string | null>) => this.#follow(data);
  }

  /** The last changed first, deleted ones too. */
  get games(): Summary[] {
    return [...this.#summaries.values()].sort((one, other) => other.changedAt - one.changedAt);
  }

  get state(): 'saved' | 'saving' | 'failed' {
    return this.#unstored.size ? 'failed' : this.#writes ? 'saving' : 'saved';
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
    for (const each of [this.#summaries, this.#editors, this.#unstored]) each.delete(key);
    const removal = sweep((game) => game.key === key);
    this.#write(removal, key).catch(() => {});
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
    const editor = new Editor(key, draft, { save: (changed) => this.#save(key, changed), redraw: this.#redraw });
    this.#editors.set(key, editor);
    return editor;
  }

  #save(key: string, draft: Draft, marks: Partial<Summary> = {}): Promise<void> {
    const summary = { ...summaryOf(key, draft), ...marks };
    this.#summaries.set(key, summary);
    return this.#write(saveGame(summary, draft), key)
      .then(
        () => this.#unstored.delete(key),
        () => this.#unstored.add(key),
      )
      .then(this.#redraw);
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
    const stored = await listGames().catch(() => []);
    for (const key of this.#summaries.keys()) if (!this.#unstored.has(key)) this.#summaries.delete(key);
    for (const summary of stored) if (!this.#unstored.has(summary.key)) this.#summaries.set(summary.key, summary);
    this.#redraw();
  }

  async #follow(key: string | null): Promise<void> {
    const editor = this.#editors.get(key ?? '');
    const before = editor?.game;
    const draft = editor && (await loadGame(editor.key).catch(() => undefined));
    // A change made here meanwhile is the later one, and has been stored over it.
    if (draft && editor.game === before) editor.follow(draft);
    await this.#list();
  }
}
