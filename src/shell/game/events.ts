import type { GameError } from '../../core/errors.js';
import type { Outcome } from '../../core/rules.js';
import type { GameRecord } from '../../core/run.js';
import type { CleanCard } from '../../decks/model/card.js';

declare global {
  /** Each game adds its tag, with the fields that only its `game-move` and `game-end` have: `{ move, end }`. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface PlaytagGames {}

  /** An outside game adds its tag and class, as in `'lights-out': typeof LightsOut`. That types it in the DOM, JSX and Vue. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface PlaytagOwnGames {}

  interface HTMLElementTagNameMap extends OwnElements {}

  // The events bubble, so every element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export type OwnElements = {
  [Tag in keyof PlaytagOwnGames]: PlaytagOwnGames[Tag] extends new () => infer Element ? Element : never;
};

type DeclaredTag = keyof PlaytagGames | keyof PlaytagOwnGames;

/** Any tag, in a program whose games have not added theirs. */
export type GameTag = [DeclaredTag] extends [never] ? string : DeclaredTag;

/** What an outside game's class tells of its events. */
type OwnFields<Tag> = Tag extends keyof OwnElements
  ? { end: { stats: NonNullable<FieldsIn<OwnElements[Tag], 'stats'>>; missed?: CleanCard[] } }
  : unknown;

type FieldsIn<Holder, Name extends string> = Holder extends Record<Name, infer Fields> ? Fields : unknown;

/** Checking `game` narrows the rest. */
type Detail<Tag extends GameTag, Event extends 'move' | 'end'> = {
  [Game in Tag]: { game: Game } & FieldsIn<FieldsIn<PlaytagGames, Game>, Event> & FieldsIn<OwnFields<Game>, Event>;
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
