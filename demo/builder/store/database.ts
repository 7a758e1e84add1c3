// IndexedDB, because pictures and music outgrow localStorage.
const STORE = 'projects';

let database: Promise<IDBDatabase> | undefined;

export function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('playtag:builder');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const connection = await done(request);
  // A browser may close it, as when its site data is cleared.
  connection.onclose = () => (database = undefined);
  return connection;
}

/** Does the work whole or not at all. It may wait for its own requests, and for nothing else. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  const transaction = (await (database ??= connect())).transaction(STORE, mode);
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([(async () => work(transaction.objectStore(STORE)))(), finished]);
  return result;
}

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
