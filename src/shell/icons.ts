import { html, type TemplateResult } from 'lit';

export const PAUSE = 'M9 6v12M15 6v12';
export const RESET = 'M5 13a7 7 0 1 0 2-6L5 9M5 4v5h5';
export const SOUND = 'M3 10v4h3l5 4V6l-5 4zM15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12';
export const MUTED = 'M3 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6';
export const CHECK = 'M5 13l5 5l9-11';
export const CROSS = 'M6 6l12 12M18 6L6 18';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
