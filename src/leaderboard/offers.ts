import { nameKey } from './scores/names.js';
import type { Result } from './scores/score-store.js';

export interface Offer extends Result {
  /** Stands for the board that it would go on. */
  board: string;
  /** The name that it is on the board under. */
  savedAs?: string;
  /** Its player has had their say, so it needs no reminder even if it is not on the board. */
  decided?: boolean;
}

const isOpen = ({ decided, record }: Offer): boolean => !decided && record.moves.length > 0;

/** The results that can be saved or shared: the last, and for each board a better one before it that was not saved. */
export class Offers {
  /** The earliest first. */
  all: Offer[] = [];
  /** The last, until a player picks another: an earlier game may be somebody else's. */
  chosen?: Offer;

  get last(): Offer | undefined {
    return this.all.at(-1);
  }

  /** The best of the earlier games that would be lost by leaving now. */
  get unsaved(): Offer | undefined {
    const earlier = this.all.slice(0, -1).filter(isOpen);
    return earlier.sort((one, other) => other.score - one.score)[0];
  }

  add({ score, record }: Result, board: string): void {
    const last: Offer = { score, record, board };
    const open = [...this.all.filter(isOpen), last];
    const isBest = (offer: Offer, index: number): boolean =>
      open.every((other, at) => other.board !== offer.board || (other.score - offer.score || at - index) <= 0);
    this.all = open.filter((offer, index) => offer === last || isBest(offer, index));
    this.chosen = last;
  }

  /** An entry has been removed. Its score can be saved again, such as under the right name. */
  unsave(board: string | undefined, name: string): void {
    for (const offer of this.all)
      if (offer.board === board && nameKey(offer.savedAs ?? '') === nameKey(name)) offer.savedAs = undefined;
  }

  /** Returns whether any was dropped. */
  keepOnly(isValid: (offer: Offer) => boolean): boolean {
    const { length } = this.all;
    this.all = this.all.filter(isValid);
    if (!this.all.includes(this.chosen as Offer)) this.chosen = this.last;
    return this.all.length < length;
  }
}
