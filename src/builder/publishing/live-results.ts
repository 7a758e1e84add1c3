import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { localCsvOf } from '../../internal/results.js';
import { saveFile } from '../../internal/values.js';
import { choiceOf } from '../../player/activities/offer.js';
import { gradebookRows, missingFrom, standingsOf } from '../../publishing/gradebook.js';
import { pupilKey } from '../../publishing/names.js';
import type { HandedIn, Results } from '../../publishing/protocol.js';
import { fileNameFor } from '../output/page.js';
import { projectorAddress } from '../route.js';
import { renderReport } from '../ui/drop-zone.js';
import { icon } from '../ui/icons.js';
import { Panel } from '../ui/panel.js';
import { localTimeOf } from '../words.js';
import { renderDeleting } from './deleting.js';
import { renderPupilDetails } from './pupil-dialog.js';
import { ResultsFeed } from './results-feed.js';
import { renderStandings } from './standings.js';
import { turnoutOf } from './turnout.js';
import './assignment.js';

const PLACE = 'pupil';

function renderMissing(all: Results): unknown {
  const missing = missingFrom(all);
  if (!missing.length) return nothing;
  return html`<h3>Missing</h3>
    <ul class="chips" aria-label="Missing">
      ${missing.map((name) => html`<li dir="auto">${name}</li>`)}
    </ul>`;
}

/** A published game's results, as they come. */
class LiveResults extends Panel {
  static override properties: PropertyDeclarations = { gameId: { attribute: false } };

  declare gameId: string;
  readonly #feed = new ResultsFeed(this, () => this.gameId);
  /** The pupil whose tries are open. */
  #opened?: string;
  #renamed?: { text: string; undo: () => unknown };

  protected override render(): TemplateResult {
    const { results, fault } = this.#feed;
    return html`<div role="alert">
        ${fault && html`<p class="trouble">${results ? 'These results may be out of date. ' : ''}${fault.message}</p>`}
      </div>
      ${results ? this.#renderResults(results) : fault ? nothing : html`<p>Asking the server…</p>`}`;
  }

  protected override updated(): void {
    const dialog = this.querySelector('dialog');
    const isWanted = this.#feed.results?.results.some(({ name }) => pupilKey(name) === pupilKey(this.#opened ?? ''));
    if (!isWanted) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
  }

  #renderResults(all: Results): TemplateResult {
    const { editor } = this;
    const download = (): void =>
      saveFile(localCsvOf(gradebookRows(all, localTimeOf)), fileNameFor(editor.game, ' results.csv'));
    const renamed = this.#renamed;
    const isHomework = editor.game.handIn || all.results.length > 0;
    return html`<div class="turnout" ?hidden=${!isHomework}>
        <p role="status">${turnoutOf(all)}</p>
        <span class="actions">
          <a class="button" href=${projectorAddress(this.gameId)} target="_blank">Projector view</a>
          ${all.results.length ? html`<button class="main" @click=${download}>Download as CSV</button>` : nothing}
        </span>
      </div>
      <builder-assignment .editor=${editor} .feed=${this.#feed}></builder-assignment>
      <p class="last renamed">
        <span role="status">${renamed?.text}</span
        >${renamed && html`<button @click=${renamed.undo}>${icon('undo')}Undo</button>`}
      </p>
      ${this.#opened ? nothing : renderReport(editor.reports, PLACE)}
      ${guard([all], () => [renderMissing(all), renderStandings(standingsOf(all), choiceOf(editor.game), (name) => this.#open(name))])}
      ${renderDeleting(this.#feed, editor.reports, all.game)}
      <dialog class="pupil" aria-labelledby="pupil-name" @close=${() => this.#open(undefined)}>
        <form method="dialog"><button class="plain" aria-label="Close">${icon('remove')}</button></form>
        ${this.#opened && keyed(this.#opened, this.#renderPupil(all, this.#opened))}
      </dialog>`;
  }

  #renderPupil(all: Results, name: string): TemplateResult {
    const rename = (tries: HandedIn[], to: string): void => {
      const ids = tries.map(({ id }) => id);
      const undo = (): unknown =>
        this.#attempt(async () => {
          await this.#feed.change('PATCH', '/results', { ids, name });
          this.#renamed = undefined;
        });
      this.#attempt(async () => {
        await this.#feed.change('PATCH', '/results', { ids, name: to });
        this.#renamed = { text: `${name} is now ${to}.`, undo };
        this.#open(undefined);
        this.focusOn('.renamed button');
      });
    };
    const remove = ({ id }: HandedIn): unknown =>
      confirm(`Remove this result of ${name}? This cannot be undone.`) &&
      this.#attempt(() => this.#feed.change('DELETE', `/results/${id}`));
    return html`${renderPupilDetails(all, name, { rename, remove })}${renderReport(this.editor.reports, PLACE)}`;
  }

  #open(name: string | undefined): void {
    this.#opened = name;
    this.requestUpdate();
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return this.editor.reports.attempt(PLACE, 'Saving…', () => work().then(() => undefined));
  }
}

customElements.define('builder-live-results', LiveResults);
