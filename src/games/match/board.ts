// The board's markup, around its cards.
import { html, nothing, svg, type CardTools, type Game, type Tile } from '../../kit.js';
import type { MatchState } from './rules.js';

type Tools = Pick<Game, 'text' | 'number'> & CardTools;

function renderProgress({ text }: Tools, { learned, asked, options }: MatchState): unknown {
  const count = options.cardCount;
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

/** A thread joins each prompt to the answer that it was matched with. */
function renderThreads({ prompts, answers }: MatchState): unknown {
  const middleOf = (position: number, { length }: unknown[]): number => (position + 0.5) / length;
  const threads = prompts.map(({ matchedTo }, position) => {
    if (matchedTo === undefined) return undefined;
    const [from, to] = [middleOf(position, prompts), middleOf(matchedTo, answers)];
    return svg`<path d="M0 ${from}C.6 ${from} .4 ${to} 1 ${to}"></path>`;
  });
  return html`<svg class="threads" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">${threads}</svg>`;
}

export function renderBoard(game: Tools, state: MatchState, prompts: unknown[], answers: unknown[]): unknown {
  const lane = (key: string, cards: unknown[]): unknown =>
    html`<div class="lane ${key}" role="group" aria-label=${game.text(key)}>${cards}</div>`;
  // A change of class plays the new round's entrance.
  return html`<div class="course" part="board">
    ${renderProgress(game, state)}
    <div class="round ${state.round % 2 ? 'odd' : 'even'}">
      ${lane('prompts', prompts)}${renderThreads(state)}${lane('answers', answers)}
    </div>
  </div>`;
}

export function renderReview(game: Tools, missed: [prompt: Tile, answer: Tile][]): unknown {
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
            <dd>${side(answer)}</dd>
          </div>`,
      )}
    </dl>
  </div>`;
}
