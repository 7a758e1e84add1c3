// The controls are the playground's state. Whatever comes from the address passes through one, so no other name gets in.
import { find } from '../dom.js';

/** By name. A setting that is off or empty is absent, and a flag that is on is `''`. */
export type Settings = Record<string, string>;

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A checkbox's value, where it can have one. */
const valueFieldOf = ({ name }: Field): HTMLInputElement | null => document.querySelector(`#value-${name}`);

export class Controls {
  readonly #root: HTMLElement;
  readonly #fields: Field[];

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#fields = [...root.querySelectorAll<Field>('[name]')];
  }

  get settings(): Settings {
    const settings: Settings = {};
    for (const field of this.#fields) {
      const { name, type, value, checked, defaultChecked } = field as HTMLInputElement;
      if (type === 'checkbox') {
        if (checked) settings[name] = valueFieldOf(field)?.value ?? '';
      } else if (type === 'radio' ? checked && !defaultChecked : value) settings[name] = value;
    }
    return settings;
  }

  set settings(settings: Settings) {
    for (const field of this.#fields) {
      const input = field as HTMLInputElement;
      const value = settings[field.name];
      const valueField = valueFieldOf(field);
      if (valueField) valueField.value = value ?? '';
      if (field.type === 'checkbox') input.checked = value !== undefined && value !== 'false';
      // The default comes first, and gives way to a later one.
      else if (field.type === 'radio') input.checked = input.defaultChecked || value === field.value;
      else field.value = value ?? '';
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = '';
    }
  }

  /** The chosen screen's width and height, or none for the room that there is. */
  get screen(): number[] {
    const { size } = find(this.#root, '[name=screen]:checked').dataset;
    return size ? size.split(' ').map(Number) : [];
  }

  get direction(): string | undefined {
    return find(this.#root, '[name=lang] :checked').dataset.dir;
  }

  /** The fields that take any text, by the name of their attribute. */
  get typed(): [name: string, field: HTMLInputElement][] {
    const fields = this.#root.querySelectorAll<HTMLInputElement>('[data-property]');
    return [...fields].map((field) => [field.name || field.id.replace('value-', ''), field]);
  }
}
