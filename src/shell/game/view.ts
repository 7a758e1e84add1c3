// What a game's view gives the shell.
import type { Alarm, Phase } from '../../core/engine.js';

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A labelled figure. Its part holds the figure alone. */
export interface Figure {
  part?: string;
  label: string;
  value: string;
}

/** The words on a start or end screen. */
export interface Screen {
  title?: string;
  /** A line under the title. */
  text?: string;
  figures?: Figure[];
  /** Markup under the figures. */
  content?: unknown;
  /** The player may still be tapping when it appears, so even its button waits: a moment, or this many milliseconds. */
  sudden?: boolean | number;
}

/** The line under the board. */
export interface Status {
  text: string;
  mood?: 'good' | 'bad';
  /** It is a hint, and no news. */
  quiet?: boolean;
  /** The text is the page author's, and so in the page's language. */
  authored?: boolean;
  /** It has a card's words in it. A browser that translates the page leaves it alone, as it does an `authored` text. */
  quotesCards?: boolean;
  /** A change replays the animation, even for the same text. */
  key?: unknown;
}

/** What surrounds the board. */
export interface Outline {
  /** What a screen reader calls the game. Default: the text `name`. */
  name?: string;
  /** Default: the text `help`. */
  help?: string;
  /** Shown after the score and the best. */
  figures?: Figure[];
  /** A visible label for the reset button. */
  resetLabel?: string;
  /** The longest text that the status may have to show, if that is more than a line. Room is kept for it. */
  longestStatus?: string;
  /** Shown under the board, where screens do not cover it. */
  below?: unknown;
}

/** How a state looks. */
export interface Scene extends Outline {
  /** Its buttons of class `piece` become one tab stop with arrow keys. */
  board: unknown;
  status?: Status;
  /** Puts a start screen before the game. Without one, the first move starts it. */
  start?: Screen | boolean;
  /** Adds to the end screen; `false` leaves it out. */
  end?: Screen | false;
  /** Shown in place of the real score. */
  score?: number;
}

export interface MoveDetail {
  /** `null` when nothing is decided yet. */
  correct: boolean | null;
  [field: string]: unknown;
}

/** One element's way of showing its game. */
export interface View<S> {
  /** Has no effects: the shell may call it at any time. */
  render(state: S): Scene;
  /** For what has to show while the game is loading too. A scene's own fields win. */
  outline?(state: S | undefined): Outline;
  /**
   * Arranges the board for its room, where CSS cannot: after a deal or a resize, not after a move. Returns the least height that the
   * board can do with at that width. The frame grows to it, or scrolls if the page has set its height.
   */
  fit?(board: HTMLElement, room: Size): number | undefined;
  /** Sounds and announces a change of state. */
  react?(state: S, before: S): void;
  phaseChanged?(before: Phase): void;
  /** The player or the page is about to clear the board. */
  reset?(): void;
  /** The next thing to do by the clock that is no part of the rules. */
  alarm?(state: S, nowMs: number): Alarm | undefined;
  /** Custom states besides the phase. */
  states?(state: S): string[];
  /** The fields of `game-move`, or `undefined` for no event. Default: `correct: null` for each move. */
  moveDetail?(state: S, before: S): MoveDetail | undefined;
  /** More fields for `game-end`. */
  endDetail?(state: S): object;
  /** Whether nothing is lost by carrying on as soon as the player can see the game again. */
  resumesItself?(): boolean;
  /** Whether the clock of a game begun from a screen stands still until its first move. */
  waitsForMove?(): boolean;
  /** Whether a game began and ended by itself. It does not take the place of the player's in a form. */
  unattended?(state: S): boolean;
}
