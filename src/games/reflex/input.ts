import { listenToPads, stampOf, type BeatTools, type Game, type Source } from '../../kit.js';
import { PRESS, RELEASE, VOID, type ReflexState } from './rounds.js';

/** A shorter press leaves the clock running, for a player who cannot hold. */
const SHORTEST_HOLD_MS = 300;
/** A press this soon after another is the second half of a double tap. */
const DOUBLE_TAP_MS = 300;
/** A touch that is lost later than this was a hold that something interrupted. */
const SWIPE_MS = 1000;

/** Turns presses on the pad into moves. */
export class Input {
  /** What is pressing the pad now. */
  source?: Source;
  /** A beat that the clock skipped to. It comes too soon after the last to be flashed. */
  skippedTo?: number;
  readonly #game: Game<ReflexState> & BeatTools;
  /** The time stamp of the press that began the hold. */
  #heldSince = 0;
  #lastDownAt = -Infinity;
  /** The press in hand is a touch that started the game. It may yet turn out to be a swipe. */
  #opened = false;

  constructor(game: Game<ReflexState> & BeatTools) {
    this.#game = game;
    listenToPads(game, {
      down: (_pad, source, stamp) => this.#onDown(source, stamp),
      up: (source, stamp) => this.#onUp(source, stamp),
      cancel: (source) => this.#onCancel(source),
    });
    // A finger that moves at once is scrolling the page. One that drifts later on is holding.
    game.listen(
      'touchmove',
      (event) =>
        this.source !== undefined &&
        stampOf(event) - this.#heldSince >= SHORTEST_HOLD_MS &&
        event.cancelable &&
        event.preventDefault(),
      { passive: false },
    );
  }

  #onDown(source: Source, stamp: number): void {
    const game = this.#game;
    const { phase, state } = game;
    // A second finger or key cannot disturb a hold. Taps may overlap.
    if (!state || (this.source !== undefined && state.options.mode === 'hold')) return;
    // Assistive technology sends one click for a double tap, a key may well begin the next round at once, and a beat may be this fast.
    const mayEcho = typeof source === 'number' || (source !== 'click' && state.stage !== 'idle');
    const isEcho = mayEcho && stamp - this.#lastDownAt < DOUBLE_TAP_MS && state.options.mode !== 'beat';
    this.#lastDownAt = stamp;
    if (isEcho && phase === 'playing') return;
    this.source = source === 'click' ? undefined : source;
    game.redraw();
    if (state.stage === 'holding') return this.#release(state, stamp);
    this.#heldSince = stamp;
    this.#opened = phase === 'ready' && typeof source === 'number' && game.taps.byTouch;
    if (phase === 'ready') game.start({ stamp });
    // In the other modes the first press only starts the game.
    const counts = phase === 'playing' || state.options.mode === 'hold';
    if (counts && game.phase === 'playing') this.skippedTo = game.playOnBeat(PRESS, stamp) ?? this.skippedTo;
  }

  #onUp(source: Source, stamp: number): void {
    if (source !== this.source) return;
    const { state, redraw } = this.#game;
    this.source = undefined;
    redraw();
    if (state?.stage === 'holding' && stamp - this.#heldSince >= SHORTEST_HOLD_MS) this.#release(state, stamp);
  }

  #onCancel(source?: Source): void {
    if (source !== undefined && source !== this.source) return;
    const game = this.#game;
    const swiped = this.#opened && source !== undefined && game.elapsedMs < SWIPE_MS;
    this.source = undefined;
    if (swiped) return game.reset();
    // Removing the pad blurs it in the middle of a render.
    queueMicrotask(() => {
      if (game.state?.stage === 'holding') game.play(VOID);
      game.redraw();
    });
  }

  /** The hold is the difference between two events' own time stamps, whenever their handlers came to run. */
  #release({ markMs }: ReflexState, stamp: number): void {
    this.#game.play(RELEASE, markMs + Math.round(stamp - this.#heldSince));
  }
}
