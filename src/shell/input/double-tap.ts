import type { Listen } from './listen.js';

const DOUBLE_TAP_MS = 400;
/** How far a finger lands from where it did a moment ago, in pixels. */
const WOBBLE = 24;

/** Knows the second half of a double click or tap, which was aimed at what was there before the first. */
export class DoubleTap {
  /** The press in hand comes hard upon a click in the same place. */
  #repeats = false;
  #byMouse = true;
  #lastClick?: Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'> & { target: Element };

  constructor(listen: Listen) {
    listen('pointerdown', (event) => this.#onDown(event), true);
    listen('click', (event) => this.#onClick(event));
  }

  /** Whether the last press was a finger's or a pen's. */
  get byTouch(): boolean {
    return !this.#byMouse;
  }

  /** Whether the press in hand has fallen through the screen that its first half put away. */
  get fellThrough(): boolean {
    return this.#repeats && Boolean(this.#lastClick?.target.closest('.screen'));
  }

  /** A mouse counts its clicks. Safari does not count taps. A quick press on the piece next door is no second half. */
  isSecond({ detail, currentTarget }: MouseEvent): boolean {
    const first = this.#lastClick?.target.closest('.piece');
    const onNeighbour = first && first !== currentTarget && (currentTarget as Element).matches('.piece');
    return this.#repeats && detail > (this.#byMouse ? 1 : 0) && !onNeighbour;
  }

  #onClick({ detail, timeStamp, clientX, clientY, target }: MouseEvent): void {
    this.#lastClick = detail ? { timeStamp, clientX, clientY, target: target as Element } : undefined;
  }

  #onDown({ pointerType, timeStamp, clientX, clientY }: PointerEvent): void {
    const first = this.#lastClick;
    this.#byMouse = pointerType !== 'touch' && pointerType !== 'pen';
    this.#repeats =
      first !== undefined &&
      timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < (this.#byMouse ? WOBBLE / 6 : WOBBLE);
  }
}
