import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { saveFile } from '../../internal/values.js';
import type { BoardContents, Hold, OwnedEntry, Replay } from '../../publishing/boards.js';
import type { Caller } from '../../publishing/client.js';
import { Feed } from '../publishing/feed.js';
import { Reports, type Report } from '../reports.js';
import { renderReport } from '../ui/drop-zone.js';
import { textField, toggle } from '../ui/fields.js';
import { Unshadowed } from '../ui/panel.js';
import { counted, timeOf } from '../words.js';
import { renderReplay, type Watched } from './replay-dialog.js';

const PLACE = 'board';
const EVERY_MS = 5000;
const FEWEST_TO_SEARCH = 15;
const HOLDS: Record<Hold, string> = {
  rude: 'It may be rude',
  address: 'It may be a mail or web address',
  lookalike: 'It may pass for another name',
  approval: 'New',
  hidden: 'Hidden',
};

/** One board, as its owner looks after it. It fires `changed`. */
class BoardEntries extends Unshadowed {
  static override properties: PropertyDeclarations = { board: { attribute: false } };

  declare board: string;
  declare caller: Caller;
  /** What its file is called, without an ending. */
  declare fileName: string;
  readonly #reports = new Reports(() => this.requestUpdate());
  readonly #feed = new Feed<BoardContents>(this, EVERY_MS, () =>
    this.caller.request('GET', `/boards/${this.board}/entries?${new URLSearchParams({ name: this.#search })}`, {}),
  );
  #search = '';
  #watched?: Watched;

  protected override render(): TemplateResult {
    const { body, fault } = this.#feed;
    return html`<div role="alert">${fault && html`<p class="trouble">${fault.message}</p>`}</div>
      ${body && this.#renderContents(body)} ${renderReplay(this.#watched, (watched) => this.#show(watched))}`;
  }

  #renderContents({ total, approvesNames, entries, held }: BoardContents): TemplateResult {
    const path = `/boards/${this.board}`;
    const approve = (approvesNames: boolean): unknown => this.#change('PATCH', path, { approvesNames });
    const download = (): unknown =>
      this.#attempt(async () => void saveFile(await this.caller.file(`${path}/export.csv`), `${this.fileName}.csv`));
    const clear = (): unknown =>
      confirm('Remove every entry of this board? This cannot be undone.') && this.#change('DELETE', path);
    const handle = (text: string): void => {
      this.#search = text;
      this.#feed.refresh();
    };
    const search = { id: `search-${this.board}`, label: 'Find a name', value: this.#search, handle };
    return html`${approvesNames === undefined ? nothing : toggle('Approve each name before it shows', approvesNames, approve, 'It holds for this game’s later days too.')}
      ${total >= FEWEST_TO_SEARCH || this.#search ? textField(search, { type: 'search' }) : nothing}
      ${renderReport(this.#reports, PLACE)}
      ${this.#renderList(
        'Waiting for you',
        held.filter(({ hold }) => hold !== 'hidden'),
      )}
      ${this.#renderList('On the board', entries)}
      ${entries.length < total && !this.#search ? html`<p><small>These are the top ${entries.length} of ${total.toLocaleString('en')}.</small></p>` : nothing}
      ${this.#renderList(
        'Hidden',
        held.filter(({ hold }) => hold === 'hidden'),
      )}
      <p class="actions">
        <button @click=${download}>Export as CSV</button>
        <button class="danger" @click=${clear}>Clear the board</button>
      </p>`;
  }

  #renderList(heading: string, entries: OwnedEntry[]): unknown {
    if (!entries.length) return nothing;
    return html`<p class="list-heading">${heading}</p>
      <ul class="lines entries" aria-label=${heading}>
        ${repeat(
          entries,
          ({ id }) => id,
          (entry) => this.#renderEntry(entry),
        )}
      </ul>`;
  }

  #renderEntry({ id, name, score, savedAt, hold }: OwnedEntry): TemplateResult {
    const path = `/scores/${id}`;
    const button = (label: string, act: () => unknown, looks = ''): TemplateResult =>
      html`<button class=${looks} aria-label="${label}: ${name}" @click=${act}>${label}</button>`;
    const watch = (): unknown =>
      this.#attempt(async () => {
        const { body } = await this.caller.request<Replay>('GET', `${path}/replay`, {});
        return void this.#show({ ...body, who: `${name}: ${score}` });
      });
    const removePlayer = (): unknown =>
      confirm(
        `Remove every entry that came from the same browser as “${name}”? On a kiosk, that is everyone’s. This cannot be undone.`,
      ) &&
      this.#attempt(async () => {
        const { body } = await this.caller.request<{ removed: number }>('DELETE', `${path}/player`, {});
        return { news: [`Removed ${counted(body.removed, 'score')}.`] };
      });
    const show = (shown: boolean) => (): unknown => this.#change('PATCH', path, { shown });
    return html`<li>
      <span
        ><b><bdi>${name}</bdi></b> ${score.toLocaleString('en')}<small
          >${[hold && HOLDS[hold], timeOf(savedAt)].filter(Boolean).join(' · ')}</small
        ></span
      >
      <span class="actions">
        ${hold ? button(hold === 'hidden' ? 'Show' : 'Approve', show(true), hold === 'hidden' ? '' : 'main') : nothing}
        ${hold === 'hidden' ? nothing : button('Hide', show(false))} ${button('Watch', watch)}
        ${button('Remove player', removePlayer, 'danger')}
      </span>
    </li>`;
  }

  #show(watched?: Watched): void {
    this.#watched = watched;
    this.requestUpdate();
  }

  #change(method: string, path: string, body?: object): Promise<void> {
    return this.#attempt(() => this.caller.request(method, path, { body }).then(() => undefined));
  }

  /** It says nothing meanwhile, which would move the buttons under the pointer. */
  async #attempt(work: () => Promise<Report | undefined>): Promise<void> {
    this.#reports.tell(PLACE, await work().catch(({ message }: Error) => ({ problems: [message] })));
    await this.#feed.refresh();
    this.dispatchEvent(new Event('changed'));
  }
}

customElements.define('playtag-board-entries', BoardEntries);
