// A token's controls.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { faultIn } from './design.js';
import type { Kind, Token } from './token-file.js';

export interface Field {
  token: Token;
  typed: string;
  /** The theme's own value, if it sets one. */
  themed?: string;
  /** What a colour comes to now, as `#rrggbb`. */
  colour?: string;
  change(value: string): void;
}

const SUGGESTIONS: Partial<Record<Kind, string[]>> = {
  fontFamily: ['system-ui, sans-serif', 'Georgia, serif', 'Verdana, sans-serif', 'ui-monospace, monospace', 'cursive'],
  dimension: ['0px', '2px', '6px', '12px', '24px'],
  shadow: ['none', '0 6px 18px #0003', '4px 4px 0 #000'],
  fontWeight: ['400', '600', '800'],
};

export function suggestionLists(): TemplateResult[] {
  return Object.entries(SUGGESTIONS).map(
    ([kind, values]) =>
      html`<datalist id="for-${kind}">${values.map((value) => html`<option value=${value}></option>`)}</datalist>`,
  );
}

/** Shows what is between backticks as code. */
function described(text: string): unknown[] {
  return text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

export function tokenField({ token, typed, themed, colour, change }: Field): TemplateResult {
  const { name, kind, keywords, description } = token;
  const id = `game-${name}`;
  const fault = faultIn(token, typed);
  const onInput = ({ target }: Event): void => change((target as HTMLInputElement).value);
  const picker = html`<input
    type="color"
    aria-label="Pick --${id}"
    .value=${live(colour ?? '#000000')}
    @input=${onInput}
  />`;
  const control = keywords
    ? html`<select id=${id} aria-describedby="${id}-help" @change=${onInput}>
        ${['', ...keywords].map(
          (word) =>
            html`<option value=${word} .selected=${live(word === typed)}>${word || themed || 'automatic'}</option>`,
        )}
      </select>`
    : html`<input
        id=${id}
        aria-describedby="${id}-help"
        aria-invalid=${Boolean(fault)}
        list=${kind in SUGGESTIONS ? `for-${kind}` : nothing}
        placeholder=${themed ?? 'automatic'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(typed)}
        @input=${onInput}
      />`;
  return html`<div class="token">
    <label for=${id}><code>--${id}</code></label>
    <div>${kind === 'color' ? picker : nothing}${control}</div>
    <p id="${id}-help">${fault ? html`<b>${fault}</b>` : described(description)}</p>
  </div>`;
}
