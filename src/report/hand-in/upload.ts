import type { GameRecord } from '../../core/run.js';

/** `waiting` is any failure that may pass by itself. A game that is `closed` may be opened again. */
export type Answer = 'sent' | 'waiting' | 'closed' | 'refused';

const PATIENCE_MS = 15_000;
/** A browser refuses to carry on with a larger request once its page has gone. */
const MOST_KEPT_ALIVE = 60_000;
const REFUSALS = [400, 413, 422];

/** Sends a result to the game that is published at `address`. A network's sign-in page answers too, but not in JSON. */
export async function upload(address: string, name: string, record: GameRecord): Promise<Answer> {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/g\/([^/]+)\/?$/, '/games/$1/results');
  const body = new Blob([JSON.stringify({ name, record })], { type: 'application/json' });
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { method: 'POST', body, signal, keepalive: body.size < MOST_KEPT_ALIVE });
    const { code } = await response.json();
    if (response.ok) return 'sent';
    if (code === 'closed' || code === 'no-game') return 'closed';
    return REFUSALS.includes(response.status) ? 'refused' : 'waiting';
  } catch {
    return 'waiting';
  }
}
