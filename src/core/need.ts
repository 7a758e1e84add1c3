import type { Failure } from './errors.js';
import type { Part } from './part.js';

/** One element's need of a part. It asks once, and after a failure not again until it is told to. */
export class Need<Module> {
  /** Why it is not there, once it has been asked for. */
  obstacle?: 'loading' | Failure;
  readonly part: Part<Module>;
  readonly #changed: () => void;

  /** `changed` is called when the part has come, or has failed to. */
  constructor(part: Part<Module>, changed: () => void) {
    this.part = part;
    this.#changed = changed;
  }

  /** Gives the part if it is there, and otherwise asks for it. */
  get(): Module | undefined {
    const { module } = this.part;
    if (module) this.obstacle = undefined;
    else if (!this.obstacle) {
      this.obstacle = 'loading';
      this.part()
        .catch((failure: Failure) => (this.obstacle = failure))
        .then(this.#changed);
    }
    return module;
  }

  retry(): void {
    if (typeof this.obstacle !== 'object') return;
    this.obstacle = undefined;
    this.#changed();
  }
}
