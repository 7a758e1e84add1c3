import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ServerError } from '../../publishing/client.js';
import type { Results } from '../../publishing/protocol.js';
import { publisher } from './publisher.js';

const EVERY_MS = 2000;

/**
 * A published game's results, kept current while they are in view. It asks again and again, since that needs nothing of a
 * proxy, and any copy of the server can answer.
 */
export class ResultsFeed implements ReactiveController {
  results?: Results;
  fault?: ServerError;
  readonly #host: ReactiveControllerHost;
  readonly #gameId: () => string;
  #etag: string | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #connection?: AbortController;
  #latestAsking = 0;

  constructor(host: ReactiveControllerHost, gameId: () => string) {
    this.#host = host;
    this.#gameId = gameId;
    host.addController(this);
  }

  get path(): string {
    return `/games/${this.#gameId()}`;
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
    const headers = this.#etag ? { 'if-none-match': this.#etag } : undefined;
    const answer = await publisher
      .request<Results | undefined>('GET', `${this.path}/results`, { headers })
      .catch((error: ServerError) => error);
    if (asking !== this.#latestAsking) return;
    if (answer instanceof Error) this.#fail(answer);
    else if (answer.body || this.fault) this.#take(answer.body ?? (this.results as Results), answer.etag);
    this.#timer = setTimeout(() => this.refresh(), EVERY_MS);
  }

  /** Asks the server for a change, and shows what came of it. */
  async change(method: string, path: string, body?: object): Promise<void> {
    await publisher.ask(method, this.path + path, body).finally(() => this.refresh());
  }

  #take(results: Results, etag: string | null): void {
    [this.results, this.#etag, this.fault] = [results, etag, undefined];
    publisher.noteListing(results.game.id, results.game);
    this.#host.requestUpdate();
  }

  #fail(fault: ServerError): void {
    this.fault = fault;
    if (fault.code === 'no-game') publisher.noteListing(this.#gameId());
    this.#host.requestUpdate();
  }
}
