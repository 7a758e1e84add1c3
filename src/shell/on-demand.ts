import type { Obstacle } from './dealer.js';

/** A rare feature whose code is a separate file. */
export class OnDemand<Part> {
  part?: Part;
  #obstacle: Obstacle = 'loading';
  #load?: () => Promise<Part>;
  readonly #arrived?: () => void;

  constructor(load: () => Promise<Part>, arrived?: () => void) {
    this.#load = load;
    this.#arrived = arrived;
  }

  /** Asks for the part. Returns what stands in the way of using it, if anything. */
  need(): Obstacle {
    this.#load?.()
      .then(
        (part) => {
          this.part = part;
          this.#obstacle = undefined;
        },
        ({ message }: Error) => (this.#obstacle = { code: 'deck-unreachable', message }),
      )
      .then(this.#arrived);
    this.#load = undefined;
    return this.#obstacle;
  }
}
