import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Figure } from '../game/view.js';

function renderFigure({ part, label, value }: Figure): TemplateResult {
  return html`<div part=${part ? `figure figure-${part}` : nothing}>
    <dt part="label">${label}</dt>
    ${keyed(value.length, html`<dd part=${part ?? nothing}>${value}</dd>`)}
  </div>`;
}

export function renderFigures(figures: readonly Figure[], part = 'figures'): TemplateResult {
  return html`<dl class="figures" part=${part}>${figures.map(renderFigure)}</dl>`;
}

/** A screen's figures have no parts: those belong to the bar. */
export function renderSummary(figures: Figure[]): TemplateResult {
  return renderFigures(
    figures.map(({ label, value }) => ({ label, value })),
    'summary',
  );
}
