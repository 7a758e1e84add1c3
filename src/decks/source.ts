import type { ReactiveController, ReactiveElement } from 'lit';
import type { Failure, GameError } from '../core/errors.js';
import { Need } from '../core/need.js';
import { part, type Part } from '../core/part.js';
import { watchChildren } from './dom/child-watcher.js';
import { readChildren } from './dom/children.js';
import { parseHtml } from './dom/parse-html.js';
import { plainFaceOf } from './dom/plain-face.js';
import { fetchDeck } from './download.js';
import { areRows, hasOwnKeysOnly, type Cards, type Deck, type Formatted } from './model/card.js';
import { cleanOwnCards } from './model/clean.js';
import type { DeckName } from './model/deck-names.js';
import { deckFingerprint } from './model/fingerprint.js';

export interface LoadedDeck extends Deck {
  fingerprint: string;
}

export type DeckResult = LoadedDeck | Failure | 'loading';

export interface DeckSettings {
  readonly cards: Cards | null;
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
const ROWS_SETTINGS = [...CARDS_SETTINGS, 'hasHeader', 'noHeader'];

/** A list of this many cards that is still growing is read again only when it has stood still for a moment. */
const LONG_LIST = 50;
const QUIET_MS = 50;

/** Breaks off the reading of a deck, until a part has come. */
const AWAITED = new Error();

const loadBuiltIn = part(() => import('./model/built-in.js'));
const loadNames = part(() => import('./model/names.js'));
const loadRowReader = part(() => import('./formats/rows.js'));
const loadFormatting = part(() => import('./dom/formatting.js'));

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
  #need?: Need<unknown>;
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
    const { cards } = this.#settings;
    const relevant = areRows(cards) ? ROWS_SETTINGS : cards ? CARDS_SETTINGS : DECK_SETTINGS;
    if (relevant.includes(name)) this.#invalidate();
  }

  retry(): void {
    this.#need?.retry();
    const result = this.#download?.result;
    if (typeof result !== 'object' || !('code' in result && result.transient)) return;
    this.#download = undefined;
    this.#invalidate();
  }

  read(): DeckResult {
    return (this.#result ??= this.#find());
  }

  /** Makes a face of a deck that has been read ready to show. */
  format(markup: string, { base = document.baseURI }: Deck): Formatted {
    return this.#needed(loadFormatting).formatted(parseHtml(markup), base);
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

  /** Gives a part that the deck cannot be read without. If that is not there, it throws what stands in the way. */
  #needed<Module>(code: Part<Module>): Module {
    if (code.module) return code.module;
    if (this.#need?.part !== code) this.#need = new Need<unknown>(code, () => this.#invalidate());
    this.#need.get();
    throw this.#need.obstacle === 'loading' ? AWAITED : this.#need.obstacle;
  }

  #find(): DeckResult {
    try {
      const deck = this.#deckInUse();
      if (deck !== 'loading' && 'cards' in deck && deck.cards.some(({ html, match }) => html ?? match?.html))
        this.#needed(loadFormatting);
      return deck;
    } catch (obstacle) {
      return obstacle === AWAITED ? 'loading' : failed(obstacle as GameError);
    }
  }

  #deckInUse(): DeckResult {
    const { cards, src, hasHeader, noHeader, useColumns, separator, deck } = this.#settings;
    const table = { hasHeader, noHeader, useColumns, separator, facesOnly: this.facesOnly };
    if (src && !cards) return this.#await(JSON.stringify([src, table]), () => fetchDeck(src, table));
    this.#download = undefined;
    const given =
      cards ?? readChildren(this.#host, (item) => plainFaceOf(item) ?? this.#needed(loadFormatting).faceOf(item));
    this.#listLength = given?.length ?? 0;
    if (!given)
      return loaded(deck === this.#bundled?.builtIn ? this.#bundled : this.#needed(loadBuiltIn).builtInDeck(deck));

    const origin = { name: cards ? 'cards' : 'The list in the page', base: document.baseURI };
    if (areRows(given)) return loaded(this.#needed(loadRowReader).readRows(given, origin, table));
    const columns = cards && useColumns;
    const withOwnKeys = (entry: Record<string, unknown>): unknown =>
      !columns && hasOwnKeysOnly(entry) ? entry : this.#needed(loadNames).cardFromKeys(entry, columns);
    return loaded({ cards: cleanOwnCards(given, origin, withOwnKeys) });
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
