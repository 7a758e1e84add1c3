import type { GameRecord } from '../../core/run.js';

const PATIENCE_MS = 15_000;

/** Sends a result to the game that is published at `address`. Throws unless the server has it. */
export async function upload(address: string, name: string, record: GameRecord): Promise<void> {
  const url = new URL(address, document.baseURI);
  url.pathname = url.pathname.replace(/\/g\/([^/]+)\/?$/, '/games/$1/results');
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name, record }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // A network's sign-in page answers 200 too, but not in JSON.
  await response.json();
}
