import { isObject } from '../../core/values.js';
import { isNumber } from '../../shell/element/storage.js';
import type { Page, Receipt, StartOf, Submission } from './protocol.js';

/** The highest `limit` that a server takes. */
export const MOST_ENTRIES = 1000;

const PATIENCE_MS = 8000;
/** From a score server, these find fault with the score itself. After any other answer, the same score may yet be taken. */
const REFUSALS = [400, 413, 422];

/** A score that the server will never take. */
export class Refused extends Error {}

/** Something turned this one request away, such as a proxy with a limit of its own. Others may get through. */
export class Rejected extends Error {}

interface Answer {
  response: Response;
  /** Empty unless it is a JSON object. */
  body: Record<string, unknown>;
}

const isId = (value: unknown): boolean => typeof value === 'string' || isNumber(value);

function isEntries(value: unknown): boolean {
  const isEntry = (entry: unknown): boolean =>
    isObject(entry) && isId(entry.id) && typeof entry.name === 'string' && isNumber(entry.score);
  return Array.isArray(value) && value.every(isEntry);
}

function faultOf({ response: { status }, body }: Answer): Error {
  const message = String(body.message ?? `status ${status}, and not a score server's answer`);
  return status >= 400 && status < 429 ? new Rejected(message) : new Error(message);
}

/** Whether a page that was read with this `id` and `limit` shows that the entry is gone. */
export function lacks({ entries, found }: Page, id: string, limit: number): boolean {
  const all = found ?? (entries.length < limit ? entries : undefined);
  return all?.every((entry) => String(entry.id) !== id) ?? false;
}

/** A score server's routes. Each call throws unless it gets the answer that a score server gives: a hotel's sign-in page is none. */
export class ScoreApi {
  constructor(
    readonly address: string,
    readonly startOf: StartOf,
  ) {}

  async read(board: string, limit: number, ids: string[]): Promise<Page> {
    const query = new URLSearchParams({ limit: String(limit), ...(ids.length && { ids: ids.join() }) });
    const answer = await this.#ask(`boards/${board}?${query}`, { cache: 'no-store' });
    const { response, body } = answer;
    if (response.ok && isEntries(body.entries) && isEntries(body.found ?? [])) return body as unknown as Page;
    throw faultOf(answer);
  }

  async save({ name, player, record, fixedSeed }: Submission): Promise<Receipt> {
    const answer = await this.#ask('scores', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name, player, record, fixedSeed, start: this.startOf(record) }),
    });
    const { response, body } = answer;
    if (response.ok && isId(body.id) && isNumber(body.score) && isNumber(body.rank)) return body as unknown as Receipt;
    const reason = body.message ?? body.code;
    throw REFUSALS.includes(response.status) && typeof reason === 'string' ? new Refused(reason) : faultOf(answer);
  }

  /** Resolves to false if the entry is another player's. */
  async remove(board: string, id: string, player: string): Promise<boolean> {
    const headers = { authorization: `Bearer ${player}` };
    const answer = await this.#ask(`scores/${encodeURIComponent(id)}`, { method: 'DELETE', headers });
    const { response, body } = answer;
    if (body.code === 'wrong-token') return false;
    if (body.code === 'no-entry' || (response.status === 204 && !response.redirected)) return true;
    // Another back end may have its own way of saying so, and so has a sign-in page. The board tells them apart.
    const mayBeGone = response.ok || response.status === 404;
    if (mayBeGone && lacks(await this.read(board, MOST_ENTRIES, [id]), id, MOST_ENTRIES)) return true;
    throw faultOf(answer);
  }

  async #ask(route: string, request: RequestInit): Promise<Answer> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(new Error('it took too long')), PATIENCE_MS);
    try {
      const response = await fetch(`${this.address}/${route}`, { ...request, signal: patience.signal });
      const json: unknown = await response.json().catch(() => undefined);
      return { response, body: isObject(json) ? json : {} };
    } finally {
      clearTimeout(timer);
    }
  }
}
