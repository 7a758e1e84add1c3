import { recorded } from './options.js';
import type { Move, Outcome, Rules, Setup, State } from './rules.js';
import { copyOf } from './values.js';

/** Records of this version may hold text. Any other game's stay at 1. */
export const TEXT_VERSION = 2;
/** In UTF-16 units, so that any face can be typed. */
export const LONGEST_TEXT = 1000;

/** How many steps a replay may take, so that a record of a game that never ends by itself cannot hang it. */
const FREE_STEPS = 100_000;
const STEPS_A_MOVE = 100;
const MOST_STEPS_AT_ONCE = 1000;

export type TimedMove = [atMs: number, move: Move];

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

export function recordVersion({ playText }: Pick<Rules, 'playText'>): number {
  return playText ? TEXT_VERSION : 1;
}

export function refuse(reason: string): never {
  throw new Error(`Invalid record: ${reason}.`);
}

/** One game and its move log. Live play, saved games and replay all go through this, so they cannot disagree. */
export class Run<S extends State = State> {
  state: S;
  durationMs = 0;
  /** Told of each change of state, and whether a move made it. A run that nobody listens to is a replay. */
  onChange?: (before: S, moved: boolean) => void;
  /** The finished game whose missed cards this one practises. It counts for nothing itself. */
  practiceOf?: Run<S>;
  readonly #rules: Rules<S>;
  readonly #moves: TimedMove[] = [];
  #replayedSteps = 0;

  constructor(
    rules: Rules<S>,
    readonly setup: Setup,
  ) {
    this.#rules = rules;
    this.state = rules.begin(setup);
  }

  get dueMs(): number {
    const steps = this.#rules.step && (!this.state.outcome || this.#rules.encore);
    return steps ? Math.ceil(this.#rules.dueMs?.(this.state) ?? Infinity) : Infinity;
  }

  get moveCount(): number {
    return this.#moves.length;
  }

  get record(): GameRecord {
    const { durationMs } = this;
    const { game, options: declared } = this.#rules;
    const options = Object.fromEntries(recorded(declared, this.setup.options));
    const version = recordVersion(this.#rules);
    return copyOf({ version, game, ...this.setup, options, moves: this.#moves, durationMs });
  }

  get result(): GameResult {
    const { outcome = null, score } = this.state;
    return { outcome, score, durationMs: this.durationMs, stats: this.#rules.stats?.(this.state) ?? {} };
  }

  /** Takes every step that is due by `timeMs`. */
  advance(timeMs: number): void {
    let stuck = 0;
    while (this.#rules.step && this.dueMs <= timeMs) {
      if (!this.onChange) this.#hurry(timeMs);
      const { dueMs } = this;
      this.#become(this.#rules.step(this.state, dueMs), dueMs, false);
      stuck = this.dueMs > dueMs ? 0 : stuck + 1;
      if (stuck > MOST_STEPS_AT_ONCE) throw new Error(`<${this.#rules.game}>: step() has to move dueMs() on.`);
    }
  }

  /** Returns whether the move was legal. */
  play(move: Move, atMs: number): boolean {
    this.advance(atMs);
    const [rules, { state }] = [this.#rules, this];
    const next =
      !state.outcome &&
      (typeof move === 'number'
        ? rules.play(state, move, atMs)
        : move.length <= LONGEST_TEXT && rules.playText?.(state, move, atMs));
    if (!next) return false;
    this.#moves.push([atMs, move]);
    this.#become(next, atMs, true);
    return true;
  }

  #hurry(untilMs: number): void {
    if (++this.#replayedSteps > FREE_STEPS + STEPS_A_MOVE * this.#moves.length)
      refuse('it runs too long without a move');
    this.state = this.#rules.skip?.(this.state, untilMs) ?? this.state;
  }

  #become(next: S, atMs: number, moved: boolean): void {
    const before = this.state;
    this.state = next;
    if (!before.outcome) this.durationMs = atMs;
    this.onChange?.(before, moved);
  }
}
