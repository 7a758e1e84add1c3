import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Editor } from '../editor.js';
import { renderSignIn } from '../publishing/key-form.js';
import { publisher } from '../publishing/publisher.js';
import { addressOf } from '../route.js';
import '../campaign/results.js';
import '../publishing/live-results.js';
import '../results/pasted-results.js';

/** Says why there are no live results, where there could be. */
function renderOffer({ key, reports }: Editor): unknown {
  if (!publisher.isOffered) return nothing;
  if (!publisher.account && (publisher.key || publisher.fault))
    return html`<div class="way publishing">${renderSignIn(reports)}</div>
      <h3>If the game is not published</h3>`;
  return html`<p class="way publishing">
    <a href=${addressOf({ key, step: 'share' })}>Publish the game</a>, and results arrive here by themselves. With any
    other way of sharing, pupils send you a code.
  </p>`;
}

export function resultsStep(editor: Editor): TemplateResult {
  const listing = publisher.listingOf(editor.game);
  const pasted = html`<builder-results .editor=${editor}></builder-results>`;
  const live = (gameId: string): TemplateResult =>
    html`<builder-campaign-results .editor=${editor} .gameId=${gameId}></builder-campaign-results>
      <builder-live-results .editor=${editor} .gameId=${gameId}></builder-live-results>
      <details
        class="codes"
        ?hidden=${!editor.game.handIn && !editor.game.handedIn}
        ?open=${Boolean(editor.game.handedIn.trim())}
      >
        <summary>Codes from the long link or a file</summary>
        ${pasted}
      </details>`;
  return html`<h2 tabindex="-1">See the results</h2>
    ${listing ? keyed(listing.id, live(listing.id)) : [renderOffer(editor), pasted]}`;
}
