// The cards of one game: today's, or some for practice when there are none.
import type { CardTools, Tile } from '../../kit.js';
import type { Agenda, Item } from './agenda.js';
import type { Progress } from './progress.js';
import type { Rating } from './rules.js';

const PRACTICE_CARDS = 20;

export class Sitting {
  agenda: Agenda;
  /** The card in hand, and its two sides: the one that asks first. */
  item?: Item;
  sides: Tile[] = [];
  /** How often it has been turned over. */
  turns = 0;
  /** What is left to practise. Those ratings are not stored. */
  practice?: Item[];
  readonly #progress: Progress;
  readonly #draw: CardTools['draw'];

  constructor(progress: Progress, { deck, draw }: CardTools) {
    this.#progress = progress;
    this.#draw = draw;
    progress.use(deck());
    this.agenda = progress.agenda();
    this.#show();
  }

  get left(): number {
    return this.practice?.length ?? this.agenda.left;
  }

  /** Takes in what has changed elsewhere. A card that has been turned stays, to be rated. */
  refresh(): void {
    this.agenda = this.#progress.agenda();
    if (!this.turns) this.#show();
  }

  practise(): void {
    this.practice = this.#progress.soonest(PRACTICE_CARDS);
    this.#show();
  }

  /** Goes on to the next card. Returns whether this one is done for today. */
  rate(rating: Rating): boolean {
    const item = this.item as Item;
    const isDone = this.practice ? rating > 0 : this.#progress.rate(item, rating);
    this.practice &&= [...this.practice.slice(1), ...(isDone ? [] : [item])];
    this.turns = 0;
    this.agenda = this.#progress.agenda();
    this.#show(item);
    return isDone;
  }

  /** The card that has just been rated waits for another, if there is one. */
  #show(last?: Item): void {
    const coming = this.practice ?? this.agenda.next;
    const items = [...coming.filter((item) => item !== last), ...coming.filter((item) => item === last)];
    this.item = items.at(0);
    this.sides = this.#draw(items.flatMap(({ card, side }) => [side, 1 - side].map((each) => ({ card, side: each }))));
  }
}
