// One author on the owner's page: her key, her games and their room.
import { html, nothing, type TemplateResult } from 'lit';
import { codeBox } from '../builder/ui/code-box.js';
import { counted, sizeOf, timeOf } from '../builder/words.js';
import { sum } from '../internal/values.js';
import { PROFILES } from '../player/kinds.js';
import { OWNER, type AuthorListing, type Listing } from '../publishing/protocol.js';

export interface Actions {
  /** Asks `question` first, if there is one. */
  change(author: AuthorListing, method: string, path: string, question?: string): void;
}

export function roomOf(games: readonly Listing[]): string {
  return sizeOf(sum(games.map(({ bytes, resultBytes }) => bytes + resultBytes)));
}

function renderGame(game: Listing, author: AuthorListing, { change }: Actions): TemplateResult {
  const { id, url, title, tag, results, isOpen, changedAt } = game;
  const facts = [
    PROFILES[tag].name,
    roomOf([game]),
    counted(results, 'result'),
    !isOpen && 'closed',
    timeOf(changedAt),
  ];
  const question = `Delete “${title}”, with ${counted(results, 'result')}? This cannot be undone.`;
  return html`<li>
    <span
      ><a dir="auto" href=${url} target="_blank">${title}</a><small>${facts.filter(Boolean).join(' · ')}</small></span
    >
    <button
      class="danger"
      aria-label="Delete ${title}"
      @click=${() => change(author, 'DELETE', `/games/${id}`, question)}
    >
      Delete
    </button>
  </li>`;
}

function renderKeyButtons(author: AuthorListing, { change }: Actions): TemplateResult {
  const { id, name, hasKey, games } = author;
  const path = `/authors/${id}`;
  const renew = (): void =>
    change(
      author,
      'POST',
      `${path}/key`,
      hasKey ? `Give ${name} a new key? The present one stops working.` : undefined,
    );
  const revoke = (): void =>
    change(author, 'DELETE', `${path}/key`, `Revoke the key of ${name}? The games stay playable.`);
  return html`<span class="actions">
    <button aria-label="New key for ${name}" @click=${renew}>New key</button>
    ${hasKey ? html`<button class="danger" aria-label="Revoke the key of ${name}" @click=${revoke}>Revoke</button>` : nothing}
    ${hasKey || games.length ? nothing : html`<button class="danger" aria-label="Remove ${name}" @click=${() => change(author, 'DELETE', path)}>Remove</button>`}
  </span>`;
}

/** `keyLink` is that of a key which has just been made. */
export function renderAuthor(
  author: AuthorListing,
  keyLink: string | undefined,
  actions: Actions,
  report: unknown,
): TemplateResult {
  const { id, name, hasKey, games } = author;
  const facts = [counted(games.length, 'game'), games.length > 0 && roomOf(games), !hasKey && 'key revoked'];
  return html`<section class="way" aria-label=${name}>
    <div class="turnout">
      <div>
        <h3 dir="auto">${name}</h3>
        <small>${facts.filter(Boolean).join(' · ')}</small>
      </div>
      ${id === OWNER ? nothing : renderKeyButtons(author, actions)}
    </div>
    ${report}
    ${
      keyLink &&
      html`<div class="new-key">
        <p role="status">
          Send this link to <bdi>${name}</bdi> alone. It opens the builder with the key, and is shown only now.
        </p>
        ${codeBox('key’s link', keyLink, 'whole')}
      </div>`
    }
    ${
      games.length
        ? html`<ul class="lines" aria-label="Games of ${name}">
            ${games.map((game) => renderGame(game, author, actions))}
          </ul>`
        : nothing
    }
  </section>`;
}
