// Which typed values may go into the HTML, and which of those reach the live element.
import { find } from '../dom.js';

export type Verdict = 'good' | 'bad' | 'elsewhere';

/** An element's class, which knows how each of its attributes is read. */
export interface Reader {
  settings: Record<string, { read(given: string): unknown }>;
}

/** A word such as `carol`, or a file beside the page. Anyone can write the page's address, so nothing else is fetched. */
const NEARBY = /^([\w-]+(\.\w+)?)?$/;

function verdictOn({ value, dataset }: HTMLInputElement, reader?: Reader): Verdict {
  if (value && reader && reader.settings[dataset.property ?? ''].read(value) === undefined) return 'bad';
  return 'address' in dataset && !NEARBY.test(value) ? 'elsewhere' : 'good';
}

/** Judges a field's value, and says under it what is amiss. */
export function check(field: HTMLInputElement, reader?: Reader): Verdict {
  const verdict = verdictOn(field, reader);
  const setting = field.parentElement as HTMLElement;
  field.setAttribute('aria-invalid', String(verdict === 'bad'));
  find(setting, 'strong').textContent = {
    good: '',
    bad: `It has to be ${setting.dataset.allowed}.`,
    elsewhere: 'This is in the HTML, but the playground fetches only its own files.',
  }[verdict];
  return verdict;
}
