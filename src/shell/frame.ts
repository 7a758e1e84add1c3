import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Phase } from '../core/engine.js';
import { range } from '../core/values.js';
import { CONFETTI_PIECES } from '../theme/confetti.js';
import type { GameError } from './events.js';
import { icon, MUTED, PAUSE, RESET, SOUND } from './icons.js';
import type { Language } from './language.js';
import type { Figure, Outline, Scene, Screen, Status } from './view.js';

export interface Frame extends Outline {
  scene?: Scene;
  phase: Phase;
  error: GameError | null;
  theme: string;
  language: Language;
  muted: boolean;
  noHelp: boolean;
  announcer: TemplateResult;
  /** `aimed` is false for a press that may have been meant for the board: on the backdrop, or a double click's second. */
  onScreen(screen: Screen, aimed: boolean): void;
  onPause(): void;
  onReset(): void;
  onMute(): void;
}

function renderFigures(figures: Figure[], container: string): TemplateResult {
  return html`<dl class="figures" part=${container}>
    ${figures.map(
      ({ part, label, value }) =>
        html`<div>
          <dt part="label">${label}</dt>
          ${keyed(value.length, html`<dd part=${part ?? nothing}>${value}</dd>`)}
        </div>`,
    )}
  </dl>`;
}

function renderOutcomeSlot(phase: Phase): unknown {
  return phase === 'won' || phase === 'lost' ? html`<slot name=${phase}></slot>` : nothing;
}

function renderScreen(screen: Screen, { phase, language, onScreen }: Frame): TemplateResult {
  const { title, text, figures, action } = screen;
  const onBackdrop = (event: Event): unknown => event.target === event.currentTarget && onScreen(screen, false);
  // The backdrop is a larger target for pointers. Keyboards have the button.
  // eslint-disable-next-line lit-a11y/click-events-have-key-events
  return html`<div class="screen" part="backdrop" @click=${onBackdrop}>
    <div class="dialog" part="dialog" role="dialog" aria-label=${title}>
      <p class="title" part="title">${title}</p>
      ${text ? html`<p>${text}</p>` : nothing} ${figures ? renderFigures(figures, 'summary') : nothing}
      ${renderOutcomeSlot(phase)}
      <button class="primary filled" part=${action} @click=${(event: MouseEvent) => onScreen(screen, event.detail < 2)}>
        ${language.text(action)}
      </button>
    </div>
  </div>`;
}

function renderNotice({ error, language }: Frame): TemplateResult {
  return error
    ? html`<div class="notice" part="error" role="alert">
        <p class="title">${language.text('error')}</p>
        <p lang="en" dir="ltr">${error.message}</p>
      </div>`
    : html`<p class="notice loading" part="loading">${language.text('loading')}</p>`;
}

function renderStatus({ text, mood, lang, key }: Status): unknown {
  const classes = mood ? `filled ${mood}` : '';
  return keyed(text + key, html`<p class=${classes} part="message" lang=${lang ?? nothing}>${text}</p>`);
}

function renderControls({ phase, scene, muted, resetLabel, language, ...on }: Frame): TemplateResult {
  const { text } = language;
  const control = (
    part: 'pause' | 'reset' | 'mute',
    path: string,
    act: () => void,
    enabled: boolean,
    label?: string,
  ): TemplateResult =>
    html`<button
      part=${part}
      title=${label ? nothing : text(part)}
      aria-label=${label ? nothing : text(part)}
      aria-pressed=${part === 'mute' ? muted : nothing}
      ?disabled=${!enabled}
      @click=${act}
    >
      ${icon(path)}${label}
    </button>`;
  return html`<div class="controls" part="controls">
    ${control('reset', RESET, on.onReset, Boolean(scene), resetLabel)}
    ${control('pause', PAUSE, on.onPause, phase === 'playing')}
    ${control('mute', muted ? MUTED : SOUND, on.onMute, true)}
  </div>`;
}

/** The one frame that every game sits in. */
export function renderFrame(frame: Frame): TemplateResult {
  const { scene, phase, language } = frame;
  const { screen, status } = scene ?? {};
  return html`<div
    class="frame ${frame.theme} is-${phase} ${language.loading ? 'translating' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${language.tag}
    aria-label=${frame.name}
    .style=${scene?.sizing ?? ''}
  >
    ${renderFigures(frame.figures ?? [], 'figures')}
    ${scene && html`<div class="table" ?inert=${Boolean(screen)}>${scene.board}</div>`}
    ${phase === 'won' ? html`<div class="confetti" part="confetti">${range(CONFETTI_PIECES).map(() => html`<i></i>`)}</div>` : nothing}
    <div class="stage">${scene ? screen && renderScreen(screen, frame) : renderNotice(frame)}</div>
    <div class="below">
      ${frame.below}
      <div class="status ${status?.mood ?? ''}" part="status">${status ? renderStatus(status) : nothing}</div>
      ${screen ? nothing : renderOutcomeSlot(phase)}
      ${frame.noHelp ? nothing : html`<div class="help" part="help"><slot name="help">${frame.help}</slot></div>`}
    </div>
    ${renderControls(frame)}
    <slot name="footer"></slot>
    ${frame.announcer}
  </div>`;
}
