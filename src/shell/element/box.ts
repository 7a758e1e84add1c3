// The outermost markup of every element: what the page's layout sizes, and the theme is set on.
import { html, type TemplateResult } from 'lit';

export function renderBox(theme: string, frame: TemplateResult): TemplateResult {
  return html`<div class="box ${theme}">
      <div class="room"></div>
      ${frame}
    </div>
    <div class="breadth"></div>`;
}
