import type { Phase } from '../core/engine.js';
import type { GameError } from '../core/errors.js';
import type { GameRecord } from '../core/run.js';
import type { Beat } from '../sound/beat.js';
import type { Definition } from './game/definition.js';
import { CONFIGURE, KitElement, SETTINGS } from './element/kit-element.js';
import { LINK, type GameLink } from './link/link.js';
import { Session } from './session/session.js';

/**
 * The public face of every game. All of its workings are in a private session.
 *
 * @slot header - Always shown, above the bar.
 * @slot start - Shown until the game starts: on the start screen, or under the board where there is none.
 * @slot help - Replaces the how-to-play text.
 * @slot won - Shown when the game is won.
 * @slot lost - Shown when the game is lost.
 * @slot footer - Always shown, at the bottom.
 * @fires game-start - A game began. `detail`: `game`, `seed`.
 * @fires game-move - The player moved. `detail`: `game`, `correct` (`null` when nothing is decided yet), `score`, `atMs`.
 * @fires game-level - A level from the second on began. `detail`: `game`, `level`.
 * @fires game-pause - The game was paused. `detail`: `game`.
 * @fires game-resume - The game was resumed. `detail`: `game`.
 * @fires game-end - A game was finished. `detail`: `game`, `outcome`, `score`, `grade` (0 to 100), `durationMs`, `stats`, `record`.
 * @fires game-error - The game cannot be played. `detail`: `game`, `code`, `message`.
 * @csspart frame - The box around everything.
 * @csspart figures - The bar of figures.
 * @csspart figure - A figure in the bar, together with its label. Each is also `figure-` and its name, as in `figure-best`.
 * @csspart label - A figure's label.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart controls - The row of buttons.
 * @csspart reset - The button that starts over. It asks for a second press from the fourth move on, and over a grade or a hand-in.
 * @csspart pause - The pause button.
 * @csspart mute - The mute button.
 * @csspart fullscreen - The full-screen button.
 * @csspart show-help - The button that shows the how-to-play text, in a box too low for it.
 * @csspart board - The playing area.
 * @csspart status - The line that says what just happened.
 * @csspart message - The text in `status`.
 * @csspart help - The how-to-play text.
 * @csspart backdrop - What lies behind a start, pause or end screen.
 * @csspart dialog - A start, pause or end screen.
 * @csspart title - A screen's heading.
 * @csspart summary - The figures on an end screen.
 * @csspart resume - The pause screen's button.
 * @csspart stage - The room that the board has, behind it.
 * @csspart confetti - The burst on a win.
 * @csspart confetti-piece - One piece of it.
 * @csspart loading - Shown while a deck or a beat is being read.
 * @csspart error - Says why the game cannot be played.
 * @csspart retry - The error screen's button, after a failed download.
 */
export class GameElement<Options = object, Stats = object> extends KitElement {
  /** @internal */
  static formAssociated = true;

  readonly #session: Session;

  constructor(definition: Definition) {
    super();
    this.#session = new Session(this, this[SETTINGS], definition);
  }

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost` or `error`. Also a custom state, as in `:state(won)`. */
  get phase(): Phase {
    return this.#settled.engine.phase;
  }

  /** The score of the game in hand. Higher is better. */
  get score(): number {
    return this.#settled.engine.run?.state.score ?? 0;
  }

  /** The best score with these rules and this deck. */
  get best(): number {
    return this.#settled.best;
  }

  /** The level of the game in hand, from 1. */
  get level(): number {
    return this.#settled.engine.run?.state.level ?? 1;
  }

  /** What `game-end` would give as `stats` now, or `null` while there is no board. */
  get stats(): Stats | null {
    return (this.#settled.engine.run?.result.stats as Stats | undefined) ?? null;
  }

  /** The time played, without pauses. It stops at the end. */
  get elapsedMs(): number {
    return this.#settled.engine.elapsedMs;
  }

  /** The game so far, or `null` before it starts and during practice. */
  get record(): GameRecord<Options> | null {
    const { phase, run } = this.#settled.engine;
    return phase === 'ready' || !run || run.practiceOf ? null : (run.record as GameRecord<Options>);
  }

  /** `{ code, message }` while `phase` is `error`, else `null`. */
  get error(): GameError | null {
    return this.#settled.error;
  }

  /** `{ bpm, offsetMs }` once a game that follows its music knows them, else `null`. */
  get beat(): Beat | null {
    return this.#settled.beat ?? null;
  }

  get muted(): boolean {
    return this.#session.muted;
  }

  set muted(value: boolean) {
    this[CONFIGURE]('muted', value);
  }

  /** Begins a new game. While the game is loading, it begins once that is done. Failed downloads are tried again. */
  start(): void {
    this.#settled.commands.start();
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#settled.commands.pause();
  }

  /** Continues a paused game. */
  resume(): void {
    this.#settled.commands.resume();
  }

  /** Returns to `ready`. Failed downloads are tried again. */
  reset(): void {
    this.#settled.commands.reset();
  }

  /**
   * Continues an unfinished `record`, paused. Throws, changing nothing, if it is for other rules or another deck.
   * While the deck is loading, it waits for that, and a record that then does not fit gets a console warning.
   */
  restore(record: unknown): void {
    this.#settled.restore(record);
  }

  /** @internal */
  get [LINK](): GameLink {
    return this.#settled.link;
  }

  /** @internal */
  formResetCallback(): void {
    this.#session.formWasReset();
  }

  /** @internal */
  override [CONFIGURE](name: string, value: unknown): boolean {
    const changed = super[CONFIGURE](name, value);
    if (name === 'muted') this.#session.mutedWasSet();
    if (changed) this.#session.settingChanged(name);
    return changed;
  }

  protected override render(): unknown {
    return this.#session.render();
  }

  /** Settings change one at a time, so they take effect only when the page next looks at the game or acts on it. */
  get #settled(): Session {
    this.#session.settle();
    return this.#session;
  }
}
