import type { ReactiveControllerHost } from 'lit';
import type { Results } from '../../publishing/protocol.js';
import { Feed } from './feed.js';
import { publisher } from './publisher.js';

const EVERY_MS = 2000;

/** A published game's results. What it hears of the game itself, the rest of the builder gets too. */
export class ResultsFeed extends Feed<Results> {
  readonly #gameId: () => string;

  constructor(host: ReactiveControllerHost, gameId: () => string) {
    super(host, EVERY_MS, (headers) => publisher.request('GET', `/games/${gameId()}/results`, { headers }));
    this.#gameId = gameId;
  }

  get path(): string {
    return `/games/${this.#gameId()}`;
  }

  get results(): Results | undefined {
    return this.body;
  }

  /** Asks the server for a change, and shows what came of it. */
  async change(method: string, path: string, body?: object): Promise<void> {
    await publisher.ask(method, this.path + path, body).finally(() => this.refresh());
  }

  protected override changed(): void {
    if (this.fault?.code === 'no-game') publisher.noteListing(this.#gameId());
    else if (this.body && !this.fault) publisher.noteListing(this.#gameId(), this.body.game);
    super.changed();
  }
}
