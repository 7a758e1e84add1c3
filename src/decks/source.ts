import type { ReactiveController, ReactiveElement } from 'lit';
import type { Failure, GameError } from '../core/errors.js';
import { part } from '../core/part.js';
import { writtenDeck, type DeckName } from './model/built-in.js';
import type { Card, Deck } from './model/card.js';
import { watchChildren } from './dom/child-watcher.js';
import { readChildren } from './dom/children.js';
import { cleanCards } from './model/clean.js';
import { deckFingerprint } from './model/fingerprint.js';
import { parseHtml } from './dom/parse-html.js';
import type { TableSettings } from './table/rows.js';

export interface LoadedDeck extends Deck {
  fingerprint: string;
}

export type DeckResult = LoadedDeck | Failure | 'loading';

export interface DeckSettings {
  readonly cards: readonly Card[] | null;
  readonly src: string | null;
  readonly hasHeader: boolean;
  readonly noHeader: boolean;
  readonly useColumns: string | null;
  readonly separator: string | null;
  readonly deck: DeckName;
}

const DECK_SETTINGS = ['cards', 'src', 'hasHeader', 'noHeader', 'useColumns', 'separator', 'deck'];
/** The `cards` property wins over the rest. */
const CARDS_SETTINGS = ['cards', 'useColumns'];

/** Long enough for a large H5P file on a school's network. */
const DOWNLOAD_LIMIT_MS = 120_000;
/** A list of this many cards that is still growing is read again only when it has stood still for a moment. */
const LONG_LIST = 50;
const QUIET_MS = 50;

const loadUsualReader = part(() => import('./formats/table.js'));
const loadFileReader = part(() => import('./formats/file.js'));
const loadTableReader = part(() => import('./table/any-table.js'));
const loadGems = part(() => import('./model/gems.js'));

/** The file and its readers are asked for side by side. Only an unusual .csv file needs a second reader. */
async function fetchDeck(src: string, table: TableSettings): Promise<Deck> {
  const download = fetch(src, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  // The file reader reports a failure, here and below.
  void Promise.allSettled([download]);
  // By its path, since a query may name any file.
  const isCsv = /^(?!data:)[^?#]*\.[ct]sv($|[?#])/i.test(src);
  const usual = isCsv && (await (await loadUsualReader()).readDownload(download, table, cleanCards));
  if (usual) return usual;
  const tableReader = /\.(json|h5p)($|[?#])/i.test(src) ? undefined : loadTableReader();
  void Promise.allSettled([tableReader]);
  return (await loadFileReader()).readDownload(src, download, { ...table, parseHtml, tableReader });
}

function loaded(deck: Deck): LoadedDeck {
  return { ...deck, fingerprint: deckFingerprint(deck.cards, location.origin) };
}

function failed({ code = 'deck-invalid', message }: GameError): Failure {
  return { code, message, transient: code === 'deck-unreachable' };
}

/** Finds a game's deck: the `cards` property, else `src`, else its children, else a built-in one. */
export class DeckSource implements ReactiveController {
  /** Set for a game that shows no partners. */
  facesOnly?: boolean;
  readonly #host: ReactiveElement;
  readonly #settings: DeckSettings;
  readonly #changed: (quietly?: boolean) => void;
  readonly #bundled?: Deck;
  #unwatch?: () => void;
  #listLength = 0;
  #quiet?: ReturnType<typeof setTimeout>;
  #result?: DeckResult;
  #download?: { key: string; result: DeckResult };

  /** `bundled` is a built-in deck that the game brings with it, and that would otherwise load on demand. */
  constructor(host: ReactiveElement, settings: DeckSettings, changed: (quietly?: boolean) => void, bundled?: Deck) {
    this.#host = host;
    this.#settings = settings;
    this.#changed = changed;
    this.#bundled = bundled;
    host.addController(this);
  }

  hostConnected(): void {
    this.#unwatch = watchChildren(this.#host, () => this.#childrenChanged());
    if (!this.#settings.cards) this.#invalidate();
  }

  hostDisconnected(): void {
    this.#unwatch?.();
  }

  settingChanged(name: string): void {
    if ((this.#settings.cards ? CARDS_SETTINGS : DECK_SETTINGS).includes(name)) this.#invalidate();
  }

  retry(): void {
    const result = this.#download?.result;
    if (typeof result !== 'object' || !('code' in result && result.transient)) return;
    this.#download = undefined;
    this.#invalidate();
  }

  read(): DeckResult {
    return (this.#result ??= this.#find());
  }

  #invalidate(): void {
    this.#result = undefined;
    this.#changed();
  }

  #childrenChanged(): void {
    if (this.#settings.cards || this.#settings.src) return;
    const growing = this.#quiet !== undefined;
    this.#result = undefined;
    this.#changed(growing);
    if (this.#listLength < LONG_LIST) return;
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      this.#quiet = undefined;
      this.#host.requestUpdate();
    }, QUIET_MS);
  }

  #find(): DeckResult {
    const { cards, src, hasHeader, noHeader, useColumns, separator, deck } = this.#settings;
    const table = { hasHeader, noHeader, useColumns, separator, facesOnly: this.facesOnly };
    if (src && !cards) return this.#await(JSON.stringify([src, table]), () => fetchDeck(src, table));
    const given = cards ?? readChildren(this.#host);
    this.#listLength = given?.length ?? 0;
    const builtIn = deck === 'gems' ? this.#bundled : writtenDeck(deck);
    if (!given && !builtIn) return this.#await(deck, async () => (await loadGems()).gemDeck);

    this.#download = undefined;
    try {
      const origin = { name: cards ? 'cards' : 'The list in the page', base: document.baseURI };
      return loaded(given ? { cards: cleanCards(given, origin, cards && useColumns) } : (builtIn as Deck));
    } catch (error) {
      return failed(error as GameError);
    }
  }

  /** Each download keeps its own result, so a slow earlier one cannot overwrite a later one. */
  #await(key: string, load: () => Promise<Deck>): DeckResult {
    if (this.#download?.key === key) return this.#download.result;
    const download = (this.#download = { key, result: 'loading' as DeckResult });
    load()
      .then(loaded, failed)
      .then((result) => {
        download.result = result;
        this.#invalidate();
      });
    return 'loading';
  }
}
