import { fingerprint } from '../../core/random.js';
import { isTimedMove } from '../../core/record.js';
import type { Run, TimedMove } from '../../core/run.js';
import { isObject } from '../../core/values.js';
import { isFreshVisit, visit } from '../element/visit.js';
import { SaveSlot } from './save-slot.js';
import { isNumber, type Store } from '../element/storage.js';

/** What it takes to continue a game. */
export interface Progress {
  seed: string;
  variant: string;
  moves: TimedMove[];
  clockMs: number;
}

/** The finished games that a form would submit, as JSON. */
export interface Results {
  last?: string;
  lastWon?: string;
}

interface Filed {
  /** A fingerprint of the rules, deck and `seed` attribute that the game was played with. */
  rules: string;
  /** For what counts in a form: the visit that earned it. */
  visit?: string;
}

function isSave(value: unknown): value is Progress & Filed {
  return (
    isObject(value) &&
    [value.rules, value.seed, value.variant].every((field) => typeof field === 'string') &&
    isNumber(value.clockMs) &&
    Array.isArray(value.moves) &&
    value.moves.every(isTimedMove)
  );
}

function isResults(value: unknown): value is Results & Filed {
  return isObject(value) && [value.rules, value.last, value.lastWon ?? ''].every((field) => typeof field === 'string');
}

/** Tells one point of one game from all others. The clock is no part of it: it runs in an idle tab too. */
function markOf(progress: Progress | undefined): string {
  return String(progress && [progress.seed, progress.variant, progress.moves.length, progress.moves.at(-1)]);
}

function secondOf(progress: Progress | undefined): number | undefined {
  return progress && Math.floor(progress.clockMs / 1000);
}

/** What `save-progress` keeps for one element: the moves of its game, which are played again to restore it, and its form's results. */
export class SavedGame {
  readonly #slot: SaveSlot;
  readonly #store: Store;
  readonly #enabled: () => boolean;
  #suffix = '';
  #rules = '';
  /** The save as this element last read or wrote it. Another tab may have changed it since. */
  #known?: Progress;

  constructor(element: Element, store: Store, enabled: () => boolean) {
    this.#slot = new SaveSlot(element, store);
    this.#store = store;
    this.#enabled = enabled;
  }

  /** Whether another tab has played further in this very game, or has begun one where this has none. */
  get overtaken(): boolean {
    const [known, stored] = [this.#known, this.#stored];
    if (stored?.rules !== this.#rules || stored.moves.length <= (known?.moves.length ?? 0)) return false;
    return !known || markOf({ ...stored, moves: stored.moves.slice(0, known.moves.length) }) === markOf(known);
  }

  /** Says what the next game is played under. A save from other rules, another deck or another day is passed over. */
  expect(termsKey: string, fixedSeed: string | null, challenge?: string): void {
    // A friend's game is saved beside the player's own.
    this.#suffix = challenge === undefined ? '' : ':challenge';
    this.#rules = fingerprint([termsKey, fixedSeed]);
  }

  read(): Progress | undefined {
    const save = this.#stored;
    return (this.#known = save?.rules === this.#rules ? save : undefined);
  }

  /**
   * Only a move, or another game, takes the place of what another tab has saved or finished.
   * A clock that is `running` is saved once a second, however often it is drawn.
   */
  keep(run: Pick<Run, 'record'>, variant: string, clockMs: number, running: boolean, thisVisitOnly?: boolean): void {
    if (!this.#enabled()) return;
    const { seed, moves } = run.record;
    const save = {
      rules: this.#rules,
      seed,
      variant,
      moves,
      clockMs,
      visit: thisVisitOnly ? visit(this.#store) : undefined,
    };
    const clockIsDue = !running || secondOf(save) !== secondOf(this.#known);
    if (markOf(save) !== markOf(this.#known) || (clockIsDue && this.#untouched)) this.#write(save);
  }

  clear(): void {
    if (this.#enabled() && this.#untouched) this.#write(undefined);
    this.#known = undefined;
  }

  readResults(): Results | undefined {
    const results = this.#enabled() ? this.#slot.read('result', '', isResults) : undefined;
    const isOwn =
      results?.rules === this.#rules && (results.visit ? results.visit === visit(this.#store) : !isFreshVisit());
    return isOwn ? results : undefined;
  }

  keepResults(results: Results | undefined): void {
    if (this.#enabled())
      this.#slot.write(
        'result',
        '',
        isResults,
        results && { ...results, rules: this.#rules, visit: visit(this.#store) },
      );
  }

  /** Call when the element has left the page. */
  leave(): void {
    this.#slot.leave();
  }

  get #stored(): (Progress & Filed) | undefined {
    const save = this.#enabled() ? this.#slot.read('save', this.#suffix, isSave) : undefined;
    return !save?.visit || save.visit === visit(this.#store) ? save : undefined;
  }

  get #untouched(): boolean {
    return markOf(this.#stored) === markOf(this.#known);
  }

  #write(save: (Progress & Filed) | undefined): void {
    this.#slot.write('save', this.#suffix, isSave, save);
    this.#known = save;
  }
}
