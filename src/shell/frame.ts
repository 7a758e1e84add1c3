import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { State } from '../core/rules.js';
import { range } from '../core/values.js';
import { renderFigures } from './figures.js';
import { icon, MUTED, PAUSE, RESET, SOUND } from './icons.js';
import { renderScreen, screenOf } from './screens.js';
import type { Session } from './session.js';
import type { Outline, Status } from './view.js';

const CONFETTI_PIECES = 32;
const SLOTS: Record<string, string | undefined> = { ready: 'start', won: 'won', lost: 'lost' };

function renderNotice(session: Session<State>): TemplateResult {
  const { text } = session.game;
  const { failure } = session.dealer;
  if (!failure) return html`<p class="notice loading" part="loading">${text('loading')}</p>`;
  const retry = html`<button class="primary filled" part="retry" @click=${() => session.retry()}>
    ${text('retry')}
  </button>`;
  return html`<div class="notice" part="error" role="alert">
    <p class="title">${text('error')}</p>
    <p lang="en" dir="ltr">${failure.message}</p>
    ${failure.transient ? retry : nothing}
  </div>`;
}

function renderStatus({ text, mood, authored, key }: Status, pageLanguage: string | undefined): unknown {
  const classes = mood ? `filled ${mood}` : '';
  const lang = authored ? pageLanguage : undefined;
  return keyed(text + key, html`<p class=${classes} part="message" lang=${lang ?? nothing}>${text}</p>`);
}

function renderConfetti(): TemplateResult {
  return html`<div class="confetti" part="confetti">
    ${range(CONFETTI_PIECES).map((piece) => html`<i .style=${`--_n:${piece}`}></i>`)}
  </div>`;
}

function renderControls(session: Session<State>, resetLabel: string | undefined): TemplateResult {
  const { game, speaker } = session;
  const control = (part: string, path: string, act: () => void, enabled: boolean, label?: string): TemplateResult =>
    html`<button
      part=${part}
      title=${label ? nothing : game.text(part)}
      aria-label=${label ? nothing : game.text(part)}
      aria-pressed=${part === 'mute' ? speaker.muted : nothing}
      ?disabled=${!enabled}
      @click=${act}
    >
      ${icon(path)}${label}
    </button>`;
  const toggleSound = (): void => {
    speaker.toggle();
    game.redraw();
  };
  return html`<div class="controls" part="controls">
    ${control('reset', RESET, () => session.reset(), Boolean(game.state), resetLabel)}
    ${control('pause', PAUSE, game.pause, game.phase === 'playing')}
    ${control('mute', speaker.muted ? MUTED : SOUND, toggleSound, true)}
  </div>`;
}

/** The one frame that every game sits in. */
export function renderFrame(session: Session<State>): TemplateResult {
  const { game, view, language, settings } = session;
  const { phase, state, text, figure } = game;
  const scene = state && view.render(state);
  if (state && !scene?.board) throw new TypeError('A view has to render { board }.');
  const outline: Outline = { ...view.outline?.(state), ...scene };
  const { name = text('name'), help = text('help'), figures = [], resetLabel, below } = outline;
  const additions = session.attachments.map((each) => each.render?.() ?? {});
  const screen = state && scene && screenOf(session, state, scene);
  const status = scene?.status;
  const slot = SLOTS[phase] && html`<slot name=${SLOTS[phase]}></slot>`;
  const theme = session.dresser.classFor(settings.theme, phase === 'won');
  return html`<div
    class="frame ${theme} is-${phase} ${language.loading ? 'translating' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${language.tag}
    aria-label=${name}
    .style=${additions.map(({ sizing }) => sizing).join('')}
  >
    <slot name="header"></slot>
    ${renderFigures([figure('score', scene?.score ?? state?.score ?? 0), figure('best', session.best.value), ...figures])}
    ${scene && html`<div class="table" ?inert=${Boolean(screen)}>${scene.board}</div>`}
    ${phase === 'won' ? renderConfetti() : nothing}
    <div class="stage">${scene ? screen && renderScreen(session, screen, slot) : renderNotice(session)}</div>
    <div class="below">
      ${below}${additions.map((addition) => addition.below)}
      <div class="status ${status?.mood ?? ''}" part="status">${status && renderStatus(status, language.pageTag)}</div>
      ${screen ? nothing : slot}
      ${settings.noHelp ? nothing : html`<div class="help" part="help"><slot name="help">${help}</slot></div>`}
    </div>
    ${renderControls(session, resetLabel)}
    <slot name="footer"></slot>
    ${session.announcer.render()}
  </div>`;
}
