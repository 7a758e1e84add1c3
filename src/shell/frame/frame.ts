import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { range } from '../../core/values.js';
import { ThemeLoader } from '../../theme/theme-loader.js';
import { renderBox } from '../element/box.js';
import type { DoubleTap } from '../input/double-tap.js';
import { FocusRestorer } from '../input/focus.js';
import { renderControls } from './controls.js';
import { renderFigures } from './figures.js';
import { Fitter, type Arranger } from './fitter.js';
import type { Commands, Picture } from './picture.js';
import { renderScreen } from './screens.js';
import { statusLine } from './status.js';

const CONFETTI_PIECES = 32;
const SLOTS: Record<string, string | undefined> = { ready: 'start', won: 'won', lost: 'lost' };

function renderNotice({ language, failure }: Picture, commands: Commands): TemplateResult {
  if (!failure) return html`<p class="notice loading" part="loading">${language.text('loading')}</p>`;
  const retry = html`<button class="primary filled" part="retry" @click=${commands.retry}>
    ${language.text('retry')}
  </button>`;
  return html`<div class="notice" part="error" role="alert">
    <p class="title">${language.text('error')}</p>
    <p lang="en" dir="ltr">${failure.message}</p>
    ${failure.transient ? retry : nothing}
  </div>`;
}

function renderConfetti(): TemplateResult {
  return html`<div class="confetti" part="confetti">
    ${range(CONFETTI_PIECES).map((piece) => html`<i part="confetti-piece" .style=${`--_n:${piece}`}></i>`)}
  </div>`;
}

/** The one frame that every game sits in. It draws a picture of the game, fits that to its box, and looks after the focus. */
export class Frame {
  readonly #element: ReactiveElement;
  readonly #commands: Commands;
  readonly #taps: DoubleTap;
  readonly #themes: ThemeLoader;
  readonly #fitter: Fitter;
  readonly #renderStatus = statusLine();

  constructor(element: ReactiveElement, commands: Commands, taps: DoubleTap, arrangers: Arranger[]) {
    this.#element = element;
    this.#commands = commands;
    this.#taps = taps;
    this.#themes = new ThemeLoader(element, () => this.refit());
    this.#fitter = new Fitter(element, arrangers);
    new FocusRestorer(element);
    element.addEventListener('fullscreenchange', () => element.requestUpdate());
  }

  /** Has the board arranged anew at the next render. */
  refit(): void {
    this.#fitter.invalidate();
  }

  retry(): void {
    this.#themes.retry();
  }

  render(picture: Picture): TemplateResult {
    const { phase, language, board, screen, status, help, cheered } = picture;
    const commands = this.#commands;
    const slot = SLOTS[phase] && html`<slot name=${SLOTS[phase]}></slot>`;
    const dialog = screen && renderScreen(screen, language.text(screen.action), slot, commands, this.#taps);
    const frame = html`<div
      class="frame is-${phase} ${language.loading ? 'translating' : ''}"
      part="frame"
      role="group"
      tabindex="-1"
      lang=${language.tag}
      aria-label=${picture.name}
    >
      <slot name="header"></slot>
      ${picture.notices}
      <div class="play">
        ${renderFigures(picture.figures)}
        ${board && html`<div class="board-area" ?inert=${Boolean(screen)}>${board}</div>`}
        ${cheered ? renderConfetti() : nothing}
        <div class="stage" part="stage">${board ? dialog : renderNotice(picture, commands)}</div>
        <div class="below">
          ${picture.below}
          <div class="status ${status?.mood ?? ''}" part="status" data-longest=${picture.longestStatus || nothing}>
            ${status && this.#renderStatus(status, language.pageTag)}
          </div>
          <div class="phase-slot">${screen ? nothing : slot}</div>
          ${help === undefined ? nothing : html`<div class="help ${this.#fitter.helpOpen ? 'open' : ''}" part="help"><slot name="help">${help}</slot></div>`}
        </div>
        ${renderControls(picture, commands, this.#element, this.#fitter, this.#taps)}
      </div>
      <slot name="footer"></slot>
      <div class="announcer unseen" translate="no" role="status" aria-live="polite"></div>
    </div>`;
    return renderBox(this.#themes.classFor(picture.theme, cheered), frame);
  }
}
