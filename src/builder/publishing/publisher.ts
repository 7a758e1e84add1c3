// The author's side of the server that this builder came from. Nothing of a game leaves here but by `publish`.
import { Store } from '../../internal/results.js';
import { fingerprint, isObject } from '../../internal/values.js';
import { fromData, toData } from '../../player/data.js';
import type { Game } from '../../player/game.js';
import { ask, fileFrom, isKeyRefused, keyIn, type Caller, type ServerError } from '../../publishing/client.js';
import { digestOf } from '../../publishing/digest.js';
import type { Account, Listing } from '../../publishing/protocol.js';
import type { Editor } from '../editor.js';
import { asShared } from '../../player/shared.js';

/** Format 1. docs/storage.md describes it. */
interface Kept {
  key?: string;
  /** For each saved game, the published game and version that it was last the same as. */
  bases: Record<string, [id: string, version: number]>;
}

/** How a draft stands to its published game. It is `overtaken` if that has since been changed from elsewhere. */
export type Standing = 'unpublished' | 'current' | 'changed' | 'overtaken';

const NAME = 'builder:publishing';

const isKept = (value: unknown): value is Kept => isObject(value) && isObject(value.bases);

const fileDigests = new Map<string, string>();
const digests = new WeakMap<Game, string>();

/** It is asked at each keystroke, and files are large. */
function sharedDigest(game: Game): string {
  const ofFile = (url: string): string =>
    fileDigests.get(url) ?? (fileDigests.set(url, fingerprint(url)).get(url) as string);
  if (!digests.has(game)) digests.set(game, digestOf(game, ofFile));
  return digests.get(game) as string;
}

class Publisher implements Caller {
  /** The server says so in the page. On any other host the builder asks nobody. */
  readonly isOffered = Boolean(document.querySelector('meta[name=playtag-server]'));
  account?: Account;
  /** Why there is no account, or why it may be out of date. */
  fault?: ServerError;
  readonly #store = new Store(() => true);
  #redraw = (): void => {};

  get key(): string | undefined {
    return this.isOffered ? this.#kept.key : undefined;
  }

  get #kept(): Kept {
    return this.#store.read(NAME, isKept) ?? { bases: {} };
  }

  /** `key` is one that came in the page's address. */
  start(redraw: () => void, key?: string): void {
    this.#redraw = redraw;
    if (!this.isOffered) return;
    const refresh = (): unknown => this.refresh().catch(() => {});
    addEventListener('storage', ({ key: changed }) => changed?.endsWith(NAME) && refresh());
    addEventListener('online', refresh);
    document.addEventListener('visibilitychange', () => document.hidden || refresh());
    if (key) this.signInLater(key);
    else refresh();
  }

  /** A key that is refused leaves the one that was in use. */
  async signIn(text: string): Promise<void> {
    const key = keyIn(text);
    if (!key) throw new Error('Paste the key, or the link that you were sent.');
    const { body } = await ask<Account>(key, 'GET', '/games');
    this.#keep({ key });
    this.#show(body);
  }

  /** For where nobody waits for the answer. */
  signInLater(key: string): void {
    this.signIn(key).catch((error: ServerError) =>
      this.refresh()
        .finally(() => this.#show(this.account, error))
        .catch(() => {}),
    );
  }

  signOut(): void {
    this.#keep({ key: undefined });
    this.#show(undefined);
  }

  async refresh(): Promise<void> {
    const { key } = this;
    if (!key) return this.#show(undefined, isKeyRefused(this.fault) ? this.fault : undefined);
    try {
      const account = await this.ask<Account>('GET', '/games');
      if (key === this.key) this.#show(account);
    } catch (error) {
      this.#show(this.account, error as ServerError);
      throw error;
    }
  }

  async ask<Body>(method: string, path: string, body?: object): Promise<Body> {
    return (await this.request<Body>(method, path, { body })).body;
  }

  /** A key that has been revoked is forgotten, so that a new one is asked for. */
  async request<Body>(method: string, path: string, asking: Parameters<typeof ask>[3]): ReturnType<typeof ask<Body>> {
    const { key = '' } = this;
    try {
      return await ask<Body>(key, method, path, asking);
    } catch (error) {
      if (isKeyRefused(error) && key === this.key) {
        this.#keep({ key: undefined });
        this.#show(undefined, error as ServerError);
      }
      throw error;
    }
  }

  file(path: string): Promise<Blob> {
    return fileFrom(this.key ?? '', path);
  }

  listingOf({ id }: Game): Listing | undefined {
    return this.account?.games.find(({ source }) => source === id);
  }

  standingOf({ key, game }: Editor): Standing {
    const listing = this.listingOf(game);
    if (!listing) return 'unpublished';
    const [id, version] = this.#kept.bases[key] ?? [];
    const isBase = id === listing.id && version === listing.version;
    if (listing.digest !== sharedDigest(game)) return isBase ? 'changed' : 'overtaken';
    // As for a backup that has been opened, or after an answer that was lost.
    if (!isBase) this.#keepBase(key, listing);
    return 'current';
  }

  /** The keys of the saved games that this was published from, or brought back to. */
  draftsOf({ id }: Listing): string[] {
    return Object.entries(this.#kept.bases).flatMap(([key, [published]]) => (published === id ? key : []));
  }

  /** Returns false, and sends nothing, if that would undo a change from elsewhere which the author has not been told of. */
  async publish(editor: Editor): Promise<boolean> {
    const { key, game } = editor;
    const seen = this.listingOf(game);
    // A press whose answer was lost may have published it already.
    await this.refresh();
    const listing = this.listingOf(game);
    if (this.standingOf(editor) === 'overtaken' && listing?.version !== seen?.version) return false;
    const body = {
      game: toData(asShared(game)),
      version: listing?.version,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
    const [method, path] = listing ? ['PUT', `/games/${listing.id}`] : ['POST', '/games'];
    const published = await this.ask<Listing>(method, path, body);
    this.noteSame(key, published);
    return true;
  }

  async download({ id }: Listing): Promise<[Game, Listing]> {
    const { game, ...listing } = await this.ask<Listing & { game: unknown }>('GET', `/games/${id}`);
    return [fromData(game), listing];
  }

  /** The saved game with this key is now as that is published. */
  noteSame(key: string, listing: Listing): void {
    this.#keepBase(key, listing);
    this.noteListing(listing.id, listing);
  }

  /** Without a listing, the game is gone. */
  noteListing(id: string, listing?: Listing): void {
    if (!this.account) return;
    const games = [...(listing ? [listing] : []), ...this.account.games.filter((each) => each.id !== id)];
    this.#show({ ...this.account, games: games.sort((one, other) => other.changedAt - one.changedAt) });
  }

  #keepBase(key: string, { id, version }: Listing): void {
    this.#keep({ bases: { ...this.#kept.bases, [key]: [id, version] } });
  }

  #keep(changes: Partial<Kept>): void {
    this.#store.write(NAME, isKept, { ...this.#kept, ...changes });
  }

  #show(account: Account | undefined, fault?: ServerError): void {
    [this.account, this.fault] = [account, fault];
    this.#redraw();
  }
}

export const publisher = new Publisher();
