// IndexedDB, because pictures and music outgrow localStorage.
import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const STORE = 'projects';

type Work<Mode extends IDBTransactionMode, Result> = (
  store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>,
) => Promise<Result>;

/** Fires `lost` when the database has been taken away, as when the site's data is cleared. */
export const databaseEvents = new EventTarget();

let connection: Promise<IDBPDatabase> | undefined;
let hasAskedToPersist = false;

function disconnect(old: Promise<IDBPDatabase>): void {
  if (connection === old) connection = undefined;
  old.then((database) => database.close()).catch(() => {});
}

function connect(): Promise<IDBPDatabase> {
  const lose = (): void => {
    disconnect(opened);
    databaseEvents.dispatchEvent(new Event('lost'));
  };
  const opened: Promise<IDBPDatabase> = openDB('playtag:builder', undefined, {
    upgrade: (made) => made.createObjectStore(STORE),
    blocking: lose,
    terminated: lose,
  });
  return opened;
}

/** A connection that has failed once may never work again, so it is not kept. */
async function attempt<Mode extends IDBTransactionMode, Result>(mode: Mode, work: Work<Mode, Result>): Promise<Result> {
  const used = (connection ??= connect());
  try {
    const { store, done } = (await used).transaction(STORE, mode);
    const [result] = await Promise.all([work(store), done]);
    return result;
  } catch (error) {
    disconnect(used);
    throw error;
  }
}

/** Does the work whole or not at all. It may wait for its own requests, and for nothing else. */
export function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: Work<Mode, Result>,
): Promise<Result> {
  // These two are how a browser tells of a connection that it has closed or lost.
  return attempt(mode, work).catch((error: Error) =>
    ['InvalidStateError', 'UnknownError'].includes(error?.name) ? attempt(mode, work) : Promise.reject(error),
  );
}

/** Otherwise a browser that is short of room may clear the games. Firefox asks its user, so this waits for some work. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

/** For a migration, which names its own keys. */
export const records = {
  get: (key: string): Promise<unknown> => transact('readonly', (store) => store.get(key)),
  put: (key: string, value: unknown): Promise<unknown> => transact('readwrite', (store) => store.put(value, key)),
};

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
