// Getting values to a platform's server, and knowing whether they arrived.
import type { Platform, Values } from './platform.js';

const PATIENCE_MS = 10_000;

/** For a field that takes only certain words: another of them, that claims no more. */
const OTHER_WORD: Record<string, string> = {
  incomplete: 'browsed',
  passed: 'incomplete',
  completed: 'incomplete',
  'fill-in': 'performance',
  neutral: 'unanticipated',
  correct: 'neutral',
  wrong: 'neutral',
};

/** A value that differs as little as it can, in case it is the last that the server gets. */
function nearby(name: string, value: string | number): string | number {
  if (typeof value === 'number') return Math.abs(value - 0.01).toFixed(2);
  if (name.endsWith('time')) return value;
  if (name.endsWith('exit')) return value ? '' : 'suspend';
  if (/(status|type|result)$/.test(name)) return OTHER_WORD[value];
  return value.length > 1 ? value.slice(0, -1).replace(/\p{Cs}/u, '') : `${value}_`;
}

/** Any answer will do. The page comes from the platform's own server, or it could not reach the API. */
function serverAnswers(): Promise<boolean> {
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    () => true,
    () => false,
  );
}

export class Delivery {
  readonly #platform: Platform;
  /** A page that may ask nothing of its server, such as one on disk, has only the platform's word. */
  readonly #canAsk = serverAnswers();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Commits the values. Returns whether the platform says that it has them, which Moodle also says with no network. */
  send(values: Values): boolean {
    const taken = this.#platform.set(values);
    return this.#platform.commit() && taken && navigator.onLine;
  }

  /** Commits the values, and resolves to whether they are known to have arrived. If not, the next commit carries them again. */
  async sendSurely(values: Values): Promise<boolean> {
    const arrived = this.send(values) && ((await serverAnswers()) || !(await this.#canAsk));
    if (!arrived) this.markUnsent(values);
    return arrived;
  }

  /** Moodle sends only what has changed, and takes it for sent whatever its server answers. So it is given a change, and then the truth. */
  markUnsent(values: Values): void {
    this.#platform.set(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, nearby(name, value)])));
    this.#platform.commit();
    this.#platform.set(values);
  }
}
