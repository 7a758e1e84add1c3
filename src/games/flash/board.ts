// The board's markup, around its card.
import { html, nothing, type Game } from '../../kit.js';
import type { Agenda } from './agenda.js';
import { RATINGS, type Rating } from './rules.js';

const RATING_TEXTS = ['rateAgain', 'rateHard', 'rateGood', 'rateEasy'];
const KINDS = ['known', 'learning', 'fresh'] as const;

/** The second half of a double tap would land on the button that has taken this one's place. */
function once({ taps }: Game, press: () => void): (event: MouseEvent) => unknown {
  return (event) => taps.isSecond(event) || press();
}

function renderProgress({ text, number }: Game, { counts }: Agenda): unknown {
  return html`<div class="standing" part="progress">
    <div class="shares">${KINDS.map((kind) => html`<i class=${kind} .style=${`flex:${counts[kind]}`}></i>`)}</div>
    <p>${KINDS.map((kind) => html`<span><i class=${kind}></i>${text(kind)} <b>${number(counts[kind])}</b></span>`)}</p>
  </div>`;
}

export function renderBoard(game: Game, agenda: Agenda, middle: unknown, buttons: unknown): unknown {
  return html`<div class="desk" part="board">
    ${renderProgress(game, agenda)}${middle}
    <div class="buttons">${buttons}</div>
  </div>`;
}

/** As a piece, it gets the focus when there is no card. */
export function renderMain(game: Game, part: string, key: string, press: () => void): unknown {
  return html`<button class="piece primary filled" tabindex="0" part=${part} @click=${once(game, press)}>
    ${game.text(key)}
  </button>`;
}

/** `waits` say when the card would return. */
export function renderRatings(game: Game, waits: string[], rate: (rating: Rating) => void): unknown {
  const button = (name: string, rating: Rating): unknown =>
    html`<button
      class="quiet-button ${name}-rating"
      part="rate rate-${name}"
      aria-keyshortcuts=${rating + 1}
      @click=${once(game, () => rate(rating))}
    >
      ${game.text(RATING_TEXTS[rating])} <small>${waits[rating]}</small>
    </button>`;
  return html`<div class="ratings" role="group" aria-label=${game.text('howWell')}>${RATINGS.map(button)}</div>`;
}

export function renderRest({ text }: Game, next: string): unknown {
  return html`<div class="rest">
    <p class="title">${text('allDone')}</p>
    <p part="due">${next}</p>
  </div>`;
}

export function renderFiles(
  game: Game,
  notice: string | undefined,
  save: () => void,
  load: (file: File) => void,
): unknown {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) load(input.files[0]);
    input.value = '';
  };
  const choose = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<div class="files ${notice ? 'with-notice' : ''}">
    ${notice ? html`<p part="storage">${game.text(notice)}</p>` : nothing}
    <button part="save-file" @click=${once(game, save)}>${game.text('saveFile')}</button>
    <button part="load-file" @click=${choose}>${game.text('loadFile')}</button>
    <input type="file" accept=".json,application/json" hidden @change=${chosen} />
  </div>`;
}
