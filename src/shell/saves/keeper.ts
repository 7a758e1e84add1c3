// All that outlasts a game: its save, and its result in a form. Most pages have neither, so this loads on demand.
import type { Outcome } from '../../core/rules.js';
import type { Run } from '../../core/run.js';
import type { Store } from '../element/storage.js';
import type { Host } from '../game/feature.js';
import { FormField } from './form-field.js';
import { SavedGame } from './saved-game.js';

export interface KeeperHost extends Pick<Host, 'element' | 'game' | 'language' | 'engine' | 'changed'> {
  store: Store;
  internals: ElementInternals;
}

/** What has ended since the keeper last looked. */
interface News {
  ended?: [run: Run, comesBack: boolean];
  results: [outcome: Outcome, result: string][];
}

export class Keeper {
  readonly saved: SavedGame;
  readonly form: FormField;
  readonly #host: KeeperHost;
  readonly #news: News;

  constructor(host: KeeperHost, news: News) {
    const { element, game, language, store, internals } = host;
    this.#host = host;
    this.#news = news;
    this.saved = new SavedGame(element, store, () => game.settings.saveProgress);
    this.form = new FormField(element, internals, game.settings, language, this.saved);
    // The player may have been quicker than the download. By then the game has said what it is played under.
    queueMicrotask(() => this.keepUp());
  }

  /** Call before the page hears of a change: a listener for `game-end` may submit the form. */
  keepUp(): void {
    const { saved, form } = this;
    const { engine, game } = this.#host;
    const { phase, run, nowMs } = engine;
    const [ended, comesBack] = this.#news.ended ?? [];
    this.#news.ended = undefined;
    for (const result of this.#news.results.splice(0)) form.remember(...result);
    if (!run || run.practiceOf) return;
    if (phase === 'playing' || phase === 'paused') saved.keep(run, game.variant, nowMs, phase === 'playing');
    else if (run === ended && comesBack) saved.keep(run, game.variant, run.durationMs, false, form.isField);
    else if (run === ended) saved.clear();
  }

  /** Call when the player can no longer see the game. */
  hidden(): void {
    this.form.keep();
    if (!this.#host.element.isConnected) this.saved.leave();
  }
}
