import { copyText } from './copy-text.js';

for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
  const code = button.previousElementSibling as HTMLElement;
  button.addEventListener('click', () => copyText(code.textContent, button));
}
