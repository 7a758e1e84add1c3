import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Host } from '../shell/game/feature.js';
import type { Size } from '../shell/game/view.js';
import type { ToolsInUse } from './card-tools.js';
import type { DealtFace } from './face.js';
import { bestLayout, leastBoardHeight, type Board, type Layout } from './layout.js';
import { dealFromCentre, prefersStillness, type Timing } from './motion.js';
import type { Painter } from './painter.js';
import { renderPiece, type CardLooks, type Place } from './piece.js';
import { typeSizes } from './type.js';

/** The tokens, as the browser has understood them. */
function tokensOn(gauge: Element): Pick<Board, 'gap' | 'ratio'> {
  const { aspectRatio, rowGap } = getComputedStyle(gauge);
  const [width, height = 1] = aspectRatio.split('/').map(Number);
  return { gap: parseFloat(rowGap) || 0, ratio: width > 0 && height > 0 ? width / height : null };
}

/** Draws cards as a grid of buttons that fits the box. */
export class Grid implements ReactiveController, ToolsInUse {
  readonly tools: ToolsInUse['tools'] = {
    grid: (...given) => this.#render(...given),
    animateDeal: (...given) => this.#animateDeal(...given),
  };
  readonly #host: Host;
  readonly #painter: Painter;
  #count = 0;
  #levels: DealtFace[][] = [];
  #layout?: Layout;
  /** -1 where the columns run from right to left. */
  #direction = 1;
  /** What `--game-motion` multiplies a deal's length by. */
  #motion = 1;
  #animation?: Timing;

  constructor(host: Host, painter: Painter) {
    this.#host = host;
    this.#painter = painter;
    host.element.addController(this);
  }

  /** Keeps room for every level of a game, so that the height does not jump between them. */
  dealt(levels: DealtFace[][]): void {
    this.#levels = levels;
  }

  /** Picks the columns and the type. The style sheet works out the sizes, so they follow the box even before the next fit. */
  fit(shown: HTMLElement, room: Size): number | undefined {
    const grid = shown.parentElement?.querySelector<HTMLElement>('.grid');
    if (!grid || !this.#count) return undefined;
    const board: Board = {
      count: this.#count,
      letterings: this.#painter.measure(this.#levels.flat()),
      columns: this.#host.settings.values.columns as number | null,
      ...tokensOn(grid.nextElementSibling as Element),
    };
    const layout = (this.#layout = bestLayout(board, room));
    const { direction, flexGrow } = getComputedStyle(grid.nextElementSibling as Element);
    this.#direction = direction === 'rtl' ? -1 : 1;
    this.#motion = Number(flexGrow);
    const { short, long } = typeSizes(board.letterings, layout);
    const side = Math.min(layout.width, layout.height);
    const ratio = layout.width / layout.height;
    grid.style.cssText = `--_columns:${layout.columns};--_rows:${layout.rows};--_least:${layout.leastHeight}px;
      --_ratio:${ratio};--_short:${short / side};--_long:${long / side}`;
    const count = Math.max(this.#count, ...this.#levels.map(({ length }) => length));
    return leastBoardHeight({ ...board, count }, room.width);
  }

  #animateDeal(duration: number, delay = 0): boolean {
    this.#animation = prefersStillness() || !this.#motion ? undefined : { duration, delay, rate: 1 / this.#motion };
    return Boolean(this.#animation);
  }

  hostUpdated(): void {
    const animation = this.#animation;
    this.#animation = undefined;
    // A new level is laid out later in this update.
    if (animation)
      queueMicrotask(
        () => this.#layout && dealFromCentre(this.#host.element.renderRoot, this.#layout, this.#direction, animation),
      );
  }

  #render(places: Place[], press: (position: number) => void, looks?: CardLooks): TemplateResult {
    if (places.length !== this.#count) this.#host.refit();
    const count = (this.#count = places.length);
    const cards = places.map((place, position) =>
      renderPiece(this.#host, this.#painter, place, position, count, press, looks),
    );
    return html`<div class="grid gauged" part="board">${cards}</div>
      <i class="gauge"></i>`;
  }
}
