// The board's markup, around its cards.
import { html, progressBar, svg, type CardTools, type Game } from '../../kit.js';
import { questionCount, type MatchState } from './rules.js';

type Tools = Pick<Game, 'text' | 'number' | 'figure'> & CardTools;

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
    ${progressBar(game, state.learned, state.asked, questionCount(state))}
    <div class="round ${state.round % 2 ? 'odd' : 'even'}">
      ${lane('prompts', prompts)}${renderThreads(state)}${lane('answers', answers)}
    </div>
  </div>`;
}
