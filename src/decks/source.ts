import type { ReactiveController, ReactiveElement } from 'lit';
import { fingerprint } from '../core/random.js';
import type { GameError } from '../shell/events.js';
import { warn } from '../shell/warn.js';
import { EMOJI, type DeckName } from './built-in.js';
import type { Card, Deck } from './card.js';
import { readChildren } from './children.js';
import { cleanCards } from './clean.js';

export interface LoadedDeck extends Deck {
  fingerprint: string;
}

type Host = ReactiveElement & { cards: readonly Card[] | null; src: string | null; hasHeader: boolean; deck: DeckName };

export type DeckResult = LoadedDeck | GameError | 'loading';

function loaded(deck: Deck): LoadedDeck {
  // Without the origin, a site keeps its records when it moves.
  return { ...deck, fingerprint: fingerprint(JSON.stringify(deck.cards).replaceAll(`"${location.origin}/`, '"/')) };
}

/** An error with no code is a reader that could not be loaded. */
function failed({ code = 'deck-unreachable', message }: GameError): GameError {
  return { code, message };
}

/** Finds a game's deck: the `cards` property, else `src`, else its children, else a built-in one. */
export class DeckSource implements ReactiveController {
  /** A game whose default deck is the gems brings them. For any other they are rare, and load on demand. */
  gems?: Deck;
  readonly #host: Host;
  readonly #changed: () => void;
  readonly #observer: MutationObserver;
  #result?: DeckResult;
  #download?: { key: string; result: DeckResult };

  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#observer = new MutationObserver(changed);
    host.addController(this);
  }

  hostConnected(): void {
    const attributeFilter = ['src', 'alt', 'lang', 'slot'];
    this.#observer.observe(this.#host, { subtree: true, childList: true, characterData: true, attributeFilter });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Call when the attributes, children or `cards` may have changed. */
  invalidate(): void {
    this.#result = undefined;
  }

  read(): DeckResult {
    return (this.#result ??= this.#find());
  }

  #find(): DeckResult {
    const { cards, src, hasHeader, deck } = this.#host;
    if (src && !cards) {
      return this.#await(hasHeader + src, async () => (await import('./file.js')).fetchDeck(src, hasHeader));
    }
    const given = cards ?? readChildren(this.#host);
    const builtIn = deck === 'gems' ? this.gems : { cards: [...EMOJI[deck]].map((text) => ({ text })), builtIn: true };
    if (!given && !builtIn) return this.#await(deck, async () => (await import('./gems.js')).gemDeck);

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
        this.#changed();
      });
    return 'loading';
  }
}
