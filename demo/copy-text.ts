const CONFIRM_MS = 2000;

/** Copies, and says so on the button. Where the clipboard is not allowed, it selects the text on show instead. */
export async function copyText(text: string, button: HTMLElement, shown: HTMLElement): Promise<void> {
  button.ariaLive = 'polite';
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(shown);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), CONFIRM_MS);
}
