import type { GameRecord } from '../../../src/internal/results.js';
import { deckFault, resolvedSettings } from '../../../src/player/as-set.js';
import type { Game } from '../../../src/player/game.js';
import { decksAt, markRecord, type Marking, type NamedDeck } from '../../../src/player/marking.js';

/** A fingerprint leaves out the origin, and a published game's files have addresses from the root. */
const PAGE = 'https://server.invalid/';

/** Marks records against one version of a game. */
export class Marker {
  readonly #game: Game;
  readonly #decks: NamedDeck[];

  /** Throws for a game that cannot be played. */
  constructor(game: Game) {
    const fault = deckFault(game, PAGE);
    if (fault) throw new Error(fault);
    this.#game = game;
    this.#decks = decksAt(game, PAGE);
  }

  /** What its records call their deck. */
  get decks(): string[] {
    return this.#decks.length ? this.#decks.map(({ name }) => name) : [''];
  }

  /** The one that its author has set, if any. */
  get seed(): string | null {
    return resolvedSettings(this.#game).seed as string | null;
  }

  /** Gives nothing for a record with other cards or rules, and throws for one that does not replay. */
  mark(record: GameRecord): Marking | undefined {
    const marking = markRecord(record, this.#game, this.#decks);
    return marking.differs ? undefined : marking;
  }
}
