// In My games: all that the author's key has published, from any computer.
import { html, nothing, type TemplateResult } from 'lit';
import { PROFILES } from '../../player/kinds.js';
import type { Account, Listing } from '../../publishing/protocol.js';
import { sum } from '../../internal/values.js';
import { draftOf } from '../draft.js';
import type { Reports } from '../reports.js';
import { addressOf, type StepName } from '../route.js';
import type { Library } from '../store/library.js';
import { renderReport } from '../ui/drop-zone.js';
import { counted, sizeOf } from '../words.js';
import { renderAccount, renderSignIn } from './key-form.js';
import { publisher } from './publisher.js';

const PLACE = 'published';

/** A game that this browser does not have is fetched, and becomes one of My games. */
async function draftFor(library: Library, listing: Listing): Promise<string> {
  const keys = publisher.draftsOf(listing);
  const saved = library.games.find(({ key, deletedAt }) => keys.includes(key) && !deletedAt);
  if (saved) return saved.key;
  const [game, fetched] = await publisher.download(listing);
  const { key } = library.add(draftOf(game));
  publisher.noteSame(key, fetched);
  return key;
}

function renderList(library: Library, reports: Reports, { games, limits }: Account): TemplateResult {
  const open = (listing: Listing, step: StepName) => (): unknown =>
    reports.attempt(PLACE, 'Fetching it…', async () => {
      location.hash = addressOf({ key: await draftFor(library, listing), step });
      return undefined;
    });
  const isBusy = Boolean(reports.at(PLACE).busy);
  const renderGame = (listing: Listing): TemplateResult => {
    const { title, tag, results, isOpen } = listing;
    const facts = [PROFILES[tag].name, counted(results, 'result'), !isOpen && 'closed'].filter(Boolean);
    return html`<li>
      <span><b dir="auto">${title}</b><small>${facts.join(' · ')}</small></span>
      <span class="actions">
        <button aria-label="Results of ${title}" aria-disabled=${isBusy} @click=${open(listing, 'results')}>
          Results
        </button>
        <button aria-label="Link to ${title}" aria-disabled=${isBusy} @click=${open(listing, 'share')}>Link</button>
      </span>
    </li>`;
  };
  if (!games.length) return html`<p>Nothing yet. Make a game, and press Publish under Share.</p>`;
  return html`<ul class="lines" aria-label="Published games">
      ${games.map(renderGame)}
    </ul>
    ${renderReport(reports, PLACE)}
    <small>They take ${sizeOf(sum(games.map(({ bytes }) => bytes)))} of your ${sizeOf(limits.author)}.</small>`;
}

export function renderPublishedGames(library: Library, reports: Reports): unknown {
  const { isOffered, account } = publisher;
  if (!isOffered) return nothing;
  return html`<section class="way publishing">
    <h2>Published</h2>
    ${account ? [renderList(library, reports, account), renderAccount()] : [html`<p>Your key brings back the games that you have published.</p>`, renderSignIn(reports)]}
  </section>`;
}
