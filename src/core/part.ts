const PATIENCE_MS = 15_000;
/** What `game-error` calls any failed download. */
const CODE = 'deck-unreachable';

/** How Chromium and Firefox name a module that did not come. */
const FAILED_ADDRESS = /imported module: (\S+)/;

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    AbortSignal.timeout(PATIENCE_MS).addEventListener('abort', () => reject(new Error('it took too long')));
    work.then(resolve, reject);
  });
}

export interface Part<Module> {
  (): Promise<Module>;
  /** Set once it has come. */
  module?: Module;
}

export function isPartFailure(error: unknown): boolean {
  return (error as { code?: unknown }).code === CODE;
}

/**
 * Code that loads on demand, as in `part(() => import(…))`. Returns a function that gets it. That gives up on a
 * stalled download, and after a failure the next call asks again.
 *
 * A browser remembers a module that failed or stalled, and asks again only under a new address. The kit's build puts the
 * address in place of the function. Under another bundler, only the browser's error tells it.
 */
export function part<Module>(code: (() => Promise<Module>) | string): Part<Module> {
  let failures = 0;
  let loading: Promise<Module> | undefined;
  let address = typeof code === 'string' ? code : undefined;
  const at = (place: string): Promise<Module> => import(/* @vite-ignore */ /* webpackIgnore: true */ place);
  const load = (): Promise<Module> => (typeof code === 'string' ? at(code) : code());
  const ask = (): Promise<Module> => (failures && address ? at(`${address}?${failures}`).catch(load) : load());
  const get: Part<Module> = () =>
    (loading ??= inTime(ask()).then(
      (module) => (get.module = module),
      ({ message }: Error) => {
        failures++;
        address ??= FAILED_ADDRESS.exec(message)?.[1];
        loading = undefined;
        const error = new Error(`A part of the game did not load (${message}). Check the connection.`);
        throw Object.assign(error, { code: CODE, transient: true });
      },
    ));
  return get;
}
