import type { ReactiveController, ReactiveElement } from 'lit';

/** Where focus belongs, best first: a screen's button, the board's field, card or tab stop, or the frame while there is no board. */
export function focusTarget(root: ParentNode): HTMLElement | undefined {
  return (
    ['.stage .primary', '.board-area input', '.lone, .piece[tabindex="0"]', '.frame']
      .map((selector) => root.querySelector<HTMLElement>(selector))
      .find(Boolean) ?? undefined
  );
}

/** Keeps focus inside a game when a render removes, disables or covers what had it. It never takes focus. */
export class FocusRestorer implements ReactiveController {
  readonly #host: ReactiveElement;
  #focused?: Element | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    const active = (host.getRootNode() as Document).activeElement;
    this.#focused = active === host ? host.shadowRoot?.activeElement : host.contains(active) ? active : null;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    this.#focused = null;
    if (!focused) return;
    const lost = this.#host.contains(focused)
      ? !focused.closest('[slot]')?.assignedSlot
      : !focused.isConnected || focused.matches('.frame, :disabled, [inert] *');
    if (lost) focusTarget(this.#host.renderRoot)?.focus({ preventScroll: true });
  }
}
