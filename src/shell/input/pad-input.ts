import type { DoubleTap } from './double-tap.js';
import type { Listen } from './listen.js';

/** What is pressing: a pointer's id, a key, or `click` for a bare click, which has no release. */
export type Source = number | string;

export interface PadListener {
  down(pad: HTMLElement, source: Source, stamp: number): void;
  up?(source: Source, stamp: number): void;
  /** The press was lost without a release. With no source, focus left the pad. */
  cancel?(source?: Source): void;
}

const PRESS_KEYS = [' ', 'Enter'];

/** An event's time stamp on this script's clock. A game may have been moved into another window, which has its own. */
export function stampOf({ timeStamp, view }: UIEvent): number {
  return view && view !== window ? timeStamp + view.performance.timeOrigin - performance.timeOrigin : timeStamp;
}

/** Reports presses on `.pad` buttons as they go down and come up, once each, from any device. */
export function listenToPads({ listen, taps }: { listen: Listen; taps: DoubleTap }, listener: PadListener): void {
  let clickIsEcho = false;

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], pad: HTMLElement) => void,
  ): void {
    listen(type, (event) => {
      const pad = (event.target as Element).closest<HTMLElement>('.pad');
      if (pad?.getRootNode() === event.currentTarget) handle(event, pad as HTMLElement);
    });
  }

  on('pointerdown', (event, pad) => {
    if (event.button) return;
    clickIsEcho = true;
    if (taps.fellThrough) return;
    // A script's own event has no pointer to capture.
    if (event.isTrusted) pad.setPointerCapture(event.pointerId);
    // Focus that a script gives would bring the keyboard's ring.
    pad.focus({ preventScroll: true, focusVisible: false });
    listener.down(pad, event.pointerId, stampOf(event));
  });
  on('pointerup', (event) => listener.up?.(event.pointerId, stampOf(event)));
  on('pointercancel', (event) => listener.cancel?.(event.pointerId));
  on('lostpointercapture', (event) => listener.cancel?.(event.pointerId));
  on('focusout', () => listener.cancel?.());

  on('keydown', (event, pad) => {
    if (!PRESS_KEYS.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) listener.down(pad, event.key, stampOf(event));
  });
  on('keyup', (event) => {
    if (!PRESS_KEYS.includes(event.key)) return;
    event.preventDefault();
    listener.up?.(event.key, stampOf(event));
  });

  // Screen readers and voice control send a click alone.
  on('click', (event, pad) => {
    if (!clickIsEcho || !event.detail) listener.down(pad, 'click', stampOf(event));
    clickIsEcho = false;
  });

  // Safari would move focus off the pad; a long touch would open a menu; and a touch that ends the game would go on
  // to click the screen that appears under it.
  for (const type of ['mousedown', 'contextmenu', 'touchend'] as const) {
    on(type, (event) => event.cancelable && event.preventDefault());
  }
}
