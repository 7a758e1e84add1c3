import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { LRUCache } from 'lru-cache';
import { isIP } from 'node:net';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from '../config.js';
import { Refusal } from './refusal.js';

/** How many of each kind an address gets for one save, and in how many seconds. A whole school may hand in from one. */
const ALLOWANCES = {
  write: [1, 60],
  read: [5, 60],
  result: [5, 60],
  board: [1 / 20, 3600],
  claim: [1 / 5, 3600],
};
/** A replay counts as one more request for each time that it takes this long. */
const REPLAY_MS_A_REQUEST = 10;

export type RequestKind = keyof typeof ALLOWANCES;

/** Some proxies add the caller's port, which is another for each connection. */
function withoutPort(address: string): string {
  return isIP(address) ? address : address.replace(/:\d+$/, '').replace(/^\[(.*)]$/, '$1');
}

/** Counts each address's requests. It holds an address in memory only, for an hour at most. */
export class Limiter {
  readonly #counts: Record<RequestKind, RateLimiterMemory>;
  readonly #admitted = new LRUCache<string, true>({ max: 10_000, ttl: 60_000, ttlAutopurge: true });
  readonly #proxyHops: number;

  constructor({ rateLimit, proxyHops }: Config) {
    const counts = Object.entries(ALLOWANCES).map(([kind, [share, duration]]) => [
      kind,
      new RateLimiterMemory({ points: Math.ceil(rateLimit * share), duration }),
    ]);
    this.#counts = Object.fromEntries(counts);
    this.#proxyHops = proxyHops;
  }

  /** Throws if the caller has had its share. */
  async admit(context: Context, kind: RequestKind): Promise<void> {
    await this.#counts[kind].consume(this.#addressOf(context)).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      context.header('retry-after', String(seconds));
      throw new Refusal(429, 'too-many', `Too many requests from this address. Try again in ${seconds} s.`);
    });
  }

  /** Requests for the same thing count as one, as when a whole class saves to a board that is still being made. */
  async admitOnce(context: Context, kind: RequestKind, thing: string): Promise<void> {
    const key = [kind, this.#addressOf(context), thing].join(' ');
    if (this.#admitted.has(key)) return;
    await this.admit(context, kind);
    this.#admitted.set(key, true);
  }

  /** For a request that was admitted, and is not to count after all. */
  async refund(context: Context, kind: RequestKind): Promise<void> {
    await this.#counts[kind].reward(this.#addressOf(context));
  }

  /** Does work that holds the server up, and charges the caller for its time. */
  charging<Result>(context: Context, kind: RequestKind, work: () => Result): Result {
    const start = performance.now();
    try {
      return work();
    } finally {
      const requests = Math.floor((performance.now() - start) / REPLAY_MS_A_REQUEST);
      if (requests) this.#counts[kind].penalty(this.#addressOf(context), requests);
    }
  }

  /** Each proxy adds its caller to the end of the header. What comes before theirs, anyone can have written. */
  #addressOf(context: Context): string {
    const forwarded = this.#proxyHops && context.req.header('x-forwarded-for')?.split(',').at(-this.#proxyHops);
    return withoutPort((forwarded || getConnInfo(context).remote.address || '').trim());
  }
}
