import { html, range, type Game, type TemplateResult } from '../../kit.js';
import { ROUND_BEATS } from './beat-rules.js';
import type { PlayedRound } from './rounds.js';
import { signedSeconds } from './seconds.js';

const CHECK = 'M5 13l5 5l9-11';
const CROSS = 'M6 6l12 12M18 6L6 18';

/** What went wrong, for a round whose figure is not a time that the player made. */
export function faultOf({ text }: Game, { goalMs, actualMs, forfeited, missed, extras }: PlayedRound): string {
  if (forfeited) return text(actualMs > goalMs ? 'tooLate' : 'tooEarly');
  const faults = [missed && text('beatsMissed', { count: missed }), extras && text('extraTaps', { count: extras })];
  return faults.filter(Boolean).join(' · ');
}

function difference(game: Game, { goalMs, actualMs }: PlayedRound): string {
  return signedSeconds(game, actualMs - goalMs);
}

export function describeRound(game: Game, round: PlayedRound): string {
  const result = game.text(round.hit ? 'hit' : 'miss');
  const fault = faultOf(game, round);
  return fault ? `${result}: ${fault}.` : game.text('roundResult', { result, difference: difference(game, round) });
}

/** A box has room for two short words, or else for how many of the beats were tapped. */
function renderReading(game: Game, round: PlayedRound): TemplateResult {
  const { hit, forfeited, goalMs, missed = 0, extras = 0 } = round;
  if (forfeited && !goalMs) return html`<span class="fault">${faultOf(game, round)}</span>`;
  const mark = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${hit ? CHECK : CROSS}></path>
  </svg>`;
  const taps = `${game.number(ROUND_BEATS + (missed ? -missed : extras))}/${game.number(ROUND_BEATS)}`;
  return html`${mark}<span dir="ltr">${missed || extras ? taps : difference(game, round)}</span>`;
}

function renderResult(game: Game, index: number, round: PlayedRound | undefined): TemplateResult {
  const name = game.text('round', { number: index + 1 });
  if (!round) return html`<li class="result" part="result" aria-label=${name}></li>`;
  return html`<li
    class="result filled ${round.hit ? 'good' : 'bad'}"
    part="result ${round.hit ? 'hit' : 'miss'}"
    aria-label="${name}: ${describeRound(game, round)}"
  >
    ${renderReading(game, round)}
  </li>`;
}

export function renderResults(game: Game, count: number, rounds: readonly PlayedRound[]): TemplateResult {
  return html`<ol class="results" part="results">
    ${range(count).map((index) => renderResult(game, index, rounds[index]))}
  </ol>`;
}
