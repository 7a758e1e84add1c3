import { Need } from '../../core/need.js';
import { part } from '../../core/part.js';
import { PREFIX, type Store } from '../element/storage.js';
import type { Attachment, Host, Obstacle } from '../game/feature.js';
import type { SavedGame } from './saved-game.js';

const loadSavedGame = part(() => import('./saved-game.js'));

const SAVE_KEY = new RegExp(`^${PREFIX}(save|result):`);

/** Gets a game with `save-progress` the code for that. The game waits for it only in a browser that has a save to bring back. */
export class Saving implements Attachment {
  /** Absent until it is wanted and has come. */
  game?: SavedGame;
  readonly #host: Host;
  readonly #store: Store;
  readonly #code: Need<typeof import('./saved-game.js')>;

  constructor(host: Host, store: Store, arrived: () => void) {
    this.#host = host;
    this.#store = store;
    this.#code = new Need(loadSavedGame, arrived);
  }

  obstacle(): Obstacle {
    const { element, game } = this.#host;
    const enabled = (): boolean => game.settings.saveProgress;
    const code = enabled() && this.#code.get();
    if (code) this.game ??= new code.SavedGame(element, this.#store, enabled);
    // A game that is on show already is not taken away.
    const waits = enabled() && !game.state && this.#store.attempt(() => Object.keys(localStorage).some((key) => SAVE_KEY.test(key)));
    return waits ? this.#code.obstacle : undefined;
  }

  retry(): void {
    this.#code.retry();
  }
}
