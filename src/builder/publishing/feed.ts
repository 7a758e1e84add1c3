import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ServerError } from '../../publishing/client.js';

/** It gives no body for what has not changed. */
type Asking<Body> = (headers?: Record<string, string>) => Promise<{ body: Body | undefined; etag: string | null }>;

/**
 * Something of the server's, kept current while it is in view. It asks again and again, since that needs nothing of a proxy,
 * and any copy of the server can answer.
 */
export class Feed<Body> implements ReactiveController {
  body?: Body;
  fault?: ServerError;
  readonly #host: ReactiveControllerHost;
  readonly #ask: Asking<Body>;
  readonly #everyMs: number;
  #etag: string | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #connection?: AbortController;
  #latestAsking = 0;

  constructor(host: ReactiveControllerHost, everyMs: number, ask: Asking<Body>) {
    this.#host = host;
    this.#everyMs = everyMs;
    this.#ask = ask;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    document.addEventListener('visibilitychange', () => this.refresh(), { signal: this.#connection.signal });
    this.refresh();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    clearTimeout(this.#timer);
  }

  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    if (document.hidden || this.#connection?.signal.aborted) return;
    const asking = ++this.#latestAsking;
    const answer = await this.#ask(this.#etag ? { 'if-none-match': this.#etag } : undefined).catch(
      (error: ServerError) => error,
    );
    if (asking !== this.#latestAsking) return;
    this.#timer = setTimeout(() => this.refresh(), this.#everyMs);
    if (answer instanceof Error) this.fault = answer;
    else if (answer.body || this.fault)
      [this.body, this.#etag, this.fault] = [answer.body ?? this.body, answer.etag, undefined];
    else return;
    this.changed();
  }

  protected changed(): void {
    this.#host.requestUpdate();
  }
}
