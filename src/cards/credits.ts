import { html, type TemplateResult } from 'lit';
import type { Credit } from '../decks/model/card.js';

export function renderCredits(heading: string, credits: readonly Credit[]): TemplateResult {
  const link = ({ text, url }: Credit): unknown =>
    url ? html`<a href=${url} target="_blank" rel="noopener noreferrer">${text}</a>` : text;
  return html`<details class="credits" part="credits">
    <summary>${heading}</summary>
    ${credits.map((credit) => html`<p>${link(credit)}</p>`)}
  </details>`;
}
