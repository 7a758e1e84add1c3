// IndexedDB, because pictures and music outgrow localStorage.
import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const STORE = 'projects';

let database: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  return (database ??= openDB('playtag:builder', undefined, {
    upgrade: (made) => made.createObjectStore(STORE),
    // A browser may close it, as when its site data is cleared.
    terminated: () => (database = undefined),
  }));
}

/** Does the work whole or not at all. It may wait for its own requests, and for nothing else. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>) => Promise<Result>,
): Promise<Result> {
  const { store, done } = (await connect()).transaction(STORE, mode);
  const [result] = await Promise.all([work(store), done]);
  return result;
}

/** For a migration, which names its own keys. */
export const records = {
  get: async (key: string): Promise<unknown> => (await connect()).get(STORE, key),
  put: async (key: string, value: unknown): Promise<unknown> => (await connect()).put(STORE, value, key),
};

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
