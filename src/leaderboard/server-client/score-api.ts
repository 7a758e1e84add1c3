import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import type { Page, Receipt, Submission } from './protocol.js';

const PATIENCE_MS = 8000;
/** These find fault with the score itself. After any other answer, the same score may yet be taken. */
const REFUSALS = [400, 413, 422];

/** A score that the server will never take. */
export class Refused extends Error {}

const isId = (value: unknown): boolean => typeof value === 'string' || isNumber(value);

function isEntries(value: unknown): boolean {
  const isEntry = (entry: unknown): boolean =>
    isObject(entry) && isId(entry.id) && typeof entry.name === 'string' && isNumber(entry.score);
  return Array.isArray(value) && value.every(isEntry);
}

/** A score server's routes. Each call throws unless it gets the answer that a score server gives: a hotel's sign-in page is none. */
export class ScoreApi {
  constructor(readonly address: string) {}

  async read(board: string, limit: number, ids: string[]): Promise<Page> {
    const query = new URLSearchParams({ limit: String(limit), ...(ids.length && { ids: ids.join() }) });
    const { body, fault } = await this.#ask(`boards/${board}?${query}`, { cache: 'no-store' });
    if (isEntries(body.entries) && isEntries(body.found ?? [])) return body as unknown as Page;
    throw new Error(fault);
  }

  async save({ name, player, record, fixedSeed }: Submission): Promise<Receipt> {
    const { status, body, fault } = await this.#ask('scores', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name, player, record, fixedSeed }),
    });
    if (isId(body.id) && isNumber(body.score) && isNumber(body.rank)) return body as unknown as Receipt;
    throw REFUSALS.includes(status) ? new Refused(fault) : new Error(fault);
  }

  async remove(id: string, player: string): Promise<void> {
    const headers = { authorization: `Bearer ${player}` };
    const { status, body, fault } = await this.#ask(`scores/${encodeURIComponent(id)}`, { method: 'DELETE', headers });
    const wasGone = status === 404 && 'code' in body;
    if (status >= 300 && !wasGone) throw new Error(fault);
  }

  async #ask(
    route: string,
    request: RequestInit,
  ): Promise<{ status: number; body: Record<string, unknown>; fault: string }> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(new Error('it took too long')), PATIENCE_MS);
    try {
      const response = await fetch(`${this.address}/${route}`, { ...request, signal: patience.signal });
      const json: unknown = await response.json().catch(() => undefined);
      const body = isObject(json) ? json : {};
      const { status } = response;
      return { status, body, fault: String(body.message ?? `status ${status}, and not a score server's answer`) };
    } finally {
      clearTimeout(timer);
    }
  }
}
