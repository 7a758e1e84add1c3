// The start, pause and end screens.
import { html, nothing, type TemplateResult } from 'lit';
import type { DoubleTap } from '../input/double-tap.js';
import { renderSummary } from './figures.js';
import type { Commands, Dialog } from './picture.js';

/** A player who is still pressing when a game ends has not asked for another. */
const END_GUARD_MS = 700;

/** `label` is its button's, and `slot` is where the page's own content for this phase goes. */
export function renderScreen(
  screen: Dialog,
  label: string,
  slot: unknown,
  commands: Commands,
  taps: DoubleTap,
): TemplateResult {
  const { title, text, figures, content, insert, held, action, sudden, endedAt = -Infinity } = screen;
  /** `aimed` is false for a press that may have been meant for the board. */
  const proceed = (aimed: boolean): void => {
    const tooSoon = performance.now() < endedAt + Math.max(END_GUARD_MS, Number(sudden ?? 0));
    if (!tooSoon || (aimed && !sudden)) commands[action]();
  };
  // Focus has jumped to the button, so a key is not aimed. Nor is a double click's second half.
  const onButton = (event: MouseEvent): void =>
    proceed(event.detail ? event.detail === 1 && !taps.isSecond(event) : !event.isTrusted);
  const onBackdrop = (event: Event): unknown => event.target === event.currentTarget && !held && proceed(false);
  // The backdrop is a larger target for pointers. Keyboards have the button.
  // eslint-disable-next-line lit-a11y/click-events-have-key-events
  return html`<div class="screen ${held ? 'held' : ''}" part="backdrop" @click=${onBackdrop}>
    <div class="dialog" part="dialog" role="dialog" aria-label=${title}>
      <p class="title" part="title">${title}</p>
      ${text ? html`<p>${text}</p>` : nothing} ${figures && renderSummary(figures)} ${content} ${slot} ${insert}
      <button class="primary filled" part=${action} @click=${onButton}>${label}</button>
    </div>
  </div>`;
}
