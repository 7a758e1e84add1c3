import { html, type TemplateResult } from 'lit';
import { range } from '../../core/values.js';
import { CHECK, CROSS, icon } from '../../shell/icons.js';
import type { Language } from '../../shell/language.js';
import type { Round } from './rules.js';
import { signedSeconds } from './seconds.js';

function difference(language: Language, { goalMs, actualMs }: Round): string {
  return signedSeconds(language, actualMs - goalMs);
}

export function describeRound(language: Language, round: Round): string {
  const { text } = language;
  return text('roundResult', { result: text(round.hit ? 'hit' : 'miss'), difference: difference(language, round) });
}

function renderResult(language: Language, index: number, round: Round | undefined): TemplateResult {
  const name = language.text('round', { number: index + 1 });
  if (!round) return html`<li class="result" part="result" aria-label=${name}></li>`;
  return html`<li
    class="result filled ${round.hit ? 'good' : 'bad'}"
    part="result ${round.hit ? 'hit' : 'miss'}"
    aria-label="${name}: ${describeRound(language, round)}"
  >
    ${icon(round.hit ? CHECK : CROSS)}<span dir="ltr">${difference(language, round)}</span>
  </li>`;
}

export function renderResults(language: Language, count: number, rounds: readonly Round[]): TemplateResult {
  return html`<ol class="results" part="results">
    ${range(count).map((index) => renderResult(language, index, rounds[index]))}
  </ol>`;
}
