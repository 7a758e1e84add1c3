import type { ReactiveElement } from 'lit';
import { Need } from '../../core/need.js';
import type { Part } from '../../core/part.js';
import type { Feature } from './feature.js';

/** What a store may use of its element. */
export interface StoreHost<Settings> {
  element: ReactiveElement;
  settings: Readonly<Settings>;
  /** Call when `isOpen` may have changed. */
  changed(): void;
}

export interface Store {
  /** There is no game until it is. It is asked again whenever an attribute changes. */
  isOpen(): boolean;
}

export interface StoreTools<Own> {
  /** It is open whenever the game has a state. */
  store(): Own;
}

/**
 * For a game's `uses`: what it keeps from one game to the next, in code that loads on demand and exports `open`.
 * `of` gives an element's store, once that code has come.
 */
export function withStore<Settings, Own extends Store>(
  code: Part<{ open(host: StoreHost<Settings>): Own }>,
): Feature<unknown, StoreTools<Own>> & { of(element: Element): Own | undefined } {
  const stores = new WeakMap<Element, () => Own | undefined>();
  return {
    of: (element) => stores.get(element)?.(),
    attach({ element, settings, changed }) {
      const need = new Need(code, changed);
      let own: Own | undefined;
      const store = (): Own | undefined =>
        (own ??= need.get()?.open({ element, settings: settings.values as Settings, changed }));
      stores.set(element, store);
      return {
        tools: { store: store as () => Own },
        obstacle: () => (store()?.isOpen() ? undefined : (need.obstacle ?? 'loading')),
        retry: () => need.retry(),
      };
    },
  };
}
