import type { GameError } from '../../core/errors.js';
import type { Outcome } from '../../core/rules.js';
import type { GameRecord } from '../../core/run.js';

declare global {
  /** Each game adds its tag, with the fields that only its `game-move` and `game-end` have: `{ move, end }`. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface PlaytagGames {}

  // The events bubble, so every element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** Any tag, in a program whose games have not added theirs. */
export type GameTag = [keyof PlaytagGames] extends [never] ? string : keyof PlaytagGames;

/** Checking `game` narrows the rest. */
type Detail<Tag extends GameTag, Event extends 'move' | 'end'> = {
  [Game in Tag]: { game: Game } & (PlaytagGames extends Record<Game, Record<Event, infer Fields>> ? Fields : unknown);
}[Tag];

export type GameMoveDetail<Tag extends GameTag = GameTag> = Detail<Tag, 'move'> & {
  correct: boolean | null;
  score: number;
  atMs: number;
};

export type GameEndDetail<Tag extends GameTag = GameTag> = Detail<Tag, 'end'> & {
  outcome: Outcome;
  score: number;
  grade: number;
  durationMs: number;
  stats: object;
  record: GameRecord;
};

export interface GameEventMap<Tag extends GameTag = GameTag> {
  'game-start': CustomEvent<{ game: Tag; seed: string }>;
  'game-move': CustomEvent<GameMoveDetail<Tag>>;
  'game-level': CustomEvent<{ game: Tag; level: number }>;
  'game-pause': CustomEvent<{ game: Tag }>;
  'game-resume': CustomEvent<{ game: Tag }>;
  'game-end': CustomEvent<GameEndDetail<Tag>>;
  'game-error': CustomEvent<{ game: Tag } & GameError>;
}
