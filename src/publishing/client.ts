// Requests from the server's own pages, with a key.

/** `code` is the server's, or `no-answer`. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

interface Asking {
  body?: object;
  headers?: Record<string, string>;
}

/** Makes requests with one key. */
export interface Caller {
  request<Body>(method: string, path: string, asking: Asking): Promise<{ body: Body; etag: string | null }>;
  file(path: string): Promise<Blob>;
}

const NO_ANSWER = 'The server did not answer. Check your connection, and try again.';
const PATIENCE_MS = 15_000;
/** An upload gets longer, as if on a line of 20 kB a second. */
const MS_A_CHARACTER = 0.05;

/** A key by itself, or in the link that it came in. */
export function keyIn(text: string): string | undefined {
  const key = (/#(?:key|token)=(\S+)/.exec(text)?.[1] ?? text).trim();
  return /^[ -~]+$/.test(key) ? key : undefined;
}

/** Takes a key out of the page's address, so that it stays out of the history and of any link that is copied. */
export function takeKeyFromAddress(replacement = ''): string | undefined {
  const key = /^#(key|token)=/.test(location.hash) ? keyIn(location.hash) : undefined;
  if (key) history.replaceState(null, '', location.pathname + replacement);
  return key;
}

export function isKeyRefused(error: unknown): boolean {
  return error instanceof ServerError && error.code === 'wrong-token';
}

/** Gives no body for 204 and 304. Throws a `ServerError` with a sentence for the user. */
export async function ask<Body>(
  key: string,
  method: string,
  path: string,
  asking: Asking = {},
): Promise<{ body: Body; etag: string | null }> {
  const sent = asking.body && JSON.stringify(asking.body);
  const headers = { ...asking.headers, authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const signal = AbortSignal.timeout(PATIENCE_MS + Math.round((sent?.length ?? 0) * MS_A_CHARACTER));
  let response, body;
  try {
    response = await fetch(path, { method, headers, body: sent, signal });
    body = [204, 304].includes(response.status) ? undefined : await response.json();
  } catch {
    if (response?.status === 413)
      throw new ServerError('too-large', 'The proxy in front of the server refused this as too large.');
    throw new ServerError('no-answer', NO_ANSWER);
  }
  if (response.status >= 400) throw new ServerError(body.code, body.message);
  return { body, etag: response.headers.get('etag') };
}

export async function fileFrom(key: string, path: string): Promise<Blob> {
  const lost = (): never => {
    throw new ServerError('no-answer', NO_ANSWER);
  };
  const response = await fetch(path, { headers: { authorization: `Bearer ${key}` } }).catch(lost);
  if (response.ok) return response.blob().catch(lost);
  const { code, message } = await response.json().catch(lost);
  throw new ServerError(code, message);
}
