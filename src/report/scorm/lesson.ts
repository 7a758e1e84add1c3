import type { Store } from '../../shell/element/storage.js';
import type { GameLink } from '../../shell/link/link.js';
import type { WatchedGame } from '../../shell/link/watcher.js';
import { Delivery } from './delivery.js';
import type { Platform, Values } from './platform.js';
import { resume, suspendedOf } from './resume.js';
import { UnsentGrade } from './unsent-grade.js';

/** The key of the text that tells the player how things stand. */
export type Standing =
  'willSave' | 'resultSending' | 'resultSaved' | 'resultNotSaved' | 'progressNotSaved' | 'practice';

/** A commit may hold up the page while it reaches the server. */
const COMMIT_EVERY_MS = 10_000;
const UNTRIED = ['', 'not attempted', 'browsed'];

interface Report {
  readonly passGrade: number | null;
  requestUpdate(): void;
}

/** One pupil's visit: resumes their game from the platform, and keeps its progress and best grade there. */
export class Lesson {
  standing: Standing;
  best?: number;
  /** The platform's id for them. */
  readonly pupil: string;
  readonly #platform: Platform;
  readonly #report: Report;
  readonly #delivery: Delivery;
  readonly #unsentGrade: UnsentGrade;
  /** What the server is not yet known to have of the best game. */
  #result?: Values;
  #interactions?: Values;
  #suspended: string;
  #status: string;
  #resumed = false;
  #isSelfMarked?: boolean;
  #sending = false;
  /** Something was sent, and nobody waited to hear how that went. */
  #isInDoubt = false;
  #committedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(platform: Platform, report: Report, store: Store) {
    this.#platform = platform;
    this.#report = report;
    this.#delivery = new Delivery(platform);
    this.pupil = platform.get('cmi.core.student_id');
    this.#unsentGrade = new UnsentGrade(store, this.pupil);
    const counts =
      !/review|browse/.test(platform.get('cmi.core.lesson_mode')) && platform.get('cmi.core.credit') !== 'no-credit';
    this.#status = platform.get('cmi.core.lesson_status');
    this.#suspended = platform.get('cmi.suspend_data');
    this.best = platform.grade('cmi.core.score.raw');
    this.standing = counts ? 'willSave' : 'practice';
    if (!counts) return;
    // Or a pupil who leaves at once would count as having completed it.
    if (UNTRIED.includes(this.#status)) platform.set({ 'cmi.core.lesson_status': (this.#status = 'incomplete') });
    const unsent = this.#unsentGrade.read();
    if (unsent !== undefined) this.#graded(unsent);
    this.commit();
    this.#committedAt = -Infinity;
  }

  /** The page's, or else the platform's. */
  get passGrade(): number | null {
    if (this.#isSelfMarked) return null;
    return this.#report.passGrade ?? this.#platform.grade('cmi.student_data.mastery_score') ?? null;
  }

  /** Call whenever the game may have changed. */
  follow(game: WatchedGame, link: GameLink): void {
    this.#isSelfMarked = link.rules.selfMarked;
    if (!link.setup) return;
    if (this.#resumed) return void (game.phase === 'ready' && this.keep(game, link));
    this.#resumed = true;
    resume(game, link, this.#suspended);
  }

  keep(game: WatchedGame, link: GameLink): void {
    if (!this.#resumed || this.standing === 'practice') return;
    const text = suspendedOf(game, link);
    if (text === this.#suspended) return;
    this.#platform.set({ 'cmi.suspend_data': (this.#suspended = text) });
    const waitMs = this.#committedAt + COMMIT_EVERY_MS - performance.now();
    if (waitMs <= 0) this.commit();
    else this.#timer ??= setTimeout(() => this.commit(), waitMs);
  }

  /** The interactions are kept only if this is the game whose grade counts. */
  ended(grade: number, interactions: Values | undefined): void {
    if (this.standing === 'practice') return;
    if (grade >= (this.best ?? 0)) this.#interactions = interactions;
    this.#suspended = '';
    this.#graded(grade);
    this.commit();
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.standing === 'practice') return;
    this.#committedAt = performance.now();
    if (this.#isInDoubt && (this.#result || this.#interactions))
      this.#delivery.markUnsent({ ...this.#progress, ...this.#result, ...this.#interactions });
    this.#isInDoubt = false;
    if (this.#result || this.#interactions) return void this.#deliver();
    const taken = this.#delivery.send(this.#progress);
    if (!taken) this.#delivery.markUnsent(this.#progress);
    this.#stand(taken ? undefined : 'progressNotSaved');
  }

  /** The page may be gone before any answer comes. If it stays, `commit` finds out how things stand. */
  leave(): void {
    if (this.standing === 'practice') return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isInDoubt = true;
    this.#delivery.send({ ...this.#progress, ...this.#result });
    if (this.#interactions) this.#delivery.send(this.#interactions);
  }

  get #progress(): Values {
    return {
      'cmi.suspend_data': this.#suspended,
      'cmi.core.session_time': this.#platform.sessionTime,
      // A platform may give a pupil who has not suspended a new, empty attempt next time.
      'cmi.core.exit': this.#suspended || !/passed|completed/.test(this.#status) ? 'suspend' : '',
    };
  }

  /** Below the pass mark the status is not `failed`, after which a platform lets the pupil only look. */
  #graded(grade: number): void {
    const { passGrade } = this;
    // Another tab may have left a grade unsent meanwhile.
    const best = (this.best = Math.max(grade, this.best ?? 0, this.#unsentGrade.read() ?? 0));
    const passed = this.#status === 'passed' || (passGrade !== null && best >= passGrade);
    this.#status = passed ? 'passed' : passGrade === null ? 'completed' : 'incomplete';
    this.#result = {
      'cmi.core.score.min': 0,
      'cmi.core.score.max': 100,
      'cmi.core.score.raw': best,
      'cmi.core.lesson_status': this.#status,
    };
    this.#unsentGrade.write(best);
    this.#stand('resultSending');
  }

  /** The grade goes first and alone: a platform need not keep interactions, and a leaving page can send only so much. */
  async #deliver(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    const [result, interactions] = [this.#result, this.#interactions];
    const arrived = !result || (await this.#delivery.sendSurely({ ...this.#progress, ...result }));
    const isOver =
      arrived &&
      (!interactions || !this.#platform.set(interactions) || (await this.#delivery.sendSurely(interactions)));
    this.#sending = false;
    if (isOver && interactions === this.#interactions) this.#interactions = undefined;
    // Another game has ended meanwhile.
    if (result !== this.#result) return this.commit();
    if (arrived) this.#unsentGrade.write((this.#result = undefined));
    if (!isOver) this.#timer ??= setTimeout(() => this.commit(), COMMIT_EVERY_MS);
    this.#stand(arrived ? undefined : 'resultNotSaved');
  }

  #stand(standing?: Standing): void {
    this.standing = standing ?? (this.best === undefined ? 'willSave' : 'resultSaved');
    this.#report.requestUpdate();
  }
}
