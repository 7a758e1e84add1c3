import type { ReactiveController, ReactiveElement } from 'lit';
import { part } from '../core/part.js';
import type { GameError } from '../shell/events.js';
import type { Failure } from '../shell/feature.js';
import { warn } from '../shell/warn.js';
import { emojiDeck, type DeckName } from './built-in.js';
import type { Card, Deck } from './card.js';
import { readChildren } from './children.js';
import { cleanCards } from './clean.js';
import { deckFingerprint } from './fingerprint.js';

export interface LoadedDeck extends Deck {
  fingerprint: string;
}

export type DeckResult = LoadedDeck | Failure | 'loading';

export interface DeckSettings {
  readonly cards: readonly Card[] | null;
  readonly src: string | null;
  readonly hasHeader: boolean;
  readonly deck: DeckName;
}

const loadFileReader = part(() => import('./file.js'));
const loadGems = part(() => import('./gems.js'));

function loaded(deck: Deck): LoadedDeck {
  return { ...deck, fingerprint: deckFingerprint(deck.cards, location.origin) };
}

function failed({ code = 'deck-invalid', message }: GameError): Failure {
  return { code, message, transient: code === 'deck-unreachable' };
}

/** Finds a game's deck: the `cards` property, else `src`, else its children, else a built-in one. */
export class DeckSource implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: DeckSettings;
  readonly #changed: () => void;
  readonly #bundled?: Deck;
  #observer?: MutationObserver;
  #result?: DeckResult;
  #download?: { key: string; result: DeckResult };

  /** `bundled` is a built-in deck that the game brings with it, and that would otherwise load on demand. */
  constructor(host: ReactiveElement, settings: DeckSettings, changed: () => void, bundled?: Deck) {
    this.#host = host;
    this.#settings = settings;
    this.#changed = changed;
    this.#bundled = bundled;
    host.addController(this);
  }

  hostConnected(): void {
    const attributeFilter = ['src', 'alt', 'lang', 'slot'];
    this.#observer ??= new MutationObserver(() => this.invalidate());
    this.#observer.observe(this.#host, { subtree: true, childList: true, characterData: true, attributeFilter });
    this.invalidate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** Call when the attributes, children or `cards` may have changed. */
  invalidate(): void {
    this.#result = undefined;
    this.#changed();
  }

  retry(): void {
    const result = this.#download?.result;
    if (typeof result !== 'object' || !('code' in result && result.transient)) return;
    this.#download = undefined;
    this.invalidate();
  }

  read(): DeckResult {
    return (this.#result ??= this.#find());
  }

  #find(): DeckResult {
    const { cards, src, hasHeader, deck } = this.#settings;
    if (src && !cards) {
      return this.#await(hasHeader + src, async () => (await loadFileReader()).fetchDeck(src, hasHeader));
    }
    const given = cards ?? readChildren(this.#host);
    const builtIn = deck === 'gems' ? this.#bundled : emojiDeck(deck);
    if (!given && !builtIn) return this.#await(deck, async () => (await loadGems()).gemDeck);

    this.#download = undefined;
    try {
      const origin = { name: cards ? 'cards' : 'The list in the page', base: document.baseURI };
      return loaded(given ? { cards: cleanCards(given, origin) } : (builtIn as Deck));
    } catch (error) {
      return failed(error as GameError);
    }
  }

  /** Each download keeps its own result, so a slow earlier one cannot overwrite a later one. */
  #await(key: string, load: () => Promise<Deck>): DeckResult {
    if (this.#download?.key === key) return this.#download.result;
    const download = (this.#download = { key, result: 'loading' as DeckResult });
    load()
      .then((deck) => {
        if (deck.warning) warn(this.#host, deck.warning);
        return loaded(deck);
      }, failed)
      .then((result) => {
        download.result = result;
        this.invalidate();
      });
    return 'loading';
  }
}
