import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from './editor.js';
import { backupButton } from './steps/downloads.js';
import type { Library } from './store/library.js';

/** Says that work is not being stored, and offers the two ways out. */
export function storageWarning(library: Library, editor?: Editor): TemplateResult {
  const warning = html`<div class="unstored">
    <p>
      This browser is not storing your work: it may be full, or in private mode. Download a backup before you leave.
    </p>
    <button @click=${() => library.recover()}>Try again</button>
    ${editor && backupButton(editor, 'Download a backup now', 'unstored')}
  </div>`;
  return html`<div role="alert">${library.state === 'failed' ? warning : nothing}</div>`;
}
