import { html, nothing, type TemplateResult } from 'lit';
import type { Reports } from '../reports.js';
import { renderReport } from '../ui/drop-zone.js';
import { secretForm } from '../ui/secret-form.js';
import { publisher } from './publisher.js';

const PLACE = 'key';

function renderFault(): unknown {
  return publisher.fault ? html`<p class="trouble" role="alert">${publisher.fault.message}</p>` : nothing;
}

/** What stands in the place of anything that needs an account, while there is none. */
export function renderSignIn(reports: Reports): TemplateResult {
  const attempt = (work: () => Promise<void>): unknown =>
    reports.attempt(PLACE, 'Asking the server…', () => work().then(() => ({})));
  if (publisher.key)
    return publisher.fault
      ? html`${renderFault()}<button @click=${() => publisher.refresh().catch(() => {})}>Try again</button>`
      : html`<p role="status">Asking the server…</p>`;
  const field = { label: 'Your key', hint: 'Whoever runs this server gives you one. It stays in this browser.' };
  return html`${reports.at(PLACE).problems ? nothing : renderFault()}
  ${secretForm(field, 'Use this key', (text) => attempt(() => publisher.signIn(text)))} ${renderReport(reports, PLACE)}`;
}

/** Pupils may use this browser next. */
export function renderAccount(): TemplateResult {
  return html`${renderFault()}
    <p class="account">
      <span
        >You publish as <b><bdi>${publisher.account?.name}</bdi></b
        >.</span
      >
      <button @click=${() => publisher.signOut()}>Forget my key here</button>
    </p>`;
}
