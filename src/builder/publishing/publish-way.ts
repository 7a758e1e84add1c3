// Publishing, as one of the ways to share.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { newId } from '../../player/game.js';
import type { Listing } from '../../publishing/protocol.js';
import type { Editor } from '../editor.js';
import { fileNameFor } from '../output/page.js';
import { qrPicture } from '../output/qr.js';
import { frameOf } from '../output/snippet.js';
import { addressOf } from '../route.js';
import { codeBox } from '../ui/code-box.js';
import { renderReport } from '../ui/drop-zone.js';
import { renderLocalDoubt, renderQr } from '../ui/qr-code.js';
import { counted, timeOf } from '../words.js';
import { renderAccount, renderSignIn } from './key-form.js';
import { publisher, type Standing } from './publisher.js';
import '../campaign/settings.js';

const PLACE = 'publish';

const LABELS: Record<Standing, string> = {
  unpublished: 'Publish',
  current: 'Published',
  changed: 'Publish the changes',
  overtaken: 'Publish mine in its place',
};

function leadFor(standing: Standing, listing?: Listing): TemplateResult {
  if (!listing)
    return html`<p>
      You get a short link with its pictures and sounds, which stays the same when you mend a card. Results arrive by
      themselves. This uploads the game to this server, and anyone with the link can play it.
    </p>`;
  if (standing === 'current') return html`<p>The link has this game as you see it here.</p>`;
  return html`<p class="doubt">
    ${standing === 'changed' ? 'The link does not have your latest changes yet.' : `The link has another version of this game, published from elsewhere on ${timeOf(listing.changedAt)}.`}
    ${listing.results ? html`It is the link to “<bdi>${listing.title}</bdi>”, which has ${counted(listing.results, 'result')}. For other homework, publish this as a new game.` : nothing}
  </p>`;
}

function renderActions(editor: Editor, standing: Standing, listing?: Listing): TemplateResult {
  const { reports } = editor;
  const isBusy = Boolean(reports.at(PLACE).busy);
  const publish = (): unknown =>
    reports.attempt(PLACE, 'Publishing…', async () =>
      (await publisher.publish(editor))
        ? { news: ['It is published.'] }
        : { problems: ['It is not published: this game has just been changed from elsewhere.'] },
    );
  const publishAnew = (): unknown => {
    editor.change({ id: newId() });
    return publish();
  };
  const takePublished = (): unknown =>
    reports.attempt(PLACE, 'Fetching it…', async () => {
      const [game, fetched] = await publisher.download(listing as Listing);
      editor.change(game);
      publisher.noteSame(editor.key, fetched);
      return { news: ['You have the published version now. Undo brings yours back.'] };
    });
  const isStale = standing !== 'current' && !isBusy && reports.at(PLACE).news;
  return html`<div class="actions">
      <button class="main" aria-disabled=${isBusy || standing === 'current'} @click=${publish}>
        ${LABELS[standing]}
      </button>
      ${listing && standing !== 'current' ? html`<button aria-disabled=${isBusy} @click=${publishAnew}>Publish as a new game</button>` : nothing}
      ${standing === 'overtaken' ? html`<button aria-disabled=${isBusy} @click=${takePublished}>Take the published version</button>` : nothing}
    </div>
    ${isStale ? nothing : renderReport(reports, PLACE)}`;
}

function renderLink(editor: Editor, { id, url, isOpen }: Listing): TemplateResult {
  const { key, game } = editor;
  return html`<div class="with-qr published">
      <div>
        ${codeBox('short link', url, 'whole')}
        <p class="links">
          <a href=${url} target="_blank">Open the short link</a>
          <a href=${addressOf({ key, step: 'results' })}
            >${game.handIn ? 'Results, class list and due date' : 'Visits, winners and scores'}</a
          >
        </p>
        ${isOpen ? nothing : html`<p class="doubt">The game is closed. You can open it again under Results.</p>`}
        ${game.handIn ? nothing : html`<p><small>Nobody hands in: “Let pupils hand in” is off, under Game.</small></p>`}
        ${renderLocalDoubt(url)}
      </div>
      ${guard([url, game.title], () => renderQr(qrPicture(url), fileNameFor(game, '.png'), 'short link'))}
    </div>
    ${keyed(id, html`<builder-campaign-settings .editor=${editor} .gameId=${id}></builder-campaign-settings>`)}
    <details>
      <summary>Put the published game in a web page</summary>
      <p>In WordPress, paste the short link on a line of its own. Elsewhere, paste this where your page takes HTML.</p>
      ${codeBox('short iframe', frameOf(game, url))}
    </details>`;
}

/** A game that has to be mended first still shows its link. */
export function renderPublishing(editor: Editor, canPublish: boolean): unknown {
  const [listing, standing] = [publisher.listingOf(editor.game), publisher.standingOf(editor)];
  if (!publisher.isOffered || (!canPublish && !listing)) return nothing;
  const signedIn = (): TemplateResult =>
    html`${canPublish ? renderActions(editor, standing, listing) : nothing} ${listing && renderLink(editor, listing)}
    ${renderAccount()}`;
  return html`<section class="way publishing">
    <h3>Publish</h3>
    ${leadFor(standing, listing)} ${publisher.account ? signedIn() : renderSignIn(editor.reports)}
  </section>`;
}

/** For the other steps, where an author may think that a mended word is out already. */
export function renderUnpublished(editor: Editor): unknown {
  if (!['changed', 'overtaken'].includes(publisher.standingOf(editor))) return nothing;
  return html`<p class="doubt unpublished">
    The link does not have this version yet. <a href=${addressOf({ key: editor.key, step: 'share' })}>Publish it</a>
  </p>`;
}
