const PATIENCE_MS = 15_000;
/** What `game-error` calls any failed download. */
const CODE = 'deck-unreachable';

/**
 * A browser remembers a module that failed or stalled, and asks again only under a new address. The address is read
 * from the loader, because that is where a bundler writes the file's final name.
 */
function importAnew<Module>(load: () => Promise<Module>, attempt: number): Promise<Module> {
  const address = /import\(["'`](.+?)["'`]/.exec(String(load))?.[1];
  return address ? import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?${attempt}`).catch(load) : load();
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    AbortSignal.timeout(PATIENCE_MS).addEventListener('abort', () => reject(new Error('it took too long')));
    work.then(resolve, reject);
  });
}

export function isPartFailure(error: unknown): boolean {
  return (error as { code?: unknown }).code === CODE;
}

/**
 * Code that loads on demand, as in `part(() => import('./h5p.js'))`. Returns a function that gets it. That gives up on a
 * stalled download, and after a failure the next call asks again.
 */
export function part<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let failures = 0;
  let loading: Promise<Module> | undefined;
  return () =>
    (loading ??= inTime(failures ? importAnew(load, failures) : load()).catch(({ message }: Error) => {
      failures++;
      loading = undefined;
      const error = new Error(`A part of the game did not load (${message}). Check the connection.`);
      throw Object.assign(error, { code: CODE });
    }));
}
