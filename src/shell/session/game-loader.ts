import type { Engine } from '../../core/engine.js';
import type { Failure, GameError } from '../../core/errors.js';
import { fingerprint } from '../../core/random.js';
import { playMoves, quote, readRecord } from '../../core/record.js';
import { termsKey, type Setup, type State } from '../../core/rules.js';
import { recordVersion, refuse, Run, type GameRecord } from '../../core/run.js';
import { allOf, copyOf, sameContent } from '../../core/values.js';
import type { GameSettings } from '../game/game-settings.js';
import type { Challenge } from '../link/link.js';
import type { Progress } from '../saves/saved-game.js';
import type { Keeping } from '../saves/keeping.js';
import { fixedSeed, freshSeed } from '../game/seed.js';
import type { Setups } from './setups.js';

type Continued<S extends State> = Progress & { run: Run<S> };

/** What to do once a game can be dealt: start it, or go on from an earlier one. */
type Wish<S extends State> = 'start' | (() => Continued<S>);

/** Decides which game the engine holds: it waits for decks and music, picks the seed, and continues earlier games. */
export class GameLoader<S extends State> {
  /** The game in hand was on show before it was dealt, and so is fitted already. */
  wasOnShow = false;
  /** Which way of playing the game in hand is. The author's own rules are `''`. */
  variant = '';
  /** The cause, while the phase is `error`. */
  failure?: Failure;
  readonly #engine: Engine<S>;
  readonly #setups: Setups<S>;
  readonly #settings: GameSettings;
  readonly #keeping: Keeping;
  readonly #warn: (message: string) => void;
  /** A friend's seed and variant, which win over the element's own and the player's choice. */
  #challenge?: Challenge;
  #stale = true;
  /** Stands for all that the game in hand depends on. */
  #key?: string;
  #freshSeed = freshSeed();
  /** The next game, if it is on show already, and the key that it was dealt under. */
  #shownEarly?: { setup: Setup; key?: string };
  #wish?: Wish<S>;
  #preparing?: Promise<unknown>;

  constructor(
    engine: Engine<S>,
    setups: Setups<S>,
    settings: GameSettings,
    keeping: Keeping,
    warn: (message: string) => void,
  ) {
    this.#engine = engine;
    this.#setups = setups;
    this.#settings = settings;
    this.#keeping = keeping;
    this.#warn = warn;
  }

  get error(): GameError | null {
    const { failure } = this;
    return failure ? { code: failure.code, message: failure.message } : null;
  }

  invalidate(): void {
    this.#stale = true;
  }

  /** Deals anew if the rules, deck or seed have changed. */
  settle(): void {
    while (this.#stale) {
      this.#stale = false;
      const obstacle = this.#setups.obstacle();
      const terms = obstacle ? undefined : this.#setups.terms();
      if (terms)
        this.#keeping.keeper?.saved.expect(termsKey(this.#setups.rules, terms), this.#dueSeed, this.#challenge?.seed);
      const key = fingerprint(obstacle ?? [terms, this.#settings.seed]);
      if (key === this.#key) continue;
      this.#key = key;
      this.#drop();
      this.failure = obstacle === 'loading' ? undefined : obstacle;
      if (this.failure && this.#wish === 'start') this.#wish = undefined;
      if (obstacle) this.#engine.load(this.failure ? 'error' : 'loading');
      else this.#deal();
    }
  }

  /** Deals anew for a daily game that has waited past midnight, or one that another tab has played on. Returns whether it did. */
  catchUp(): boolean {
    this.settle();
    const { phase, run } = this.#engine;
    const waiting = phase === 'ready' ? run?.setup.seed : run?.state.outcome && this.#shownEarly?.setup.seed;
    const isOvertaken = (phase === 'paused' || phase === 'ready') && this.#keeping.keeper?.saved.overtaken;
    const outdated = isOvertaken || Boolean(waiting && this.#dueSeed && this.#dueSeed !== waiting);
    if (outdated) this.renew();
    return outdated;
  }

  /**
   * Starts the game that is on show, if it is the one asked for, and otherwise deals a new one first.
   * It waits for whatever is still to come, unless it starts as of an input event's `stamp`.
   */
  start(chosen = '', stamp?: number): void {
    this.catchUp();
    const variant = this.#challenge?.variant ?? chosen;
    const { phase, run } = this.#engine;
    if (phase !== 'ready' || !run || variant !== this.variant) return this.renew('start', variant);
    const pending = stamp === undefined && this.#setups.pending();
    if (!pending) return this.#engine.start(stamp);
    this.#wish = 'start';
    this.#offer({ run }, pending);
  }

  /** Gives up the game in hand for another. */
  renew(wish?: Wish<S>, variant = ''): void {
    this.settle();
    if (this.failure) return;
    this.#drop();
    this.variant = variant;
    this.#wish = wish;
    this.#key = undefined;
    this.#stale = true;
    this.#engine.load('loading');
    this.settle();
  }

  /** Turns to a friend's game, or back to the element's own. The game in hand keeps its save. */
  challenge(challenge?: Challenge): void {
    if (sameContent(challenge, this.#challenge)) return;
    this.#challenge = challenge;
    if (this.failure) return;
    this.#engine.load('loading');
    this.renew();
  }

  restore(given: unknown): void {
    const record = copyOf(readRecord(given, recordVersion(this.#setups.rules)));
    if (record.game !== this.#setups.rules.game) refuse(`it is for another game, ${quote(record.game)}`);
    if (this.failure) throw new Error(`The game cannot be played. ${this.failure.message}`);
    const unfinished = (): Continued<S> => {
      const game = this.#replayed(record);
      return game.run.state.outcome ? refuse('its game is finished') : game;
    };
    // Tried out first, so that a misfit throws before anything has changed.
    if (!this.#setups.obstacle()) unfinished();
    this.renew(unfinished);
  }

  /** Shows a finished game again. */
  bringBack(record: GameRecord): void {
    this.renew(() => this.#replayed(record));
  }

  upcoming(): S {
    const setup = this.#setups.setup(this.#nextSeed);
    this.#shownEarly = { setup, key: this.#key };
    this.#setups.prepare(setup);
    return this.#setups.rules.begin(setup);
  }

  get #dueSeed(): string | null {
    return this.#challenge?.seed ?? fixedSeed(this.#settings.seed);
  }

  get #nextSeed(): string {
    return this.#dueSeed ?? this.#freshSeed;
  }

  #drop(): void {
    const { phase, run } = this.#engine;
    if (run && phase !== 'ready') this.#keeping.keeper?.saved.clear();
    if (run) this.variant = '';
    this.#preparing = undefined;
  }

  #replayed(record: GameRecord): Continued<S> {
    if (!this.#setups.couldDeal(record)) refuse('it is for other rules or another deck');
    const variant = this.#setups.variantOf(record) ?? '';
    return this.#continued({ seed: record.seed, variant, moves: record.moves, clockMs: record.durationMs });
  }

  #continued(progress: Progress): Continued<S> {
    const run = new Run(this.#setups.rules, this.#setups.setup(progress.seed, progress.variant));
    playMoves(run, progress.moves, progress.clockMs);
    return { ...progress, run };
  }

  #wishedGame(wish: () => Continued<S>): Continued<S> | undefined {
    try {
      return wish();
    } catch (error) {
      this.#warn(`restore() was ignored. ${(error as Error).message}`);
      return undefined;
    }
  }

  /** A save that does not play is passed over in silence: it is nothing that the author did. */
  #savedRun(): Continued<S> | undefined {
    const progress = this.#keeping.keeper?.saved.read();
    try {
      return progress && this.#continued(progress);
    } catch {
      return undefined;
    }
  }

  #deal(): void {
    const wish = this.#wish;
    const earlier = wish === 'start' ? undefined : ((wish && this.#wishedGame(wish)) ?? this.#savedRun());
    this.variant = earlier?.variant ?? this.#challenge?.variant ?? this.variant;
    const shown = earlier ? undefined : this.#setupOnShow;
    const run = earlier?.run ?? new Run(this.#setups.rules, shown ?? this.#setups.setup(this.#nextSeed, this.variant));
    this.#freshSeed = freshSeed();
    this.#shownEarly = undefined;
    this.wasOnShow = Boolean(shown);
    if (shown) return this.#offer({ run });

    const needs = [this.#setups.prepare(run.setup), wish || earlier ? this.#setups.pending() : undefined];
    this.#offer(earlier ?? { run }, allOf(needs));
  }

  get #setupOnShow(): Setup | undefined {
    const { setup, key } = this.#shownEarly ?? {};
    return key === this.#key && setup?.seed === this.#nextSeed && !this.variant ? setup : undefined;
  }

  /** Hands a game to the engine, once what it needs has come. One that has a clock is being continued. */
  #offer({ run, clockMs }: { run: Run<S>; clockMs?: number }, needs?: Promise<unknown>): void {
    const ready = (): void => {
      const starts = this.#wish === 'start';
      this.#wish = undefined;
      this.#engine.load(clockMs === undefined ? 'ready' : (run.state.outcome ?? 'paused'), run, clockMs);
      if (starts) this.#engine.start();
    };
    this.#preparing = needs;
    if (!needs) return ready();
    this.#engine.load('loading');
    needs.then(() => this.#preparing === needs && ready());
  }
}
