import { html, type TemplateResult } from 'lit';

/** `picture` is a data URL, and `fileName` what it is saved as. */
export function renderQr(picture: string, fileName: string, of = 'link'): TemplateResult {
  const enlarge = ({ currentTarget }: Event): unknown =>
    (currentTarget as Element).closest('.qr')?.querySelector('dialog')?.showModal();
  return html`<div class="qr">
    <img src=${picture} alt="QR code of the ${of}" />
    <span class="actions">
      <button @click=${enlarge}>Enlarge</button>
      <a class="button" href=${picture} download=${fileName}>Save</a>
    </span>
    <dialog aria-label="QR code">
      <img src=${picture} alt="Large QR code" />
      <form method="dialog"><button>Close</button></form>
    </dialog>
  </div>`;
}

export function renderLocalDoubt(link: string): TemplateResult | undefined {
  if (!/^(localhost|127\.|\[::1])/.test(new URL(link).hostname)) return undefined;
  return html`<p class="doubt">This site runs on your own computer, so its links work only here.</p>`;
}
