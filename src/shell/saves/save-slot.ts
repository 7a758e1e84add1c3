import { readSave, writeSave, type SaveNames } from '../../migrations/save-addresses.js';
import type { Check, Store } from '../element/storage.js';

/** What mail, advertising and social sites add to a link. It differs from one visit to the next. */
const TRACKING = /^(utm_\w+|\w+clid|[gw]braid|gad_\w+|mc_[ce]id|igshid|srsltid|mkt_tok|_ga|_gl|_hs\w+)(=|$)/;

const holders = new Map<string, Element>();

function withoutTracking(query: string): string {
  const kept = query
    .slice(1)
    .split('&')
    .filter((parameter) => !TRACKING.test(parameter))
    .join('&');
  return kept && `?${kept}`;
}

/** One element's own place in storage: by page, tag and id, then by order among elements that share all three. */
export class SaveSlot {
  readonly #element: Element;
  readonly #store: Store;
  #places?: SaveNames;

  constructor(element: Element, store: Store) {
    this.#element = element;
    this.#store = store;
  }

  read<Value>(kind: string, suffix: string, isValid: Check<Value>): Value | undefined {
    return readSave(this.#store, this.#names(kind, suffix), isValid);
  }

  write<Value>(kind: string, suffix: string, isValid: Check<Value>, value: Value | undefined): void {
    writeSave(this.#store, this.#names(kind, suffix), isValid, value);
  }

  leave(): void {
    const [own] = this.#places ?? [];
    if (own && holders.get(own) === this.#element) holders.delete(own);
    this.#places = undefined;
  }

  #names(kind: string, suffix: string): SaveNames {
    this.#places ??= this.#claim();
    return this.#places.map((place) => `${kind}:${place}${suffix}`) as SaveNames;
  }

  #claim(): SaveNames {
    const { localName, id } = this.#element;
    const { pathname, search, hash } = location;
    // A fragment is another page only in apps that route by it.
    const route = /^#[/!]/.test(hash) ? hash : '';
    for (let order = 0; ; order++) {
      const placeAt = (query: string): string => `${localName}:${pathname}${query}${route}:${id}:${order}`;
      const own = placeAt(withoutTracking(search));
      if (holders.get(own)?.isConnected) continue;
      holders.set(own, this.#element);
      return [own, placeAt(search)];
    }
  }
}
