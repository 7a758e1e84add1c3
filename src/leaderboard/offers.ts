import type { Result } from './scores/score-store.js';

export interface Offer extends Result {
  /** Stands for the board that it would go on. */
  board: string;
  saved: boolean;
}

/** The results that can be saved or shared: the last, and the best before it that was not saved. */
export class Offers {
  /** The earlier first. */
  all: Offer[] = [];
  chosen?: Offer;

  add(result: Result, board: string): void {
    const last: Offer = { score: result.score, record: result.record, board, saved: false };
    const [earlier] = this.all
      .filter((offer) => !offer.saved && offer.record.moves.length)
      .filter((offer) => offer.board !== board || offer.score > last.score)
      .sort((one, other) => other.score - one.score);
    this.all = earlier ? [earlier, last] : [last];
    this.chosen = earlier?.board === board ? earlier : last;
  }

  /** Another that is still worth saving takes its place. */
  markSaved(offer: Offer): void {
    offer.saved = true;
    const other = this.all.find((each) => !each.saved && (each.board !== offer.board || each.score > offer.score));
    this.all = [(this.chosen = other ?? offer)];
  }

  /** Returns whether any was dropped. */
  keepOnly(isValid: (offer: Offer) => boolean): boolean {
    const { length } = this.all;
    this.all = this.all.filter(isValid);
    if (!this.all.includes(this.chosen as Offer)) this.chosen = this.all.at(-1);
    return this.all.length < length;
  }
}
