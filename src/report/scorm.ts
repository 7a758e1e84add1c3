import { termsKey } from '../core/rules.js';
import { RECORD_VERSION } from '../core/run.js';
import { faceKey, type CleanCard, type Face } from '../decks/model/card.js';
import type { GameEndDetail } from '../shell/game/events.js';
import type { GameLink } from '../shell/link/link.js';
import type { WatchedGame } from '../shell/link/watcher.js';
import { writeInteractions, type Mistakes } from './interactions.js';
import type { Platform } from './platform.js';
import { readSuspended, writeSuspended } from './suspend.js';

/** The key of the text that tells the player how things stand. */
export type Standing = 'willSave' | 'resultSaved' | 'resultNotSaved' | 'progressNotSaved' | 'practice';

/** A commit may hold up the page while it reaches the server. */
const COMMIT_EVERY_MS = 10_000;
const UNTRIED = ['', 'not attempted', 'browsed'];

/** One pupil's visit: resumes their game from the platform, and keeps its progress and best grade there. */
export class Lesson {
  standing: Standing;
  best?: number;
  readonly #platform: Platform;
  readonly #changed: () => void;
  /** What the platform has still to take. */
  #unsent: Record<string, string | number> = {};
  #suspended: string;
  #status: string;
  #resultWaits = false;
  #mistakes: Mistakes = new Map();
  #resumed = false;
  #committedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(platform: Platform, changed: () => void) {
    this.#platform = platform;
    this.#changed = changed;
    const counts =
      !/review|browse/.test(platform.get('cmi.core.lesson_mode')) && platform.get('cmi.core.credit') !== 'no-credit';
    const score = parseFloat(platform.get('cmi.core.score.raw'));
    this.#status = platform.get('cmi.core.lesson_status');
    this.#suspended = platform.get('cmi.suspend_data');
    this.best = score >= 0 ? score : undefined;
    this.standing = !counts ? 'practice' : this.#isFinished && this.best !== undefined ? 'resultSaved' : 'willSave';
    // Or a pupil who leaves at once would count as having completed it.
    if (UNTRIED.includes(this.#status)) this.#unsent['cmi.core.lesson_status'] = this.#status = 'incomplete';
    this.commit();
    this.#committedAt = -Infinity;
  }

  /** Call whenever the game may have changed. */
  follow(game: WatchedGame, link: GameLink): void {
    if (!link.setup) return;
    if (!this.#resumed) return this.#resume(game, link);
    if (game.phase === 'ready') this.keep(game, link);
  }

  keep({ phase, record }: WatchedGame, link: GameLink): void {
    if (!this.#resumed) return;
    const inHand = record && (phase === 'playing' || phase === 'paused');
    const text = inHand
      ? writeSuspended({ ...record, termsKey: termsKey(link.rules, record), variant: link.variantOf(record) ?? '' })
      : '';
    if (text === this.#suspended) return;
    this.#unsent['cmi.suspend_data'] = this.#suspended = text;
    this.#send();
    const waitMs = this.#committedAt + COMMIT_EVERY_MS - performance.now();
    if (waitMs <= 0) this.commit();
    else this.#timer ??= setTimeout(() => this.commit(), waitMs);
  }

  started(): void {
    this.#mistakes = new Map();
  }

  moved({ correct, faces: [prompt, answer] = [] }: { correct: boolean | null; faces?: Face[] }): void {
    if (correct === false && answer && !this.#mistakes.has(faceKey(prompt)))
      this.#mistakes.set(faceKey(prompt), answer);
  }

  ended({ grade, missed = [] }: GameEndDetail & { missed?: CleanCard[] }, passGrade: number | null): void {
    if (this.standing === 'practice') return;
    const best = (this.best = Math.max(grade, this.best ?? 0));
    const passed = this.#status === 'passed' || (passGrade !== null && best >= passGrade);
    this.#status = passed ? 'passed' : passGrade === null ? 'completed' : 'failed';
    Object.assign(this.#unsent, {
      'cmi.core.score.min': 0,
      'cmi.core.score.max': 100,
      'cmi.core.score.raw': best,
      'cmi.core.lesson_status': this.#status,
      'cmi.suspend_data': (this.#suspended = ''),
    });
    this.#resultWaits = true;
    writeInteractions(this.#platform, missed, this.#mistakes);
    this.commit();
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.standing === 'practice') return;
    this.#committedAt = performance.now();
    this.#unsent['cmi.core.session_time'] = this.#platform.sessionTime;
    // A platform may give a pupil who has not suspended a new, empty attempt next time.
    this.#unsent['cmi.core.exit'] = this.#suspended || !/passed|completed/.test(this.#status) ? 'suspend' : '';
    const taken = [this.#send(), this.#platform.commit()].every(Boolean);
    if (taken) this.standing = this.#isFinished && this.best !== undefined ? 'resultSaved' : 'willSave';
    else this.standing = this.#resultWaits ? 'resultNotSaved' : 'progressNotSaved';
    this.#resultWaits &&= !taken;
    this.#changed();
  }

  get #isFinished(): boolean {
    return /^(passed|failed|completed)$/.test(this.#status);
  }

  #send(): boolean {
    if (this.standing === 'practice' || !this.#platform.set(this.#unsent)) return false;
    this.#unsent = {};
    return true;
  }

  /** The game in hand may be one that another pupil left in this browser. */
  #resume(game: WatchedGame, link: GameLink): void {
    this.#resumed = true;
    if (game.phase !== 'ready' && game.phase !== 'paused') return;
    try {
      const { seed, variant, moves, durationMs, termsKey: key } = readSuspended(this.#suspended);
      const setup = link.setupFor(seed, variant);
      if (termsKey(link.rules, setup) !== key) throw new Error('The game has been changed.');
      game.restore({ version: RECORD_VERSION, game: link.rules.game, ...setup, moves, durationMs });
    } catch {
      game.reset();
    }
  }
}
