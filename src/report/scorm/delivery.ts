// Getting values to a platform's server, and knowing whether they arrived.
import type { Platform, Values } from './platform.js';

const PATIENCE_MS = 10_000;
/** An answer that takes longer may have waited for the network to come back, which a commit does not. */
const PROMPT_MS = 1500;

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

export class Delivery {
  readonly #platform: Platform;
  /** A page that may ask nothing of its server, on disk or under a strict policy, has only the platform's word. */
  #canAsk = /^https?:$/.test(location.protocol);

  constructor(platform: Platform) {
    this.#platform = platform;
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, disposition }) => {
      if (effectiveDirective === 'connect-src' && disposition === 'enforce' && location.href.startsWith(blockedURI))
        this.#canAsk = false;
    });
    this.#serverAnswers(PATIENCE_MS);
  }

  /** Commits the values. Returns whether the platform says that it has them, which Moodle also says with no network. */
  send(values: Values): boolean {
    const taken = this.#platform.set(values);
    return this.#platform.commit() && taken && navigator.onLine;
  }

  /** Commits the values, and resolves to whether they are known to have arrived. If not, the next commit carries them again. */
  async sendSurely(values: Values): Promise<boolean> {
    const taken = this.send(values);
    if (taken && (await this.#serverAnswers(PROMPT_MS))) return true;
    this.markUnsent(values);
    // On a slow line, it is a commit between two answers that counts.
    if (!taken || !(await this.#serverAnswers(PATIENCE_MS))) return false;
    if (this.send(values) && (await this.#serverAnswers(PATIENCE_MS))) return true;
    this.markUnsent(values);
    return false;
  }

  /** Moodle sends only what has changed, and takes it for sent whatever its server answers. So it is given a change, and then the truth. */
  markUnsent(values: Values): void {
    this.#platform.set(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, nearby(name, value)])));
    this.#platform.commit();
    this.#platform.set(values);
  }

  /** Any answer will do. The page comes from the platform's own server, or it could not reach the API. */
  async #serverAnswers(withinMs: number): Promise<boolean> {
    if (!this.#canAsk) return true;
    const request = fetch(location.href, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(withinMs) });
    return request.then(
      () => true,
      () => false,
    );
  }
}
