import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Figure } from '../game/view.js';

function renderFigure({ part, label, value }: Figure): TemplateResult {
  // Digits are all as wide as 0, so most changes leave the bar's layout alone.
  const room = value.replace(/\d/g, '0');
  return html`<div part=${part ? `figure figure-${part}` : nothing}>
    <dt part="label">${label}</dt>
    ${keyed(room, html`<dd part=${part ?? nothing} data-room=${room}><span>${value}</span></dd>`)}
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
