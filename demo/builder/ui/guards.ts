// What keeps a hurried hand from doing more than it meant.

/**
 * A button's first click moves things, so the second half of a double click would land on another. One that is meant to be
 * pressed again and again has the class `repeats`. A button that is `aria-disabled` keeps the focus, and does nothing.
 */
export function guardButtons(root: HTMLElement): void {
  const guard = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    const isSecond = event.detail === 2 && !button?.matches('.repeats');
    if (button && (isSecond || button.matches('[aria-disabled=true]'))) event.stopPropagation();
  };
  root.addEventListener('click', guard, { capture: true });
}

export function travelFor({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if ((!ctrlKey && !metaKey) || altKey) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return ctrlKey && key.toLowerCase() === 'y' ? 'redo' : undefined;
}
