// The start, pause and end screens.
import { html, nothing, type TemplateResult } from 'lit';
import type { State } from '../../core/rules.js';
import { renderSummary } from './figures.js';
import type { Session } from '../session/session.js';
import type { Scene, Screen } from '../game/view.js';

export interface Dialog extends Screen {
  /** The part, and the text key, of its button. */
  action: 'start' | 'resume' | 'again';
}

/** A player who is still pressing when a game ends has not asked for another. */
const END_GUARD_MS = 700;

export function endScreen<S extends State>({ game, best }: Session<S>, state: S, scene: Scene): Dialog {
  const { title, text, figures = [], content, sudden } = scene.end || {};
  return {
    title: title ?? game.text(state.outcome ?? 'lost'),
    text: [best.beaten && game.text('newBest'), text].filter(Boolean).join(' '),
    figures: [game.figure('score', state.score), ...figures],
    content,
    sudden,
    action: 'again',
  };
}

export function screenOf<S extends State>(session: Session<S>, state: S, scene: Scene): Dialog | undefined {
  const { phase, text } = session.game;
  const { start, end } = scene;
  if (phase === 'paused') return { title: text('paused'), action: 'resume' };
  if (phase === 'ready' && start) return { title: text('ready'), ...(start === true ? {} : start), action: 'start' };
  return state.outcome && end !== false ? endScreen(session, state, scene) : undefined;
}

export function spoken({ title, text, figures = [] }: Screen): string {
  return [title, text, ...figures.map(({ label, value }) => `${label} ${value}`)].filter(Boolean).join(' – ');
}

/** `slot` is where the page's own content for this phase goes. */
export function renderScreen<S extends State>(session: Session<S>, screen: Dialog, slot: unknown): TemplateResult {
  const { title, text, figures, content, action, sudden } = screen;
  /** `aimed` is false for a press that may have been meant for the board. */
  const proceed = (aimed: boolean): void => {
    if (action === 'resume') return session.resume();
    if (action === 'start') return session.start();
    const tooSoon = performance.now() < session.endedAt + Math.max(END_GUARD_MS, Number(sudden ?? 0));
    if (!tooSoon || (aimed && !sudden)) session.playAgain();
  };
  // Focus has jumped to the button, so a key is not aimed. Nor is a double click's second half.
  const onButton = (event: MouseEvent): void =>
    proceed(event.detail ? event.detail === 1 && !session.game.taps.isSecond(event) : !event.isTrusted);
  const onBackdrop = (event: Event): unknown => event.target === event.currentTarget && proceed(false);
  // The backdrop is a larger target for pointers. Keyboards have the button.
  // eslint-disable-next-line lit-a11y/click-events-have-key-events
  return html`<div class="screen" part="backdrop" @click=${onBackdrop}>
    <div class="dialog" part="dialog" role="dialog" aria-label=${title}>
      <p class="title" part="title">${title}</p>
      ${text ? html`<p>${text}</p>` : nothing} ${figures && renderSummary(figures)} ${content} ${slot}
      <button class="primary filled" part=${action} @click=${onButton}>${session.game.text(action)}</button>
    </div>
  </div>`;
}
