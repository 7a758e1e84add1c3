// All that the frame knows of a game, and all that it can ask of it.
import type { Phase } from '../../core/engine.js';
import type { Failure } from '../../core/errors.js';
import type { Language } from '../element/language.js';
import type { Figure, Screen, Status } from '../game/view.js';

/** A start, pause or end screen. */
export interface Dialog extends Screen {
  /** Its button's part, text key and command. */
  action: 'start' | 'resume' | 'again';
  /** What watchers add. */
  insert?: unknown;
  /** It shows something that a stray tap must not take away, so only its button leaves it. */
  held?: boolean;
  /** The `performance.now()` at which the game ended. */
  endedAt?: number;
}

/** How a game looks at one moment. */
export interface Picture {
  readonly phase: Phase;
  readonly theme: string | null;
  readonly language: Readonly<Pick<Language, 'tag' | 'pageTag' | 'loading' | 'text'>>;
  readonly name: string;
  /** Absent with `no-help`. */
  readonly help?: string;
  readonly figures: readonly Figure[];
  /** Absent while the game is loading or cannot be played. */
  readonly board?: unknown;
  readonly failure?: Failure;
  readonly screen?: Dialog;
  readonly status?: Status;
  readonly longestStatus?: string;
  readonly below: readonly unknown[];
  /** Shown above the bar. */
  readonly notices: readonly unknown[];
  readonly cheered: boolean;
  readonly resetLabel?: string;
  /** The reset button waits for a second press. */
  readonly resetAsks: boolean;
  readonly muted: boolean;
  /** Whether to offer the button. */
  readonly fullscreen: boolean;
}

/** What the frame's buttons do. `giveUp` is a `reset` that may ask first. */
export type Commands = Record<Dialog['action'] | 'pause' | 'reset' | 'giveUp' | 'retry' | 'mute', () => void>;
