// The search box. It opens at once, and takes typing while the index is on its way.
import { make } from '../dom.js';
import type { Finder, Result } from './search-index.js';

/** This file is in scripts/. */
const ROOT = new URL('../', import.meta.url);

export class SearchDialog {
  readonly #input = make('input', {
    type: 'search',
    role: 'combobox',
    placeholder: 'An attribute, event, token or topic',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-label': 'Search',
    'aria-autocomplete': 'list',
    'aria-controls': 'search-results',
    'aria-expanded': 'false',
  });
  readonly #list = make('div', { id: 'search-results', role: 'listbox', 'aria-label': 'Results', hidden: '' });
  readonly #status = make('p', { role: 'status' });
  readonly #close = make('button', {}, 'Close');
  readonly #dialog = make(
    'dialog',
    { class: 'search', 'aria-label': 'Search' },
    make('div', {}, this.#input, this.#close),
    this.#list,
    this.#status,
  );
  #finder?: Promise<Finder>;
  #listing?: Promise<void>;
  #chosen = 0;

  constructor() {
    document.body.append(this.#dialog);
    this.#input.addEventListener('input', () => (this.#listing = this.#search()));
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
    this.#dialog.addEventListener('click', ({ target }) => {
      if (target === this.#dialog || (target as Element).closest('a, button')) this.#dialog.close();
    });
  }

  open(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#input.select();
    this.#listing = this.#search();
  }

  async #search(): Promise<void> {
    if (!this.#finder) this.#status.textContent = 'Loading…';
    this.#finder ??= import('./search-index.js').then(({ loadFinder }) => loadFinder(ROOT));
    const finder = await this.#finder.catch(() => (this.#finder = undefined));
    const query = this.#input.value.trim();
    const results = finder?.(query) ?? [];
    this.#list.replaceChildren(...results.map(optionFor));
    this.#list.hidden = !results.length;
    this.#input.setAttribute('aria-expanded', String(results.length > 0));
    this.#status.textContent = finder
      ? newsOf(query, results)
      : 'The search did not load. Reload the page to try again.';
    this.#choose(0);
  }

  #choose(index: number): void {
    const options = [...this.#list.children];
    this.#chosen = (index + options.length) % options.length;
    const chosen = options[this.#chosen] as Element | undefined;
    for (const option of options) option.setAttribute('aria-selected', String(option === chosen));
    if (chosen) this.#input.setAttribute('aria-activedescendant', chosen.id);
    else this.#input.removeAttribute('aria-activedescendant');
    chosen?.scrollIntoView({ block: 'nearest' });
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    const { key, isComposing } = event;
    if (isComposing || !['ArrowDown', 'ArrowUp', 'Enter', 'Escape'].includes(key)) return;
    event.preventDefault();
    if (key === 'Escape') return this.#dialog.close();
    await this.#listing;
    if (key !== 'Enter') this.#choose(this.#chosen + (key === 'ArrowDown' ? 1 : -1));
    else if (this.#dialog.open) (this.#list.children[this.#chosen] as HTMLElement | undefined)?.click();
  }
}

function newsOf(query: string, { length }: Result[]): string {
  if (!query) return 'Try time-limit, game-end, accent or SCORM.';
  if (!length) return `Nothing was found for “${query}”.`;
  return length === 1 ? '1 result' : `${length} results`;
}

function optionFor({ href, title, where, excerpt }: Result, index: number): HTMLElement {
  const attributes = { id: `search-result-${index}`, role: 'option', tabindex: '-1', href };
  return make('a', attributes, make('b', {}, title), ' ', make('small', {}, where), ' ', make('span', {}, excerpt));
}
