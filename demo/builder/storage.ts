import type { Project } from './project.js';

// IndexedDB, because pictures and music outgrow localStorage.
const STORE = 'projects';
const KEY = 'current:1';

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('playtag:builder');
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = done(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

export async function loadProject(): Promise<Project | undefined> {
  return done((await store('readonly')).get(KEY));
}

export async function saveProject(project: Project): Promise<void> {
  const projects = await store('readwrite');
  projects.put(project, KEY);
  // At once, because a reload would abort a transaction that is still open.
  projects.transaction.commit();
  await new Promise((resolve, reject) => Object.assign(projects.transaction, { oncomplete: resolve, onabort: reject }));
}
