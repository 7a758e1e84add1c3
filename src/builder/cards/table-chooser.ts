import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import {
  DASH,
  filled,
  givesFace,
  listed,
  MOST_CARDS,
  NONE,
  parseHtml,
  quoted,
  sampleOf,
  SCRIPT,
  type Question,
} from '../../internal/decks.js';
import { NO_SPEECH, ON, withSettings } from '../../player/game.js';
import { isEmpty } from '../../player/rows.js';
import type { Draft } from '../draft.js';
import { CARD_FILES } from '../intake/card-files.js';
import { joinRows, withMediaOf } from '../intake/join.js';
import { picksFor, readTable, type Picks, type Reading, type TableSource } from '../intake/table.js';
import { choiceField, textField, toggle, type Choices } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';
import { renderDeckChoice } from './deck-choice.js';
import { oddRows, renderTable } from './table-view.js';

const NO_PICKS: Picks = {};
const OTHER = 'other';
const SEPARATORS: Choices = [
  ['\t', 'Tabs'],
  [',', 'Commas'],
  [';', 'Semicolons'],
  [DASH, 'Dashes'],
  ['=', 'Equals signs'],
  ['\n', 'A new line'],
  [SCRIPT, 'A change of script'],
  [NONE, 'Nothing'],
  [OTHER, 'Something else'],
];

/** Asks how a dropped table, or the pasted list, becomes cards. Nothing changes until the author says so. */
class TableChooser extends Panel {
  static override properties: PropertyDeclarations = { file: { attribute: false } };

  /** Absent for the pasted list. */
  declare file?: TableSource;
  #last?: { content: TableSource['content']; picks: Picks; reading: Reading | Error };

  get #table(): TableSource {
    return this.file ?? { name: 'Your list', content: this.editor.game.pasted };
  }

  /** They are kept with the game, so that they outlast another step or a reload. */
  get #picks(): Picks {
    return this.file ? (this.file.picks ?? NO_PICKS) : this.editor.game.pastedPicks;
  }

  get #withoutTable(): Partial<Draft> {
    return this.file
      ? { tables: this.editor.game.tables.filter((table) => table !== this.file) }
      : { pasted: '', pastedPicks: {} };
  }

  get #reading(): Reading | Error {
    const [table, picks] = [this.#table, this.#picks];
    if (this.#last?.content === table.content && this.#last.picks === picks) return this.#last.reading;
    let reading: Reading | Error;
    try {
      reading = readTable(table, picks);
    } catch (error) {
      reading = error as Error;
    }
    this.#last = { content: table.content, picks, reading };
    return reading;
  }

  protected override render(): TemplateResult {
    const { name, content } = this.#table;
    const reading = this.#reading;
    const read = reading instanceof Error ? undefined : reading;
    const fault = read ? this.#faultIn(read) : (reading as Error).message;
    const present = this.editor.game.rows.filter((row) => !isEmpty(row)).length;
    const usable = fault || read?.question ? undefined : read;
    return html`<div class="chooser" role="group" aria-label=${name}>
      <div class="actions">
        <h3>${name}</h3>
        <button class="main" ?disabled=${!usable} @click=${() => usable && this.#add(usable, false)}>
          Add ${usable ? counted(usable.rows.length, 'card') : 'cards'}
        </button>
        ${usable && present ? html`<button @click=${() => this.#add(usable, true)}>Replace my ${counted(present, 'card')}</button>` : nothing}
        <button @click=${() => this.#close()}>Discard</button>
      </div>
      ${this.#renderDecks()} ${read?.question && this.#renderQuestion(read.question)}
      ${read && renderTable(read.choice, name, (columns) => this.#pick({ columns }), Boolean(this.file?.packed))}
      <div role="status">${fault ? html`<p class="problem">${fault}</p>` : read && this.#renderDoubts(read)}</div>
      <div class="fields">
        ${typeof content === 'string' ? this.#renderSeparator(read) : nothing} ${read && this.#renderTop(read)}
      </div>
    </div>`;
  }

  #faultIn({ choice, rows }: Reading): string | undefined {
    if (choice.body.length && !givesFace(choice.columns)) return 'Choose the column for the fronts.';
    return rows.length ? undefined : 'There are no cards in it yet.';
  }

  #renderQuestion({ cause, ways }: Question): TemplateResult {
    return html`<div class="question" role="group" aria-label="Which is right?">
      <p role="status"><b>Which is right?</b> This list can be read in two ways, as ${cause}.</p>
      ${ways.map((way) => html`<button @click=${() => this.#answer(picksFor(way))}><bdi>${sampleOf(way, parseHtml)}</bdi>…</button>`)}
    </div>`;
  }

  /** The buttons go, so the focus moves on to what is next. */
  async #answer(picks: Picks): Promise<void> {
    this.#pick(picks);
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>('button.main')?.focus();
  }

  #renderDoubts({ sheet, choice }: Reading): unknown {
    const odd = this.file?.packed ? [] : oddRows(choice).map(({ number }) => number);
    const ragged = odd.length ? [`Check row ${listed(odd)}, with more or fewer cells than the others.`] : [];
    return [...(sheet.remarks ?? []), ...ragged].map((doubt) => html`<p class="doubt">${doubt}</p>`);
  }

  #renderDecks(): unknown {
    const id = `deck-${this.editor.game.tables.indexOf(this.#table)}`;
    const handle = (deck: string): void => this.#pick({ deck });
    return renderDeckChoice(this.file?.packed, { id, value: this.#picks.deck ?? '', handle });
  }

  #renderSeparator(read: Reading | undefined): TemplateResult {
    const separator = this.#picks.separator ?? read?.sheet.separator ?? ',';
    const isOther = this.#picks.typesSeparator || !SEPARATORS.some(([each]) => each === separator);
    const id = `separator-${this.file ? this.editor.game.tables.indexOf(this.file) : 'pasted'}`;
    const choose = (chosen: string): void =>
      this.#pick({ separator: chosen === OTHER ? '' : chosen, typesSeparator: chosen === OTHER, columns: undefined });
    const type = (typed: string): void =>
      this.#pick({ separator: typed, typesSeparator: true, columns: undefined }, id);
    return html`${choiceField({ id, label: 'Sides are divided by', value: isOther ? OTHER : separator, handle: choose }, SEPARATORS)}
    ${isOther ? textField({ id: `${id}-other`, label: 'The dividing sign', value: separator, handle: type }) : nothing}`;
  }

  #renderTop({ sheet, choice, titles, hasMarkup }: Reading): TemplateResult {
    const title = listed(titles.map(({ cells }) => quoted(filled(cells).join(' '))));
    return html`<div>
      ${sheet.names ? nothing : toggle('The first row names the columns', Boolean(choice.header), (hasHeader) => this.#pick({ hasHeader }))}
      ${hasMarkup ? toggle('Its HTML tags are formatting', Boolean(this.#picks.obeysHtml), (obeysHtml) => this.#pick({ obeysHtml })) : nothing}
      ${sheet.marked ? toggle('Leave out the numbers or bullets', !this.#picks.keepMarkers, (out) => this.#pick({ keepMarkers: !out, columns: undefined })) : nothing}
      ${titles.length ? toggle(`Leave out the title ${title}`, !this.#picks.keepTitles, (out) => this.#pick({ keepTitles: !out })) : nothing}
    </div>`;
  }

  #pick(changed: Picks, run?: string): void {
    const { editor, file } = this;
    const picks = { ...this.#picks, ...changed };
    const tables = editor.game.tables.map((table) => (table === file ? { ...table, picks } : table));
    editor.change(file ? { tables } : { pastedPicks: picks }, run);
  }

  #add({ rows, languages: [faceLang, matchLang] }: Reading, replacing: boolean): void {
    const { editor } = this;
    const { game } = editor;
    const { before, added } = joinRows(
      game.rows.filter((row) => !isEmpty(row)),
      rows,
    );
    const kept = replacing ? [] : before;
    if (kept.length + added.length > MOST_CARDS)
      return editor.reports.tell(CARD_FILES, { problems: ['That would be more than the limit of 20,000 cards.'] });
    const after = [...kept, ...(replacing ? withMediaOf(before, added) : added)];
    const hasMedia = after.some(({ front, back }) => front.image ?? front.audio ?? back.image ?? back.audio);
    const speaks = !kept.length && (faceLang || matchLang);
    // The languages were those of the old cards, and would have the new ones read in the wrong voice.
    const silenced = !speaks && (replacing || game.rows.every(isEmpty)) && game.settings.speak;
    editor.change({
      rows: after,
      ...(replacing && !hasMedia && { credits: [] }),
      ...this.#withoutTable,
      ...(silenced && withSettings(game, NO_SPEECH)),
      ...(speaks && withSettings(game, { speak: ON, faceLang, matchLang })),
    });
    const aloud = speaks
      ? ' They are read aloud in the languages that their columns name.'
      : silenced
        ? ' Reading aloud is off, as their languages are not known.'
        : '';
    editor.reports.tell(CARD_FILES, {
      news: [`${replacing ? 'Replaced your cards with' : 'Added'} ${counted(added.length, 'card')}.${aloud}`],
    });
    this.#leave();
  }

  #close(): void {
    this.editor.change(this.#withoutTable);
    this.#leave();
  }

  #leave(): void {
    this.closest('.step')?.querySelector<HTMLElement>('builder-card-list h3')?.focus();
  }
}

customElements.define('builder-table-chooser', TableChooser);
