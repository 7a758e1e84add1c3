import type { ReactiveElement } from 'lit';

export type Listen = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  handle: (event: HTMLElementEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

/** Hears events inside an element. There is no shadow root before its first update. */
export function listenInside(element: ReactiveElement): Listen {
  return (type, handle, options) =>
    element.updateComplete.then(() => element.renderRoot.addEventListener(type, handle as EventListener, options));
}
