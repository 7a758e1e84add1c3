import type { Outcome, Rules, Setup, State } from './rules.js';

export const RECORD_VERSION = 1;

export type TimedMove = [atMs: number, move: number];

/** A game as plain JSON. `replay` turns it back into a result. */
export interface GameRecord<Options = object> extends Setup<Options> {
  version: number;
  game: string;
  moves: TimedMove[];
  /** The game time of the last change. A countdown or an opponent can end a game after the last move. */
  durationMs: number;
}

export interface GameResult<Stats = object> {
  outcome: Outcome | null;
  score: number;
  durationMs: number;
  stats: Stats;
}

/** One game and its move log. Live play, saved games and replay all go through this, so they cannot disagree. */
export class Run<S extends State = State> {
  state: S;
  durationMs = 0;
  /** Told of each change of state. */
  onChange?: (before: S) => void;
  readonly #rules: Rules<S>;
  readonly #moves: TimedMove[] = [];

  constructor(
    rules: Rules<S>,
    readonly setup: Setup<S['options']>,
  ) {
    this.#rules = rules;
    this.state = rules.begin(setup);
  }

  get dueMs(): number {
    return this.#rules.dueMs(this.state);
  }

  get record(): GameRecord<S['options']> {
    const { durationMs } = this;
    const record = { version: RECORD_VERSION, game: this.#rules.game, ...this.setup, moves: this.#moves, durationMs };
    return JSON.parse(JSON.stringify(record));
  }

  get result(): GameResult {
    const { outcome, score } = this.state;
    return { outcome, score, durationMs: this.durationMs, stats: this.#rules.stats(this.state) };
  }

  /** Takes every step that is due by `timeMs`. */
  advance(timeMs: number): void {
    while (this.dueMs <= timeMs) {
      if (!this.onChange) this.state = this.#rules.skip?.(this.state, timeMs) ?? this.state;
      const { dueMs } = this;
      this.#become(this.#rules.step(this.state, dueMs), dueMs);
    }
  }

  /** Returns whether the move was legal. */
  play(move: number, atMs: number): boolean {
    this.advance(atMs);
    const next = !this.state.outcome && this.#rules.play(this.state, move, atMs);
    if (!next) return false;
    this.#moves.push([atMs, move]);
    this.#become(next, atMs);
    return true;
  }

  #become(next: S, atMs: number): void {
    const before = this.state;
    this.state = next;
    if (!before.outcome) this.durationMs = atMs;
    this.onChange?.(before);
  }
}
