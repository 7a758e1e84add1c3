import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_CARDS } from '../../internal/decks.js';
import { plainWords } from '../../player/file-names.js';
import { isEmpty, newRow, type Row } from '../../player/rows.js';
import { valueOf } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';
import { renderRow, type RowList } from './row.js';
import { renderListTools, renderRemarks } from './summary.js';

/** Each row has a dozen controls, so a long list is shown a page at a time. */
const PAGE_LENGTH = 50;
const SHORTEST_SEARCHED = 20;

/** The cards, to edit. */
class CardList extends Panel implements RowList {
  static override properties: PropertyDeclarations = { shown: { attribute: false } };

  /** The place of a card to go to. */
  declare shown?: number;
  opened?: number;
  #page = 0;
  #search = '';
  /** The keys that the search found. They stay while their rows are changed. */
  #found?: Set<number>;

  toggleTools({ key }: Row): void {
    this.opened = this.opened === key ? undefined : key;
    this.requestUpdate();
  }

  moveRow(row: Row, wanted: number): void {
    const { rows } = this.editor.game;
    const place = Math.max(0, Math.min(rows.length - 1, Math.round(wanted)));
    const tool = (document.activeElement as HTMLElement | null)?.dataset.tool ?? 'place';
    if (rows[place] !== row) this.editor.change({ rows: rows.filter((each) => each !== row).toSpliced(place, 0, row) });
    this.#goTo(place, `[data-tool=${tool}]`);
  }

  removeRow(row: Row): void {
    const listed = this.#listed.map(([each]) => each);
    const next = listed[listed.indexOf(row) + 1] ?? listed.at(-2);
    this.editor.change({ rows: this.editor.game.rows.filter((each) => each !== row) });
    this.requestUpdate();
    this.focusOn(next ? `[data-key="${next.key}"] [data-tool=remove]` : '.add');
  }

  get #listed(): [row: Row, place: number][] {
    const placed = this.editor.game.rows.map((row, place): [Row, number] => [row, place]);
    return placed.filter(([{ key }]) => this.#found?.has(key) ?? true);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('shown') && this.shown !== undefined && this.editor.game.rows[this.shown]) this.#goTo(this.shown);
  }

  protected override render(): TemplateResult {
    const { rows } = this.editor.game;
    const listed = this.#listed;
    const pages = Math.max(1, Math.ceil(listed.length / PAGE_LENGTH));
    const first = (this.#page = Math.min(this.#page, pages - 1)) * PAGE_LENGTH;
    const count = rows.filter((row) => !isEmpty(row)).length;
    const search = html`<input
      type="search"
      aria-label="Find a card"
      placeholder="Find a card"
      .value=${live(this.#search)}
      @input=${valueOf((text) => this.#find(text))}
    />`;
    return html`<div class="list-head">
        <h3 tabindex="-1">${count ? counted(count, 'card') : 'Or type them'}</h3>
        ${rows.length >= SHORTEST_SEARCHED || this.#search ? search : nothing}
      </div>
      <div class="list-tools">${renderListTools(this.editor, () => this.focusOn('h3'))}</div>
      ${renderRemarks(this.editor)}
      <ol class="cards" @keydown=${this.#onKey} @paste=${this.#onPaste}>
        ${repeat(
          listed.slice(first, first + PAGE_LENGTH),
          ([{ key }]) => key,
          ([row, place]) => renderRow(this, row, place),
        )}
      </ol>
      ${this.#found && !listed.length ? html`<p>No card has those words.</p>` : nothing}
      <div class="list-foot">
        <button class="add" ?disabled=${rows.length >= MOST_CARDS} @click=${() => this.#add()}>
          ${icon('add')}Add a card
        </button>
        ${pages > 1 ? this.#renderPager(pages) : nothing}
      </div>`;
  }

  #renderPager(pages: number): TemplateResult {
    const turnTo = (page: number) => (): void => {
      this.#page = page;
      this.requestUpdate();
      this.focusOn('h3');
    };
    return html`<nav class="pager" aria-label="Pages of cards">
      <button ?disabled=${this.#page === 0} @click=${turnTo(this.#page - 1)}>Earlier</button>
      <span>Page ${this.#page + 1} of ${pages}</span>
      <button ?disabled=${this.#page === pages - 1} @click=${turnTo(this.#page + 1)}>Later</button>
    </nav>`;
  }

  #find(text: string): void {
    const wanted = plainWords(text);
    const fits = ({ front, back, note }: Row): boolean =>
      plainWords([front.text, front.alt, back.text, back.alt, note].join(' ')).includes(wanted);
    this.#search = text;
    this.#found = wanted ? new Set(this.editor.game.rows.filter(fits).map(({ key }) => key)) : undefined;
    this.#page = 0;
    this.requestUpdate();
  }

  #goTo(place: number, control = '.words'): void {
    this.#find('');
    this.#page = Math.floor(place / PAGE_LENGTH);
    this.focusOn(`[data-key="${this.editor.game.rows[place].key}"] ${control}`);
  }

  #add(): void {
    const { rows } = this.editor.game;
    const last = rows.at(-1);
    if ((!last || !isEmpty(last)) && rows.length < MOST_CARDS) this.editor.change({ rows: [...rows, newRow()] });
    this.#goTo(this.editor.game.rows.length - 1);
  }

  /** Enter goes on to the next side, and after the last one makes a new card. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const field = event.target as HTMLElement;
    if (event.key !== 'Enter' || event.isComposing || !field.matches('.words')) return;
    const fields = [...this.querySelectorAll<HTMLElement>('.words')];
    const next = fields[fields.indexOf(field) + 1];
    const { rows } = this.editor.game;
    const place = rows.findIndex(({ key }) => String(key) === field.closest('li')?.dataset.key);
    if (next) next.focus();
    else if (place + 1 < rows.length) this.#goTo(place + 1);
    else this.#add();
  };

  /** A whole list that is pasted into one field goes where lists go. */
  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\t\n]/.test(text.trim()) || !(event.target as Element).matches('.words')) return;
    event.preventDefault();
    this.editor.change({ pasted: [this.editor.game.pasted.trimEnd(), text].filter(Boolean).join('\n') });
    document.getElementById('pasted')?.focus();
  };
}

customElements.define('builder-card-list', CardList);
