// The field that answers are typed in. It is one node for the whole game, so that focus and a phone's keyboard stay.
import type { Game } from '../../kit.js';

/** What a keyboard gives for a key that belongs to an input method. Safari says nothing else of the Enter that ends a composition. */
const COMPOSING = 229;

export class Field {
  node?: HTMLInputElement;

  constructor({ listen }: Pick<Game, 'listen'>, enter: () => void) {
    const isField = ({ target }: Event): boolean => target === this.node;
    listen('keydown', (event) => {
      if (!isField(event) || event.key !== 'Enter' || event.isComposing || event.keyCode === COMPOSING) return;
      event.preventDefault();
      if (!event.repeat) enter();
    });
    // A press on the board would take the focus, and put the keyboard away.
    listen('mousedown', (event) => {
      if ((event.target as Element).closest('.sheet') && !isField(event)) event.preventDefault();
    });
    const keyboardMoved = (): void => this.keepInView();
    const viewport = (): VisualViewport | null | undefined => this.node?.ownerDocument.defaultView?.visualViewport;
    listen('focusin', () => viewport()?.addEventListener('resize', keyboardMoved));
    listen('focusout', () => viewport()?.removeEventListener('resize', keyboardMoved));
  }

  get text(): string {
    return this.node?.value.trim() ?? '';
  }

  set text(text: string) {
    if (this.node) this.node.value = text;
  }

  focus(): void {
    this.node?.focus({ preventScroll: true });
  }

  insert(letter: string): void {
    const { node } = this;
    node?.setRangeText(letter, node.selectionStart ?? 0, node.selectionEnd ?? 0, 'end');
    this.focus();
  }

  /** Above a keyboard, a browser brings only the field into view. The prompt has to be seen with it. */
  keepInView(): void {
    if (this.node?.matches(':focus')) this.node.closest('.question')?.scrollIntoView({ block: 'nearest' });
  }
}
