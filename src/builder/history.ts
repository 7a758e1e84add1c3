const MOST_STEPS = 200;

/** A value, with what it was before and what has been undone. Values are never changed, so steps share most of their data. */
export class History<Value> {
  present: Value;
  #past: Value[] = [];
  #future: Value[] = [];
  #run?: string;

  constructor(first: Value) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `run`, such as the letters typed into one field, are one step. */
  push(value: Value, run?: string): void {
    if (run === undefined || run !== this.#run) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.present];
    this.#future = [];
    this.#run = run;
    this.present = value;
  }

  /** The next change is a step of its own. */
  endRun(): void {
    this.#run = undefined;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Value[], to: Value[]): void {
    if (!from.length) return;
    to.push(this.present);
    this.present = from.pop() as Value;
    this.endRun();
  }
}
