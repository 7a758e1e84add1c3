import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option } from '../../src/core/options.js';
import { attributeOf } from '../../src/shell/settings.js';

export type OnValue = (value: string) => void;

export function valueOf(handle: OnValue): (event: Event) => void {
  return (event) => handle((event.target as HTMLInputElement).value);
}

export function field(id: string, label: string, control: TemplateResult, hint: unknown = ''): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>${control}<small id="${id}-hint">${hint}</small>
  </div>`;
}

export function choice(
  id: string,
  choices: [value: string, label: string][],
  value: string,
  handle: OnValue,
): TemplateResult {
  return html`<select id=${id} aria-describedby="${id}-hint" @change=${valueOf(handle)}>
    ${choices.map(([each, label]) => html`<option value=${each} .selected=${live(each === value)}>${label}</option>`)}
  </select>`;
}

export function toggle(label: string, checked: boolean, handle: (checked: boolean) => void): TemplateResult {
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(checked)} @change=${() => handle(!checked)} />${label}
  </label>`;
}

/** A field for one of a game's declared options. */
export function optionField(
  name: string,
  option: Option,
  description: string,
  value: string,
  handle: OnValue,
): TemplateResult {
  const words = attributeOf(name).replaceAll('-', ' ');
  const label = words[0].toUpperCase() + words.slice(1);
  const id = `option-${name}`;
  const hint = description.replaceAll('`', '');
  if (option.kind === 'flag') {
    return html`<div class="field">
      ${toggle(label, Boolean(value), (on) => handle(on ? 'on' : ''))}<small>${hint}</small>
    </div>`;
  }
  if (option.keywords) {
    const choices = option.keywords
      .filter((word) => word !== option.fallback)
      .map((word): [string, string] => [word, word]);
    return field(id, label, choice(id, [['', String(option.fallback ?? 'not set')], ...choices], value, handle), hint);
  }
  const invalid = Boolean(value.trim()) && option.read(value) === undefined;
  const input = html`<input
    id=${id}
    aria-describedby="${id}-hint"
    placeholder=${String(option.fallback ?? '')}
    aria-invalid=${invalid ? 'true' : nothing}
    .value=${live(value)}
    @input=${valueOf(handle)}
  />`;
  return field(
    id,
    label,
    input,
    invalid ? html`<span class="problem">Not used. Allowed: ${option.allowed}.</span>` : hint,
  );
}
