// What keeps a hurried hand from doing more than it meant.

const PRESSED = 'button, a, label:has([type=file])';

/**
 * A first click moves things, so the second half of a double click would land on something else, and so would a key that is
 * held. A button that is meant to be pressed again and again has the class `repeats`. One that is `aria-disabled` keeps
 * the focus, and does nothing.
 */
export function guardPresses(): void {
  const pressedBy = ({ target }: Event): Element | null => (target as Element).closest(PRESSED);
  const guardClick = (event: MouseEvent): void => {
    const pressed = pressedBy(event);
    if (!pressed?.matches('[aria-disabled=true]') && (!pressed || event.detail !== 2 || pressed.matches('.repeats')))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  const guardKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && pressedBy(event)?.matches(':not(.repeats)')) event.preventDefault();
  };
  document.body.addEventListener('click', guardClick, { capture: true });
  document.body.addEventListener('keydown', guardKey, { capture: true });
}

/** A field whose text is no part of the game keeps the browser's own undo. */
export function travelFor(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  if ((!ctrlKey && !metaKey) || altKey || (target as Element).matches('[type=search]')) return undefined;
  // On a keyboard with another alphabet, shortcuts go by the key's place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return ctrlKey && letter === 'y' ? 'redo' : undefined;
}
