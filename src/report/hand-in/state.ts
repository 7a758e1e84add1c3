import { part } from '../../core/part.js';
import { fingerprint } from '../../core/random.js';
import { termsKey } from '../../core/rules.js';
import { cleanName } from '../../leaderboard/scores/names.js';
import { Store } from '../../shell/element/storage.js';
import { visit } from '../../shell/element/visit.js';
import type { GameLink } from '../../shell/link/link.js';
import type { WatchedGame, Watcher } from '../../shell/link/watcher.js';
import { markOf, resultOf } from '../result.js';
import { isOutdone, Outbox, type Receipt, type Waiting } from './outbox.js';
import { upload } from './upload.js';

/** The key of a text that says how the last press went. */
export type News = 'nameFirst' | 'notHandedIn' | 'resultCopied';

interface Report {
  readonly handIn: string | null;
  requestUpdate(): void;
}

const loadCodes = part(() => import('./result-code.js'));

/** Takes a finished game from its end screen to the teacher, and holds it until then. */
export class HandIn {
  name = '';
  news?: News;
  busy = false;
  readonly #report: Report;
  readonly #watcher: Watcher;
  readonly #store = new Store(() => !this.#watcher.game?.noStorage);
  #outbox?: Outbox;
  #outboxName?: string;
  /** The finished game on show. */
  #finished?: Waiting;
  /** The mark of an earlier game that the player has picked in its place. */
  #picked?: string;

  constructor(report: Report, watcher: Watcher) {
    this.#report = report;
    this.#watcher = watcher;
  }

  /** What can be handed in, the latest first. */
  get choices(): Waiting[] {
    const finished = this.#finished;
    const earlier = (this.#outbox?.contents.waiting ?? []).filter((each) => !finished || !isOutdone(each, finished));
    return [...(finished ? [finished] : []), ...earlier.reverse()];
  }

  get chosen(): Waiting | undefined {
    const { choices } = this;
    return choices.find(({ record }) => markOf(record) === this.#picked) ?? choices[0];
  }

  /** The last that was handed in from this browser. */
  get last(): Receipt | undefined {
    return this.#outbox?.contents.last;
  }

  /** The same, if it belongs on the screen that is on show. */
  get receipt(): Receipt | undefined {
    const [{ last }, record] = [this, this.#watcher.game?.record];
    return last && record && last.visit === this.#visit && markOf(last.shown) === markOf(record) ? last : undefined;
  }

  /** Call whenever the game's phase or rules may have changed. */
  follow(game: WatchedGame, link: GameLink): void {
    if (!link.setup) return;
    // Now, in case the connection is gone by the end.
    if (!this.#report.handIn) loadCodes().catch(() => {});
    const name = `${link.rules.game}:${game.id}:${fingerprint([termsKey(link.rules, link.variants()[0]), game.seed])}`;
    const opens = name !== this.#outboxName;
    if (opens) this.#outbox = new Outbox(this.#store, (this.#outboxName = name));
    if (opens) this.#takeUp(game, link);

    const result = resultOf(link);
    if (result && this.#finished && markOf(result.record) === markOf(this.#finished.record)) return;
    // The next player's name is their own.
    if (result || this.#finished) [this.name, this.news, this.#picked] = ['', undefined, undefined];
    this.#finished = result && { ...result, at: Date.now(), visit: this.#visit };
    if (this.#finished) this.#outbox?.add(this.#finished);
  }

  pick(mark: string): void {
    this.#picked = mark;
    this.#report.requestUpdate();
  }

  async send(): Promise<void> {
    const [{ chosen }, { game, link }, outbox] = [this, this.#watcher, this.#outbox];
    const [name, address, shown] = [cleanName(this.name), this.#report.handIn, game?.record];
    if (this.busy || !chosen || !game || !link || !shown) return;
    if (!name) return this.#tell('nameFirst');
    this.busy = true;
    this.#tell();
    try {
      const { record } = chosen;
      if (address) await upload(address, name, record);
      const code = address
        ? undefined
        : await (await loadCodes()).writeResultCode({ id: game.id, name, record }, link.rules);
      outbox?.handedIn(chosen, { name, code, shown, at: Date.now(), visit: this.#visit });
      this.name = '';
    } catch {
      this.news = 'notHandedIn';
    }
    this.busy = false;
    this.#report.requestUpdate();
  }

  /** Returns whether the browser allowed it. */
  async copy(message: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(message);
      this.#tell('resultCopied');
      return true;
    } catch {
      return false;
    }
  }

  get #visit(): string {
    return visit(this.#store);
  }

  #tell(news?: News): void {
    this.news = news;
    this.#report.requestUpdate();
  }

  /** A page opens on the result that waits. One that has been handed in is there for its own pupil, and not for the next. */
  #takeUp(game: WatchedGame, link: GameLink): void {
    const { waiting, last } = (this.#outbox as Outbox).contents;
    const { phase, record } = game;
    const isOwn = last?.visit === this.#visit;
    const latest = waiting.at(-1);
    const earlier = latest && latest.at > (last?.at ?? -Infinity) ? latest.record : isOwn && last.shown;
    if (phase === 'ready' && earlier && link.couldDeal(earlier)) link.bringBack(earlier);
    else if (last && !isOwn && record && phase !== 'paused' && markOf(record) === markOf(last.shown)) game.reset();
  }
}
