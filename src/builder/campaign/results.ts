import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { saveFile, sum } from '../../internal/values.js';
import type { Replay } from '../../publishing/boards.js';
import { COUNTED, type CampaignReport, type Claim, type Day } from '../../publishing/campaign.js';
import { renderReplay, type Watched } from '../boards/replay-dialog.js';
import { fileNameFor } from '../output/page.js';
import { Feed } from '../publishing/feed.js';
import { publisher } from '../publishing/publisher.js';
import { renderReport } from '../ui/drop-zone.js';
import { textField } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { renderTableHead } from '../ui/table-head.js';
import { counted, dayOf, timeOf } from '../words.js';
import '../boards/boards.js';

const PLACE = 'claims';
const EVERY_MS = 5000;
const FEWEST_TO_SEARCH = 10;

function renderDays(days: Day[]): unknown {
  if (!days.length) return nothing;
  const row = (name: string, some: Day[]): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${COUNTED.map((each) => html`<td>${sum(some.map((day) => day[each])).toLocaleString('en')}</td>`)}
    </tr>`;
  return html`<h3>Visits</h3>
    <div class="days" tabindex="0" role="group" aria-label="Visits by day">
      <table class="marks">
        ${renderTableHead(['Day', 'Views', 'Starts', 'Finishes', 'Claims'])}
        <tbody>
          ${days.length > 1 ? row('All', days) : nothing} ${days.map((each) => row(dayOf(each.day), [each]))}
        </tbody>
      </table>
    </div>
    <small>These count times, not people: there is no cookie, and no network address is stored.</small>`;
}

/** A published game's counts, winners and leaderboards. */
class CampaignResults extends Panel {
  static override properties: PropertyDeclarations = { gameId: { attribute: false } };

  declare gameId: string;
  readonly #feed = new Feed<CampaignReport>(this, EVERY_MS, () =>
    publisher.request('GET', `/games/${this.gameId}/campaign?${new URLSearchParams({ search: this.#search })}`, {}),
  );
  #search = '';
  #watched?: Watched;

  protected override render(): TemplateResult | undefined {
    const report = this.#feed.body;
    if (!report) return undefined;
    const { days, prize, claimCount, sharesBoard } = report;
    const boards = html`<h3>Leaderboard</h3>
      <playtag-boards .path=${`/games/${this.gameId}/boards`} .caller=${publisher}></playtag-boards>`;
    return html`${!days.length && !this.editor.game.handIn ? html`<p>Nobody has opened the link yet.</p>` : renderDays(days)}
    ${prize || claimCount ? this.#renderClaims(report) : nothing} ${sharesBoard ? boards : nothing}
    ${renderReplay(this.#watched, (watched) => this.#show(watched))}`;
  }

  #renderClaims({ prize, codesLeft, claimCount, claims }: CampaignReport): TemplateResult {
    const hasList = prize && !prize.sharedCode;
    const download = (): unknown =>
      this.#attempt(async () =>
        saveFile(
          await publisher.file(`/games/${this.gameId}/claims.csv`),
          fileNameFor(this.editor.game, ' winners.csv'),
        ),
      );
    const handle = (text: string): void => {
      this.#search = text;
      this.#feed.refresh();
    };
    const search = { id: 'find-winner', label: 'Find an address or a code', value: this.#search, handle };
    return html`<h3>Prize</h3>
      <div class="turnout">
        <p role="status">${counted(claimCount, 'winner')}${hasList ? `, ${counted(codesLeft, 'code')} left` : ''}</p>
        ${claimCount ? html`<button @click=${download}>Export the winners</button>` : nothing}
      </div>
      ${hasList && !codesLeft ? html`<p class="doubt">Players are told that no prizes are left. You can add codes under Share.</p>` : nothing}
      ${claimCount >= FEWEST_TO_SEARCH || this.#search ? textField(search, { type: 'search' }) : nothing}
      ${renderReport(this.editor.reports, PLACE)}
      <ul class="lines entries winners" aria-label="Winners">
        ${repeat(
          claims,
          ({ id }) => id,
          (claim) => this.#renderClaim(claim),
        )}
      </ul>
      ${claims.length < claimCount && !this.#search ? html`<small>These are the latest ${claims.length}.</small>` : nothing}`;
  }

  #renderClaim({ id, email, code, score, claimedAt }: Claim): TemplateResult {
    const path = `/games/${this.gameId}/claims/${id}`;
    const watch = (): unknown =>
      this.#attempt(async () =>
        this.#show({ ...(await publisher.ask<Replay>('GET', `${path}/replay`)), who: `${email}: ${score}` }),
      );
    const forget = (): unknown =>
      confirm(`Delete the address and games of ${email}, and their scores from those games? The code stays used.`) &&
      this.#attempt(() => publisher.ask('DELETE', path).then(() => this.#feed.refresh()));
    return html`<li>
      <span
        ><b><bdi>${email}</bdi></b
        ><small>${code} · score ${score.toLocaleString('en')} · ${timeOf(claimedAt)}</small></span
      >
      <span class="actions">
        <button aria-label="Watch: ${email}" @click=${watch}>Watch</button>
        <button class="danger" aria-label="Delete the data: ${email}" @click=${forget}>Delete the data</button>
      </span>
    </li>`;
  }

  #show(watched?: Watched): void {
    this.#watched = watched;
    this.requestUpdate();
  }

  #attempt(work: () => Promise<unknown>): Promise<void> {
    return this.editor.reports.attempt(PLACE, 'Asking the server…', () => work().then(() => undefined));
  }
}

customElements.define('builder-campaign-results', CampaignResults);
