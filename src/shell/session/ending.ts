import type { Engine } from '../../core/engine.js';
import { gradeOf, type Outcome, type State } from '../../core/rules.js';
import type { Definition } from '../game/definition.js';
import type { Insert } from '../link/insert.js';

/** A study game is always won in the end. With no pass mark, it is cheered from this grade on. */
const GOOD_GRADE = 75;

/** What a finished game amounts to, as the player is told. */
export interface Verdict {
  /** The key of the end screen's heading. */
  title: Outcome | 'finished';
  /** It earns confetti and a fanfare. */
  cheered: boolean;
}

/** How one element's games end. That depends on the kind of game, and on what watchers have added to it. */
export class Ending {
  /** The `performance.now()` of the last game's end. */
  at = -Infinity;
  readonly #definition: Definition;
  readonly #engine: Engine<State>;
  readonly #inserts = new Map<Element, Insert>();

  constructor(definition: Definition, engine: Engine<State>) {
    this.#definition = definition;
    this.#engine = engine;
  }

  get practising(): boolean {
    return Boolean(this.#engine.run?.practiceOf);
  }

  get inserts(): Insert[] {
    return this.practising ? [] : [...this.#inserts.values()];
  }

  get showsGrade(): boolean {
    return Boolean(this.#definition.study);
  }

  /** Whether the end screen is left only by its buttons. */
  get held(): boolean {
    return this.showsGrade || this.inserts.some(({ end }) => end);
  }

  insert(owner: Element, insert: Insert | undefined): void {
    if (insert) this.#inserts.set(owner, insert);
    else this.#inserts.delete(owner);
  }

  verdictOn(state: State): Verdict {
    if (state.outcome !== 'won') return { title: 'lost', cheered: false };
    const { rules, study } = this.#definition;
    const grade = gradeOf(rules, state);
    const passGrade = this.inserts.find((insert) => insert.passGrade !== undefined)?.passGrade;
    const cheered = grade >= (passGrade ?? (study ? GOOD_GRADE : 0));
    return { title: cheered && (!study || grade === 100) && !this.practising ? 'won' : 'finished', cheered };
  }
}
