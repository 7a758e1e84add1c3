const CONFIRM_MS = 2000;

const labels = new WeakMap<HTMLElement, Node[]>();

/** A page that is not secure has no clipboard, and a browser may refuse it. The older way works there too. */
async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const give = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', give);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', give);
    return copied;
  }
}

/** Copies, and says so on the button. Its own content is put back as it was, since Lit may have rendered that. */
export async function copyText(text: string, button: HTMLElement): Promise<void> {
  const news = (await toClipboard(text)) ? 'Copied' : 'The browser refused';
  const label = labels.get(button) ?? [...button.childNodes];
  labels.set(button, label);
  button.ariaLive = 'polite';
  button.replaceChildren(news);
  setTimeout(() => button.replaceChildren(...label), CONFIRM_MS);
}
