import { SearchDialog } from './search-dialog.js';

/** Ctrl K or ⌘ K anywhere, and a slash where it would not be typed. */
function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey) return key === 'k' && !altKey;
  return key === '/' && !(event.composedPath()[0] as Element).matches('input, textarea, select, [contenteditable]');
}

export function offerSearch(button: HTMLElement): void {
  let dialog: SearchDialog | undefined;
  const open = (): void => (dialog ??= new SearchDialog()).open();
  button.addEventListener('click', open);
  document.addEventListener('keydown', (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    open();
  });
}
