// What the shell gives a game's view.
import type { Phase } from '../../core/engine.js';
import type { Move, State } from '../../core/rules.js';
import type { Note } from '../../sound/synth.js';
import type { DoubleTap } from '../input/double-tap.js';
import type { Listen } from '../input/listen.js';
import type { GameSettings } from './game-settings.js';
import type { Figure } from './view.js';

export interface Game<S extends State = State, Settings = unknown> {
  readonly phase: Phase;
  /** Absent while the game is loading or cannot be played. */
  readonly state: S | undefined;
  /** The element's attributes, by property name. */
  readonly settings: Readonly<GameSettings & Settings>;
  /** The variant in hand, or `''` for the author's own rules. */
  readonly variant: string;
  /** From 0 to 100: what `game-end` would give now. */
  readonly grade: number;
  /** The game's clock. */
  readonly elapsedMs: number;
  /** Whether anything moves: in play, and after the end until the game is out of sight. */
  readonly running: boolean;
  /** Whether the end screen holds something for the player to read or do. A game must not go on by itself then. */
  readonly held: boolean;
  /** The language of its texts. */
  readonly lang: string;
  /** What is known of the pointer's last presses. */
  readonly taps: DoubleTap;

  /** Makes a move, now or at a game time. One that is not legal is dropped. With no start screen, it starts the game. */
  play(move: Move, atMs?: number): void;
  /** Begins a new game. With `stamp`, it does so as of that input event's time stamp, and waits for no picture. */
  start(how?: { variant?: string; stamp?: number }): void;
  pause(): void;
  /** Gives up the game in hand, and returns to `ready`. */
  reset(): void;
  /** The game time of an input event's time stamp. */
  timeOf(stamp: number): number;
  /** Deals the next game early, for a board that shows it before it starts. Returns its first state. */
  upcoming(): S;

  /** A text in the page's language, with its `{placeholders}` filled. */
  text(key: string, values?: Record<string, string | number>): string;
  number(value: number, digits?: number): string;
  /** A figure for the bar. `part` is also the key of its label, unless that is given. */
  figure(part: string, value: number | string, label?: string): Figure;
  /** Announces to screen readers. With no text, it clears the last announcement. */
  say(text?: string): void;
  sound(notes: readonly Note[]): void;

  /** Hears an event anywhere inside the element. */
  listen: Listen;
  /** Renders again, for a change that only the view knows of. */
  redraw(): void;
}
