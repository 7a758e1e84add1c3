import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { State } from '../../core/rules.js';
import { range } from '../../core/values.js';
import { renderBox } from '../element/box.js';
import { renderControls } from './controls.js';
import { renderFigures } from './figures.js';
import { renderScreen, screenOf } from './screens.js';
import type { Session } from '../session/session.js';
import type { Figure, Outline, Scene, Status } from '../game/view.js';

const CONFETTI_PIECES = 32;
const SLOTS: Record<string, string | undefined> = { ready: 'start', won: 'won', lost: 'lost' };

function renderNotice(session: Session<State>): TemplateResult {
  const { text } = session.game;
  const { failure } = session.loader;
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

function renderStatus({ text, mood, quiet, authored, key }: Status, pageLanguage: string | undefined): unknown {
  const classes = mood ? `filled ${mood}` : quiet || authored ? 'quiet' : '';
  const lang = authored ? pageLanguage : undefined;
  return keyed(text + key, html`<p class=${classes} part="message" lang=${lang ?? nothing}>${text}</p>`);
}

function renderConfetti(): TemplateResult {
  return html`<div class="confetti" part="confetti">
    ${range(CONFETTI_PIECES).map((piece) => html`<i .style=${`--_n:${piece}`}></i>`)}
  </div>`;
}

/** Praise does not outlast a loss, nor blame a win. */
function statusOf({ game, formField }: Session<State>, scene: Scene | undefined): Status | undefined {
  const { phase, text } = game;
  if (phase === 'ready' && formField.holdsEarlierWin) return { text: text('winKept'), mood: 'good' };
  const status = scene?.status;
  const stale = (phase === 'lost' && status?.mood === 'good') || (phase === 'won' && status?.mood === 'bad');
  return stale ? undefined : status;
}

/** A variant has a best score of its own. */
function bestFigure({ game, best }: Session<State>): Figure {
  const { text, variant } = game;
  return game.figure('best', best.value, variant ? `${text('best')} (${text(variant)})` : undefined);
}

/** The one frame that every game sits in. */
export function renderFrame(session: Session<State>): TemplateResult {
  const { game, view, language, settings } = session;
  const { phase, state, text, figure } = game;
  const scene = state && view.render(state);
  if (state && !scene?.board) throw new TypeError('A view has to render { board }.');
  const outline: Outline = { ...view.outline?.(state), ...scene };
  const { name = text('name'), help = text('help'), figures = [], resetLabel, below, longestStatus } = outline;
  const screen = state && scene && screenOf(session, state, scene);
  const status = statusOf(session, scene);
  const slot = SLOTS[phase] && html`<slot name=${SLOTS[phase]}></slot>`;
  const frame = html`<div
    class="frame is-${phase} ${language.loading ? 'translating' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${language.tag}
    aria-label=${name}
  >
    <slot name="header"></slot>
    <div class="play">
      ${renderFigures([figure('score', scene?.score ?? state?.score ?? 0), bestFigure(session), ...figures])}
      ${scene && html`<div class="board-area" ?inert=${Boolean(screen)}>${scene.board}</div>`}
      ${phase === 'won' ? renderConfetti() : nothing}
      <div class="stage">${scene ? screen && renderScreen(session, screen, slot) : renderNotice(session)}</div>
      <div class="below">
        ${below}${session.attachments.map((each) => each.render?.())}
        <div class="status ${status?.mood ?? ''}" part="status" data-longest=${longestStatus || nothing}>
          ${status && renderStatus(status, language.pageTag)}
        </div>
        <div class="phase-slot">${screen ? nothing : slot}</div>
        ${settings.noHelp ? nothing : html`<div class="help ${session.fitter.helpOpen ? 'open' : ''}" part="help"><slot name="help">${help}</slot></div>`}
      </div>
      ${renderControls(session, resetLabel)}
    </div>
    <slot name="footer"></slot>
    ${session.announcer.render()}
  </div>`;
  return renderBox(session.ornaments.classFor(settings.theme, phase === 'won'), frame);
}
