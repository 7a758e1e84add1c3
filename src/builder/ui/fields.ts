// Labelled form controls.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type OnValue = (value: string) => void;
export type Choices = readonly (readonly [value: string, label: string])[];

export interface Field {
  id: string;
  label: string;
  value: string;
  handle: OnValue;
  hint?: string;
  /** Takes the hint's place. */
  fault?: string;
}

export function valueOf(handle: OnValue): (event: Event) => void {
  return (event) => handle((event.target as HTMLInputElement).value);
}

function labelled({ id, label, hint, fault }: Field, control: TemplateResult): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>${control}<small id="${id}-hint" class=${fault ? 'problem' : ''}
      >${fault ?? hint}</small
    >
  </div>`;
}

export function textField(field: Field, { placeholder = '', type = 'text' } = {}): TemplateResult {
  const { id, value, handle, fault } = field;
  return labelled(
    field,
    html`<input
      id=${id}
      type=${type}
      dir="auto"
      autocomplete="off"
      placeholder=${placeholder || nothing}
      aria-describedby="${id}-hint"
      aria-invalid=${fault ? 'true' : nothing}
      .value=${live(value)}
      @input=${valueOf(handle)}
    />`,
  );
}

export function textArea(field: Field, placeholder: string): TemplateResult {
  const { id, value, handle } = field;
  return labelled(
    field,
    html`<textarea
      id=${id}
      rows="3"
      spellcheck="false"
      placeholder=${placeholder}
      aria-describedby="${id}-hint"
      .value=${live(value)}
      @input=${valueOf(handle)}
    ></textarea>`,
  );
}

/** A value that is none of the choices is shown as it is. */
export function options(choices: Choices, value: string): TemplateResult[] {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  return all.map(([each, label]) => html`<option value=${each} .selected=${live(each === value)}>${label}</option>`);
}

export function choiceField(field: Field, choices: Choices): TemplateResult {
  const { id, value, handle } = field;
  return labelled(
    field,
    html`<select id=${id} aria-describedby="${id}-hint" @change=${valueOf(handle)}>
      ${options(choices, value)}
    </select>`,
  );
}

export function toggle(
  label: string,
  checked: boolean,
  handle: (checked: boolean) => void,
  hint?: string,
): TemplateResult {
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(checked)} @change=${() => handle(!checked)} />
    <span>${label}${hint ? html`<small>${hint}</small>` : nothing}</span>
  </label>`;
}

export interface Tile {
  value: string;
  label: string;
  picture: TemplateResult;
}

/** A choice between pictures. */
export function tiles({ id, label, value, handle }: Field, choices: readonly Tile[]): TemplateResult {
  return html`<div class="tiles" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (tile) =>
        html`<label>
          <input type="radio" name=${id} .checked=${live(tile.value === value)} @change=${() => handle(tile.value)} />
          ${tile.picture}<span>${tile.label}</span>
        </label>`,
    )}
  </div>`;
}

/** Languages by their English names. */
export function languageChoices(tags: readonly string[]): Choices {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return tags.map((tag) => [tag, names.of(tag) ?? tag] as const).sort(([, one], [, other]) => one.localeCompare(other));
}
