import { html, type TemplateResult } from 'lit';

export const PAUSE = 'M9 6v12M15 6v12';
export const RESET = 'M5 13a7 7 0 1 0 2-6L5 9M5 4v5h5';
export const SOUND = 'M3 10v4h3l5 4V6l-5 4zM15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12';
export const MUTED = 'M3 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6';
export const EXPAND = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';
export const QUESTION = 'M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.01';
export const CROSS = 'M6 6l12 12M18 6L6 18';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
