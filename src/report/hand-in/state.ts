import { part } from '../../core/part.js';
import { fingerprint } from '../../core/random.js';
import { termsKey } from '../../core/rules.js';
import type { GameRecord } from '../../core/run.js';
import { cleanName } from '../../leaderboard/scores/names.js';
import { Store } from '../../shell/element/storage.js';
import { isFreshVisit, visit } from '../../shell/element/visit.js';
import type { GameLink } from '../../shell/link/link.js';
import type { WatchedGame, Watcher } from '../../shell/link/watcher.js';
import { markOf, resultOf } from '../result.js';
import { Outbox, type Receipt, type Waiting } from './outbox.js';
import { SendQueue, type Sending } from './send-queue.js';

/** The key of a text that says how the last press went. */
export type News = 'nameFirst' | 'notHandedIn' | 'resultCopied';

interface Report {
  readonly handIn: string | null;
  readonly pupil: string | null;
  requestUpdate(): void;
}

const loadCodes = part(() => import('./result-code.js'));

/** Takes a finished game from its end screen to the teacher, and holds it until then. */
export class HandIn {
  name = '';
  news?: News;
  busy = false;
  /** The game on show is one that an earlier visit left, and so may be another pupil's. */
  isInherited = false;
  readonly #report: Report;
  readonly #watcher: Watcher;
  readonly #store = new Store(() => !this.#watcher.game?.noStorage);
  readonly queue = new SendQueue(this.#store, () => this.#noteSent());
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

  /** What the screen offers, the latest first. What was left at a hand-in may be another pupil's, and is only among `earlier`. */
  get choices(): Waiting[] {
    const [finished, { waiting, receipts }] = [this.#finished, this.#contents];
    // A server is to get every try, so there is nothing to choose between.
    const offered = (this.#report.handIn ? [] : waiting).filter(
      ({ grade, at }) => grade > (finished?.grade ?? -1) && at > (receipts.at(-1)?.at ?? -Infinity),
    );
    return [...(finished ? [finished] : []), ...offered.reverse()];
  }

  /** All that this browser holds besides the game on show, the latest first. */
  get earlier(): (Waiting | Receipt)[] {
    const { waiting, receipts } = this.#contents;
    const [onShow, { receipt }] = [this.#finished && markOf(this.#finished.record), this];
    const others = [
      ...waiting.filter(({ record }) => markOf(record) !== onShow && !this.queue.find(record)),
      ...receipts.filter(({ at }) => at !== receipt?.at),
    ];
    return others.sort((one, other) => other.at - one.at);
  }

  /** Whether an earlier result can be put on show, with no game under way to lose. */
  get canBringBack(): boolean {
    return !/playing|paused/.test(this.#watcher.game?.phase ?? '');
  }

  get chosen(): Waiting | undefined {
    const { choices } = this;
    return choices.find(({ record }) => markOf(record) === this.#picked) ?? choices[0];
  }

  /** What this visit handed in from the screen that is on show. */
  get receipt(): Receipt | undefined {
    const record = this.#watcher.game?.record;
    const mark = record && markOf(record);
    return this.#contents.receipts.findLast(({ visit, shown }) => visit === this.#visit && markOf(shown) === mark);
  }

  /** A game whose players rate themselves has no grade to show. */
  get isGraded(): boolean {
    return !this.#watcher.link?.rules.selfMarked;
  }

  /** The game on show, if it is on its way to a server. */
  get sending(): Sending | undefined {
    return this.#finished && this.queue.find(this.#finished.record);
  }

  /** Empty unless the page says who is playing. */
  get pupil(): string {
    return cleanName(this.#report.pupil ?? '');
  }

  /** Call whenever the game's phase or rules may have changed. */
  follow(game: WatchedGame, link: GameLink): void {
    if (!link.setup) return;
    // Now, in case the connection is gone by the end.
    if (!this.#report.handIn) loadCodes().catch(() => {});
    else if (this.#watcher.signal) this.queue.keepSending(this.#watcher.signal);
    const name = `${link.rules.game}:${game.id}:${fingerprint([termsKey(link.rules, link.variants()[0]), game.seed])}`;
    const opens = name !== this.#outboxName;
    if (opens) this.#outbox = new Outbox(this.#store, (this.#outboxName = name));
    if (opens) this.#takeUp(game, link);
    if (game.phase === 'playing' || game.phase === 'ready') this.isInherited = false;

    const result = resultOf(link);
    if (result && this.#finished && markOf(result.record) === markOf(this.#finished.record)) return;
    // The next player's name is their own.
    if (result || this.#finished) [this.name, this.news, this.#picked] = ['', undefined, undefined];
    this.#finished = result && { ...result, at: Date.now() };
    if (this.#finished) this.#outbox?.add(this.#finished);
  }

  /** Call when the player has just finished. A game that only comes back may be another pupil's, and waits for a press. */
  ended(): void {
    if (this.#report.handIn && this.pupil) this.send();
  }

  bringBack({ record }: Waiting): void {
    if (!this.canBringBack) return;
    this.#watcher.link?.bringBack(record);
    this.#watcher.game?.scrollIntoView({ block: 'nearest' });
  }

  startOver(): void {
    this.#watcher.game?.reset();
  }

  pick(mark: string): void {
    this.#picked = mark;
    this.#report.requestUpdate();
  }

  async send(): Promise<void> {
    const [{ chosen }, { game, link }, outbox] = [this, this.#watcher, this.#outbox];
    const [name, address, shown] = [this.pupil || cleanName(this.name), this.#report.handIn, game?.record];
    if (this.busy || !chosen || !game || !link || !shown) return;
    if (!name) return this.#tell('nameFirst');
    const { record } = chosen;
    if (address)
      return this.queue.add({ address: new URL(address, document.baseURI).href, name, record, visit: this.#visit });
    this.busy = true;
    this.#tell();
    try {
      const code = await (await loadCodes()).writeResultCode({ id: game.id, name, record }, link.rules);
      outbox?.handedIn(chosen, { name, grade: chosen.grade, code, shown, at: Date.now(), visit: this.#visit });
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

  get #contents(): Outbox['contents'] {
    return this.#outbox?.contents ?? { waiting: [], receipts: [] };
  }

  get #visit(): string {
    return visit(this.#store);
  }

  /** Whichever page or tab has sent a result, it gets its receipt here. */
  #noteSent(): void {
    for (const waiting of this.#contents.waiting) {
      const { state, name, visit } = this.queue.find(waiting.record) ?? ({} as Sending);
      if (state === 'sent')
        this.#outbox?.handedIn(waiting, { name, grade: waiting.grade, shown: waiting.record, at: waiting.at, visit });
    }
    this.#report.requestUpdate();
  }

  #tell(news?: News): void {
    this.news = news;
    this.#report.requestUpdate();
  }

  /** A page opens on the result that waits. One that has been handed in is there for its own pupil, and not for the next. */
  #takeUp(game: WatchedGame, link: GameLink): void {
    this.#noteSent();
    const { waiting, receipts } = this.#contents;
    const { phase, record } = game;
    // One that is on its way to a server is as good as handed in.
    const isLeftBehind = (game: GameRecord): boolean => (this.queue.find(game)?.visit ?? this.#visit) !== this.#visit;
    const latest = waiting.findLast((each) => !isLeftBehind(each.record));
    const own = receipts.findLast(({ visit }) => visit === this.#visit);
    const earlier = latest && latest.at > (receipts.at(-1)?.at ?? -Infinity) ? latest.record : own?.shown;
    const isHandedIn = record && !this.receipt && receipts.some(({ shown }) => markOf(shown) === markOf(record));
    const isOthers = record && (isHandedIn || isLeftBehind(record));
    this.isInherited = isFreshVisit();
    if (phase === 'ready' && earlier && link.couldDeal(earlier)) link.bringBack(earlier);
    else if (isOthers && phase !== 'paused') game.reset();
  }
}
