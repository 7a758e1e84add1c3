import type { Outcome } from '../core/rules.js';
import type { GameRecord } from '../core/run.js';

export type ErrorCode = 'deck-unreachable' | 'deck-invalid' | 'too-large' | 'no-beat';

export interface GameError {
  code: ErrorCode;
  message: string;
}

/** Each game adds its tag, with the fields that only its `game-end` has. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameEndFields {}

export type GameTag = keyof GameEndFields;

/** Checking `game` narrows `stats`. */
export type GameEndDetail<Tag extends GameTag = GameTag> = {
  [Game in Tag]: {
    game: Game;
    outcome: Outcome;
    score: number;
    durationMs: number;
    record: GameRecord;
  } & GameEndFields[Game];
}[Tag];

export interface GameEventMap<Tag extends GameTag = GameTag> {
  'game-start': CustomEvent<{ game: Tag; seed: string }>;
  'game-move': CustomEvent<{ game: Tag; correct: boolean | null; score: number }>;
  'game-level': CustomEvent<{ game: Tag; level: number }>;
  'game-pause': CustomEvent<{ game: Tag }>;
  'game-resume': CustomEvent<{ game: Tag }>;
  'game-end': CustomEvent<GameEndDetail<Tag>>;
  'game-error': CustomEvent<{ game: Tag } & GameError>;
}

declare global {
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
