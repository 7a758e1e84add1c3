import type { Run } from '../../core/run.js';
import type { Game } from '../game/game.js';

/** Fewer are quickly made again. */
const MOVES_WORTH_KEEPING = 4;
const PATIENCE_MS = 4000;

/** Has the player press Reset twice where progress or a result would go. */
export class ResetGuard {
  readonly #game: Game;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(game: Game) {
    this.#game = game;
  }

  get asking(): boolean {
    return this.#timer !== undefined;
  }

  press(run: Run | undefined): void {
    const game = this.#game;
    const costly = run?.state.outcome ? game.held : run && run.moveCount >= MOVES_WORTH_KEEPING;
    if (!costly || this.asking) return game.reset();
    this.#timer = setTimeout(() => this.forget(), PATIENCE_MS);
    game.say(game.text('confirmStart'));
  }

  forget(): void {
    if (!this.asking) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#game.redraw();
  }
}
