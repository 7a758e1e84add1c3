import { Need } from '../../core/need.js';
import { part } from '../../core/part.js';
import type { Outcome } from '../../core/rules.js';
import type { Run } from '../../core/run.js';
import { sharedTexts } from '../../locales/en.js';
import { PREFIX } from '../element/storage.js';
import type { Attachment, Obstacle } from '../game/feature.js';
import type { Keeper, KeeperHost } from './keeper.js';

const loadKeeper = part(() => import('./keeper.js'));

const SAVE_KEY = new RegExp(`^${PREFIX}save:`);

/** Gets a keeper for a game with `save-progress` or in a form, and holds what has ended for it meanwhile. */
export class Keeping implements Attachment {
  /** Absent until it is wanted and has come. */
  keeper?: Keeper;
  /** A game that has ended and is still to be saved, and whether it has an end screen to come back to. */
  ended?: [run: Run, comesBack: boolean];
  /** What a form has still to be told, as JSON: the last result, and the win before it. */
  results: [outcome: Outcome, result: string][] = [];
  readonly #host: KeeperHost;
  readonly #code: Need<typeof import('./keeper.js')>;

  constructor(host: KeeperHost) {
    this.#host = host;
    this.#code = new Need(loadKeeper, host.changed);
  }

  /** A game waits only for a form, or in a browser that has a save to bring back. One that is on show is not taken away. */
  obstacle(): Obstacle {
    const { game, store, internals } = this.#host;
    const { name, required, saveProgress } = game.settings;
    const code = (name || required || saveProgress) && this.#code.get();
    if (code) this.keeper ??= new code.Keeper(this.#host, this);
    if (this.keeper) return undefined;
    // jsdom lacks the method.
    internals.setValidity?.({ valueMissing: required }, sharedTexts.required);
    const hasSaves = (): boolean => Object.keys(localStorage).some((key) => SAVE_KEY.test(key));
    return !game.state && (name || required || (saveProgress && store.attempt(hasSaves)))
      ? this.#code.obstacle
      : undefined;
  }

  remember(outcome: Outcome, detail: object): void {
    this.results = [...this.results.filter(([each]) => each === 'won').slice(-1), [outcome, JSON.stringify(detail)]];
  }

  retry(): void {
    this.#code.retry();
  }
}
