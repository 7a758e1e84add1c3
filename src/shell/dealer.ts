import type { Engine } from '../core/engine.js';
import { fingerprint } from '../core/random.js';
import type { Rules, Setup, State, Terms } from '../core/rules.js';
import { Run } from '../core/run.js';
import type { GameError } from './events.js';
import type { SavedGame } from './saved-game.js';
import { fixedSeed, freshSeed } from './seed.js';

/** Why there can be no game just now. */
export type Obstacle = 'loading' | GameError | undefined;

/** What the dealer asks of a game's element. */
export interface Table<S extends State> {
  rules: Rules<S>;
  seedAttribute(): string | null;
  obstacle(): Obstacle;
  terms(variant: string): Terms<S['options']>;
  setup(seed: string, variant: string): Setup<S['options']>;
  /** Makes ready to show a setup. Returns a promise if it has to load something first. */
  prepare(setup: Setup<S['options']>): Promise<unknown> | undefined;
  savedGame(): SavedGame | undefined;
}

/** Decides which game the engine holds: it waits for decks and music, picks the seed, and restores saved games. */
export class Dealer<S extends State> {
  /** The cause, while the phase is `error`. */
  error?: GameError;
  /** Which way of playing the game in hand is. The author's own rules are `''`. */
  variant = '';
  readonly #engine: Engine<S>;
  readonly #table: Table<S>;
  /** A friend's seed, which wins over the element's own. */
  #challenge?: string;
  #stale = true;
  /** Stands for all that the game in hand depends on. */
  #key?: string;
  #nextSeed = freshSeed();
  #startWhenReady = false;
  #preparing?: Promise<unknown>;

  constructor(engine: Engine<S>, table: Table<S>) {
    this.#engine = engine;
    this.#table = table;
  }

  /** The seed that the next game will have. */
  get nextSeed(): string {
    return this.#dueSeed ?? this.#nextSeed;
  }

  get #dueSeed(): string | null {
    return this.#challenge ?? fixedSeed(this.#table.seedAttribute());
  }

  /** Turns to a friend's seed, or back to the element's own. The game in hand keeps its save. */
  challenge(seed?: string): void {
    if (seed === this.#challenge) return;
    this.#challenge = seed;
    this.#engine.load('loading');
    this.renew();
    this.settle();
  }

  /** A daily game that has waited past midnight is dealt anew. */
  catchUp(): void {
    this.settle();
    const { phase, run } = this.#engine;
    if (phase === 'ready' && this.#dueSeed && this.#dueSeed !== run?.setup.seed) this.renew();
    this.settle();
  }

  /** Settings change one at a time, so they are looked at only when a game is next needed. */
  invalidate(): void {
    this.#stale = true;
  }

  settle(): void {
    while (this.#stale) {
      this.#stale = false;
      const table = this.#table;
      const obstacle = table.obstacle();
      const terms = obstacle ? undefined : table.terms('');
      if (terms) table.savedGame()?.expect(terms, this.#dueSeed, this.#challenge);
      const key = fingerprint(obstacle ?? [terms, table.seedAttribute()]);
      if (key === this.#key) continue;
      this.#key = key;
      this.#drop();
      if (!obstacle) this.#deal();
      else if (obstacle === 'loading') this.#engine.load('loading');
      else this.#fail(obstacle);
    }
  }

  /** Starts the game that is on show, if it is the one asked for, and otherwise deals a new one first. */
  start(variant = ''): void {
    this.catchUp();
    if (this.#engine.phase === 'ready' && variant === this.variant) this.#engine.start();
    else this.renew(variant, true);
    this.settle();
  }

  renew(variant = '', start = false): void {
    if (this.#engine.phase === 'error') return;
    this.#drop();
    this.variant = variant;
    this.#startWhenReady = start;
    this.#key = undefined;
    this.#stale = true;
    this.#engine.load('loading');
  }

  #drop(): void {
    const { phase, run } = this.#engine;
    if (phase === 'playing' || phase === 'paused') this.#table.savedGame()?.clear();
    if (run) this.variant = '';
    this.#preparing = undefined;
  }

  #fail(error: GameError): void {
    this.#startWhenReady = false;
    this.error = error;
    this.#engine.load('error');
  }

  #deal(): void {
    const table = this.#table;
    const start = this.#startWhenReady;
    const begin = (seed: string, variant: string): Run<S> => new Run(table.rules, table.setup(seed, variant));
    const restored = start ? undefined : table.savedGame()?.restore(begin);
    const [run, variant, clockMs] = restored ?? [begin(this.nextSeed, this.variant), this.variant, 0];
    this.variant = variant;
    this.#nextSeed = freshSeed();

    const ready = (): void => {
      this.#startWhenReady = false;
      this.#engine.load(restored ? 'paused' : 'ready', run, clockMs);
      if (start) this.#engine.start();
    };
    const preparing = (this.#preparing = table.prepare(run.setup));
    if (!preparing) return ready();
    this.#engine.load('loading');
    preparing.then(() => this.#preparing === preparing && ready());
  }
}
