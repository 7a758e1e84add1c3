import type { Offer } from '../campaign.js';

export interface Answer {
  /** After `later` the same request may yet work, and so it may after `unanswered`. */
  outcome: 'done' | 'later' | 'unanswered' | 'refused';
  /** A prize's code, or a refusal's. */
  code?: string;
  start?: string;
  prize?: Offer['prize'];
}

const PATIENCE_MS = 15_000;

/** Asks one of the routes of the published game at `address`. It sends no cookie, and as plain text needs no preflight. */
export async function post(address: string, route: string, body: object = {}): Promise<Answer> {
  try {
    const request = { method: 'POST', body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`${address.replace('/g/', '/games/')}/${route}`, { ...request, credentials: 'omit' });
    const { ok, status } = response;
    const outcome = ok ? 'done' : status === 425 ? 'later' : status < 429 ? 'refused' : 'unanswered';
    return { ...(await response.json()), outcome };
  } catch {
    return { outcome: 'unanswered' };
  }
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
