import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../../publishing/protocol.js';
import type { Reports } from '../reports.js';
import { renderReport } from '../ui/drop-zone.js';
import { counted } from '../words.js';
import { publisher } from './publisher.js';
import type { ResultsFeed } from './results-feed.js';

const PLACE = 'deleting';

export function renderDeleting(feed: ResultsFeed, reports: Reports, { id, title, results }: Listing): TemplateResult {
  const ifSure = (what: string, work: () => Promise<void>) => (): unknown =>
    confirm(`Delete ${what}? This cannot be undone.`) &&
    reports.attempt(PLACE, 'Deleting…', () => work().then(() => undefined));
  const clear = ifSure(counted(results, 'result'), () => feed.change('DELETE', '/results'));
  const remove = ifSure(
    `“${title}” from the server, with ${results ? `${counted(results, 'result')} and ` : ''}all its names, scores and winners`,
    async () => {
      await publisher.ask('DELETE', feed.path);
      publisher.noteListing(id);
    },
  );
  return html`<details class="deleting">
    <summary>Delete</summary>
    <p>Your own copy stays in My games. Once the published game is deleted, its link stops working.</p>
    <p class="actions">
      ${results ? html`<button class="danger" @click=${clear}>Delete the results</button>` : nothing}
      <button class="danger" @click=${remove}>Delete the published game</button>
    </p>
    ${renderReport(reports, PLACE)}
  </details>`;
}
