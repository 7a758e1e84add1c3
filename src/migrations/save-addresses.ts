// Browser storage 1 filed a saved game under the page's whole address, with the tracking that a link adds to it.
import type { Check, Store } from '../shell/element/storage.js';

/** What a save is called, and what it was called then. On most pages the two are the same. */
export type SaveNames = [own: string, former: string];

export function readSave<Value>(store: Store, [own, former]: SaveNames, isValid: Check<Value>): Value | undefined {
  return store.read(own, isValid) ?? store.read(former, isValid);
}

/** The former save goes only once storage has taken the new one. */
export function writeSave<Value>(store: Store, [own, former]: SaveNames, isValid: Check<Value>, value?: Value): void {
  if (store.write(own, isValid, value) && former !== own) store.write(former, isValid, undefined);
}
