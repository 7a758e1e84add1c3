// Who is to play a published game and until when.
import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Assignment, Results } from '../../publishing/protocol.js';
import type { Editor } from '../editor.js';
import { renderReport } from '../ui/drop-zone.js';
import { textArea, textField, toggle } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted, localTimeOf, timeOf } from '../words.js';
import { classListIn } from './class-list.js';
import type { ResultsFeed } from './results-feed.js';

interface Typed {
  names?: string;
  day?: string;
  time?: string;
  closesWhenDue?: boolean;
}

/** What has been typed and not yet saved. It outlasts results that arrive, and a look at another step. */
const unsaved = new WeakMap<Editor, Typed>();

/** What a list would put before the eyes of anyone with the link. */
function renderReading(text: string): unknown {
  try {
    const names = classListIn(text);
    return html`<ul class="chips reading" aria-label="The names as pupils will see them">
      ${names.map((name) => html`<li dir="auto">${name}</li>`)}
    </ul>`;
  } catch {
    // Saving says why.
    return undefined;
  }
}

class AssignmentPanel extends Panel {
  static override properties: PropertyDeclarations = { feed: { attribute: false } };

  declare feed: ResultsFeed;

  get #typed(): Typed {
    return unsaved.get(this.editor) ?? {};
  }

  get #game(): Results['game'] {
    return (this.feed.results as Results).game;
  }

  protected override render(): TemplateResult {
    const { classList, dueAt, isOpen } = this.#game;
    const when = [dueAt !== null && `due ${timeOf(dueAt)}`, !isOpen && 'closed'].filter(Boolean).join(', ');
    return html`<details ?hidden=${!this.editor.game.handIn}>
        <summary>Class list${classList.length ? `: ${counted(classList.length, 'name')}` : ''}</summary>
        ${this.#renderClassList()}
      </details>
      <details>
        <summary>Due date and closing${when && `: ${when}`}</summary>
        ${this.#renderDue()}
      </details>`;
  }

  #renderClassList(): TemplateResult {
    const value = this.#typed.names ?? this.#game.classList.join('\n');
    const hint = 'One on each line. Anyone with the link sees these names, to pick their own, so first names are best.';
    const save = (): unknown =>
      this.#attempt('class-list', async () => {
        const classList = classListIn(value);
        await this.#assign({ classList });
        this.#type({ names: undefined });
        return classList.length ? `The list has ${counted(classList.length, 'name')}.` : 'There is no class list now.';
      });
    return html`${textArea({ id: 'class-list', label: 'Paste the names', hint, value, handle: (names) => this.#type({ names }) }, '')}
      ${this.#typed.names && renderReading(value)}
      <p><button class="main" @click=${save}>Save the list</button></p>
      ${renderReport(this.editor.reports, 'class-list')}`;
  }

  #renderDue(): TemplateResult {
    const game = this.#game;
    const [savedDay = '', savedTime = '23:59'] = game.dueAt === null ? [] : localTimeOf(game.dueAt).split(' ');
    const { day = savedDay, time = savedTime, closesWhenDue = game.closesWhenDue } = this.#typed;
    const assign = (changes: Partial<Assignment>, news: string) => (): unknown =>
      this.#attempt('due', async () => {
        await this.#assign(changes);
        unsaved.set(this.editor, { names: this.#typed.names });
        return news;
      });
    // The whole of the last minute counts.
    const dueAt = day ? new Date(`${day}T${time || '23:59'}:59`).getTime() : null;
    const save = assign({ dueAt, closesWhenDue }, dueAt ? `It is due ${timeOf(dueAt)}.` : 'It has no due date.');
    const isOverdue = Date.now() > (game.dueAt ?? Infinity);
    const turn = game.isOpen
      ? assign({ closed: true }, 'It is closed. Nobody can play it or hand it in.')
      : assign({ closed: false, ...(isOverdue && { closesWhenDue: false }) }, 'It is open again.');
    return html`<div class="fields">
        ${textField({ id: 'due-day', label: 'Due on', value: day, handle: (day) => this.#type({ day }) }, { type: 'date' })}
        ${textField({ id: 'due-time', label: 'At', value: time, handle: (time) => this.#type({ time }) }, { type: 'time' })}
      </div>
      ${toggle('Close it then', closesWhenDue, (closesWhenDue) => this.#type({ closesWhenDue }), 'That also refuses a result that was waiting for a connection. Otherwise it arrives, and is marked late.')}
      <p class="actions">
        <button class="main" @click=${save}>Save the date</button>
        <button @click=${turn}>${game.isOpen ? 'Close it now' : 'Open it again'}</button>
      </p>
      ${renderReport(this.editor.reports, 'due')}`;
  }

  #type(typed: Typed): void {
    unsaved.set(this.editor, { ...this.#typed, ...typed });
    this.requestUpdate();
  }

  #assign(changes: Partial<Assignment>): Promise<void> {
    return this.feed.change('PATCH', '', changes);
  }

  #attempt(place: string, work: () => Promise<string>): Promise<void> {
    return this.editor.reports.attempt(place, 'Saving…', async () => ({ news: [await work()] }));
  }
}

customElements.define('builder-assignment', AssignmentPanel);
