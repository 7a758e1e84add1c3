import { html, type TemplateResult } from 'lit';
import type { Credit } from '../decks/model/card.js';

/** It is for the author, and so in English. */
export function renderRemark(remark: string): TemplateResult {
  return html`<p class="credits" part="remark" lang="en" dir="ltr">${remark}</p>`;
}

export function renderCredits(heading: string, credits: readonly Credit[]): TemplateResult {
  const link = ({ text, url }: Credit): unknown =>
    url ? html`<a href=${url} target="_blank" rel="noopener noreferrer">${text}</a>` : text;
  return html`<details class="credits" part="credits">
    <summary>${heading}</summary>
    ${credits.map((credit) => html`<p>${link(credit)}</p>`)}
  </details>`;
}
