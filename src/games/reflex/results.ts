import { html, type TemplateResult } from 'lit';
import { range } from '../../core/values.js';
import { CHECK, CROSS, icon } from '../../shell/icons.js';
import type { Game } from '../../shell/game.js';
import type { Round } from './rounds.js';
import { signedSeconds } from './seconds.js';

function difference(game: Game, { goalMs, actualMs }: Round): string {
  return signedSeconds(game, actualMs - goalMs);
}

export function describeRound(game: Game, round: Round): string {
  const { text } = game;
  return text('roundResult', { result: text(round.hit ? 'hit' : 'miss'), difference: difference(game, round) });
}

function renderResult(game: Game, index: number, round: Round | undefined): TemplateResult {
  const name = game.text('round', { number: index + 1 });
  if (!round) return html`<li class="result" part="result" aria-label=${name}></li>`;
  return html`<li
    class="result filled ${round.hit ? 'good' : 'bad'}"
    part="result ${round.hit ? 'hit' : 'miss'}"
    aria-label="${name}: ${describeRound(game, round)}"
  >
    ${icon(round.hit ? CHECK : CROSS)}<span dir="ltr">${difference(game, round)}</span>
  </li>`;
}

export function renderResults(game: Game, count: number, rounds: readonly Round[]): TemplateResult {
  return html`<ol class="results" part="results">
    ${range(count).map((index) => renderResult(game, index, rounds[index]))}
  </ol>`;
}
