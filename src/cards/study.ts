// What study games show alike: the way through the deck, and what was missed.
import { html, nothing } from 'lit';
import type { Game } from '../shell/game/game.js';
import type { Figure, Screen } from '../shell/game/view.js';
import type { CardTools, Tile } from './card-tools.js';

type Tools = Pick<Game, 'text' | 'number' | 'figure'> & Pick<CardTools, 'thumbnail'>;

/** `learned` of `count`, for the bar of figures. */
export function learnedFigure({ figure, number }: Tools, learned = 0, count = 0): Figure {
  return figure('learned', `${number(learned)}/${number(count)}`);
}

/** The cards that have been `asked` show faintly, beyond those that are learned. */
export function progressBar({ text }: Tools, learned: number, asked: number, count: number): unknown {
  return html`<div
    class="progress"
    part="progress"
    role="progressbar"
    aria-label=${text('learned')}
    aria-valuemin="0"
    aria-valuenow=${learned}
    aria-valuemax=${count}
    aria-valuetext=${text('progress', { learned, count })}
  >
    <i class="asked" .style=${`scale:${asked / count} 1`}></i><i .style=${`scale:${learned / count} 1`}></i>
  </div>`;
}

function renderReview(game: Tools, missed: Tile[][]): unknown {
  const side = ({ face }: Tile): unknown =>
    face.text && !face.html && !face.image
      ? html`<bdi lang=${face.lang ?? nothing}>${face.text}</bdi>`
      : game.thumbnail(face);
  // The list may scroll, so a keyboard has to reach it.
  return html`<div class="review" part="review" role="group" tabindex="0" aria-label=${game.text('review')}>
    <p>${game.text('review')} <b>${game.number(missed.length)}</b></p>
    <dl translate="no">
      ${missed.map(
        ([prompt, answer]) =>
          html`<div>
            <dt>${side(prompt)}</dt>
            <dd>${answer.isPartner === prompt.isPartner ? nothing : side(answer)}</dd>
          </div>`,
      )}
    </dl>
  </div>`;
}

/** An end screen that lists the missed cards, out of `count`. */
export function reviewScreen(game: Tools, missed: [prompt: Tile, answer: Tile][], count: number): Screen {
  return {
    figures: [game.figure('firstTry', `${game.number(count - missed.length)}/${game.number(count)}`)],
    content: missed.length ? renderReview(game, missed) : undefined,
  };
}
