import type { ReactiveController, ReactiveElement } from 'lit';
import type { View } from '../game/view.js';

export type Arranger = Pick<View<never>, 'fit'>;

/** From this width over height, the bar stands beside the board. */
const WIDE_RATIO = 1.5;
const NARROWEST_WIDE_EM = 30;
/** Under these heights, in pixels, the help gives way to the board. */
const LOW = { helpOnOwnSide: 350, otherwise: 416 };
/** From this width, a wide frame has a side for the bar and one for the help. As in shape-styles.ts. */
const TWO_SIDES_EM = 44;
/** In a larger box, the frame's text and buttons grow. In ems. */
const UNZOOMED = { width: 60, height: 38 };
/** The bar stays this far apart from a narrow board, so that a screen has room between them. In ems. */
const SCREEN_WIDTH_EM = 27;
/** How many pixels tall letters may stand out of their line. */
const OVERHANG = 4;
const WATCHED = '.box, .room, .stage, .board-area > *';

/**
 * Fits the frame to its box. CSS sizes everything; this only makes the choices that depend on both width and height,
 * which a container query cannot know of a box that may also grow.
 */
export class Fitter implements ReactiveController {
  /** The box is too low to show the help all the time. */
  low = false;
  helpOpen = false;
  readonly #host: ReactiveElement;
  readonly #arrangers: Arranger[];
  #observer?: ResizeObserver;
  #connection?: AbortController;
  #stale = true;
  /** The sizes that the last fit left. */
  #fitted = '';
  #nextFit = 0;

  constructor(host: ReactiveElement, arrangers: Arranger[]) {
    this.#host = host;
    this.#arrangers = arrangers;
    host.addController(this);
  }

  invalidate(): void {
    this.#stale = true;
  }

  toggleHelp(): void {
    this.helpOpen = !this.helpOpen;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    const { defaultView: view, fonts } = this.#host.ownerDocument;
    // jsdom has neither.
    this.#observer = view?.ResizeObserver && new view.ResizeObserver((changes) => this.#resized(view, changes));
    this.#connection = new AbortController();
    fonts?.addEventListener('loadingdone', () => this.#fit(), { signal: this.#connection.signal });
    this.#stale = true;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#connection?.abort();
  }

  hostUpdated(): void {
    if (!this.#stale || !this.#host.isConnected) return;
    this.#stale = false;
    this.#observer?.disconnect();
    for (const element of this.#watched) this.#observer?.observe(element);
    this.#fit();
  }

  get #watched(): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>(WATCHED)];
  }

  get #sizes(): string {
    return String(this.#watched.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  /** Inside an observer's callback, only what is deeper than the change may be resized. More would raise an error on the page. */
  #resized(view: Window, changes: ResizeObserverEntry[]): void {
    if (changes.some(({ target }) => target.matches('.stage'))) this.#coverStage();
    if (this.#sizes === this.#fitted) return;
    view.cancelAnimationFrame(this.#nextFit);
    this.#nextFit = view.requestAnimationFrame(() => this.#fit());
  }

  /** A browser tries the frame at several heights in each layout. A board area that followed them would restyle the board each time. */
  #coverStage(): void {
    const [area, stage] = [this.#find('.board-area'), this.#find('.stage')];
    if (area && stage.offsetWidth) area.style.height = getComputedStyle(stage).height;
  }

  #fit(): void {
    const box = this.#find('.box');
    // Meanwhile the styles hide a new board, until it has its size.
    box?.toggleAttribute('data-fitting', true);
    try {
      if (box?.offsetWidth) this.#fitFrame(box);
    } finally {
      box?.removeAttribute('data-fitting');
    }
    this.#fitted = this.#sizes;
  }

  #fitFrame(box: HTMLElement): void {
    const frame = this.#find('.frame');
    const em = this.#shape(box, frame);
    this.#uncrowdBar(frame);
    this.#keepStartSlotsRoom(frame);
    const area = this.#find('.board-area');
    if (area) this.#arrange(area, frame, em);
    const below = this.#find('.below');
    below.toggleAttribute('data-scrolls', below.scrollHeight > below.offsetHeight + OVERHANG);
  }

  /** It goes by the room, which does not depend on what is in the frame, so no shape can undo itself. Returns the frame's em. */
  #shape(box: HTMLElement, frame: HTMLElement): number {
    const em = parseFloat(getComputedStyle(box).fontSize);
    const width = box.offsetWidth;
    const height = Math.min(box.offsetHeight, this.#find('.room').offsetHeight);
    const shape = width >= height * WIDE_RATIO && width >= NARROWEST_WIDE_EM * em ? 'wide' : 'tall';
    const zoom = Math.max(1, Math.min(width / em / UNZOOMED.width, height / em / UNZOOMED.height));
    const lowest = shape === 'wide' && width >= TWO_SIDES_EM * em ? LOW.helpOnOwnSide : LOW.otherwise;
    // A flex item is at least as tall as what it holds, so its height may be one that a low frame would not need.
    const low = Math.min(height, box.ownerDocument.defaultView?.innerHeight ?? height) < lowest;
    frame.dataset.shape = shape;
    frame.toggleAttribute('data-low', low);
    frame.style.setProperty('--_zoom', String(Math.round(zoom * 100) / 100));
    if (low !== this.low) this.#host.requestUpdate();
    this.low = low;
    return em * zoom;
  }

  /** The buttons go under the board if they and the figures do not fit on one line. */
  #uncrowdBar(frame: HTMLElement): void {
    const wraps = (selector: string): boolean => {
      const [first, ...others] = this.#find(selector).children as Iterable<HTMLElement>;
      return others.some(({ offsetTop }) => offsetTop >= first.offsetTop + first.offsetHeight);
    };
    frame.removeAttribute('data-crowded');
    frame.toggleAttribute('data-crowded', frame.dataset.shape === 'tall' && ['.figures', '.controls'].some(wraps));
  }

  /** Or the board would grow under the player's first press. */
  #keepStartSlotsRoom(frame: HTMLElement): void {
    if (!frame.matches('.is-ready')) return;
    const { style, firstElementChild: slot } = this.#find('.phase-slot');
    style.minHeight = `${(slot as HTMLElement | null)?.offsetHeight ?? 0}px`;
  }

  #arrange(area: HTMLElement, frame: HTMLElement, em: number): void {
    const board = area.firstElementChild as HTMLElement | null;
    const fitBoard = (): number => {
      const width = area.clientWidth - 2 * parseFloat(getComputedStyle(area).paddingLeft) - 0.5;
      const room = { width, height: area.clientHeight };
      return Math.max(0, ...this.#arrangers.map((each) => (board && each.fit?.(board, room)) ?? 0));
    };
    const { scrollTop } = area;
    area.removeAttribute('data-scrolls');
    this.#coverStage();
    const { clientHeight } = area;
    this.#find('.stage').style.setProperty('--_least-height', `${Math.ceil(fitBoard())}px`);
    this.#coverStage();
    if (area.clientHeight !== clientHeight) fitBoard();
    if (board && board.offsetHeight > area.offsetHeight + 1) {
      // A scroll bar may take some of the width.
      area.setAttribute('data-scrolls', '');
      fitBoard();
      area.scrollTop = scrollTop;
    }
    const slack = area.offsetWidth - Math.max(board?.offsetWidth ?? Infinity, SCREEN_WIDTH_EM * em);
    const direction = getComputedStyle(frame).direction === 'rtl' ? -1 : 1;
    const fillsHeight = (board?.offsetHeight ?? 0) > area.offsetHeight * 0.9;
    frame.style.setProperty('--_nudge', `${fillsHeight ? (direction * Math.max(0, slack)) / 2 : 0}px`);
  }
}
