import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { choiceOf } from '../player/activities/offer.js';
import { newId, titleOf } from '../player/game.js';
import { PROFILES, usesCards } from '../player/kinds.js';
import { newDraft } from './draft.js';
import { GAME_FILES, openGameFiles } from './intake/reopen.js';
import { renderPublishedGames } from './publishing/published-games.js';
import { publisher } from './publishing/publisher.js';
import type { Reports } from './reports.js';
import { addressOf } from './route.js';
import { DAYS_KEPT, type Library } from './store/library.js';
import type { Summary } from './store/saved-games.js';
import { GameSearch, type Hit } from './store/search.js';
import { dropZone } from './ui/drop-zone.js';
import { searchField } from './ui/game-search.js';
import { icon } from './ui/icons.js';
import { Unshadowed } from './ui/panel.js';
import { gamePicture } from './ui/pictures.js';
import { counted, timeOf } from './words.js';

/** The saved games. */
class MyGames extends Unshadowed {
  static override properties: PropertyDeclarations = { library: { attribute: false, hasChanged: () => true } };

  declare library: Library;
  declare reports: Reports;
  #last?: { text: string; undo: () => void };
  #search?: GameSearch;

  protected override render(): TemplateResult {
    const { library, reports } = this;
    const { games } = library;
    const redraw = (): void => this.requestUpdate();
    const search = (this.#search ??= new GameSearch(library, redraw));
    const hits = search.among(games);
    const kept = hits.filter(({ game }) => !game.deletedAt);
    const deleted = hits.map(({ game }) => game).filter(({ deletedAt }) => deletedAt);
    const begin = (): string =>
      (location.hash = addressOf({ key: library.begin(newDraft(navigator.languages)).key, step: 'game' }));
    const undo = (): void => {
      this.#last?.undo();
      this.#did(undefined);
    };
    return html`<h1 tabindex="-1">My games</h1>
      <p class="lead">
        They are kept in this browser, and nothing is uploaded${publisher.isOffered ? ' until you publish' : ''}. To
        move one or keep it safe, download its backup under Share.
      </p>
      <div class="intake">
        <button class="main new" @click=${begin}>${icon('add')}New game</button>
        ${dropZone(reports, {
          place: GAME_FILES,
          label: 'Open a downloaded game',
          hint: 'Drop its backup, HTML file or SCORM package here.',
          accept: '.html,.htm,.zip',
          multiple: true,
          take: (files) => openGameFiles(library, reports, files),
        })}
      </div>
      ${games.length > 1 || search.text ? searchField(search, kept.length, redraw) : nothing}
      <p class="last">
        <span role="status">${this.#last?.text}</span
        >${this.#last && html`<button @click=${undo}>${icon('undo')}Undo</button>`}
      </p>
      <ul class="games ${search.text.trim() ? 'searched' : ''}">
        ${repeat(
          kept,
          ({ game }) => game.key,
          (hit) => this.#renderGame(hit),
        )}
      </ul>
      ${deleted.length ? this.#renderDeleted(deleted) : nothing} ${renderPublishedGames(library, reports)}`;
  }

  #renderGame({ game, card }: Hit): TemplateResult {
    const { key, title, tag, activities = [], cards, changedAt, fromFile } = game;
    const day = timeOf(changedAt);
    const facts = [
      [...new Set([tag, ...choiceOf({ tag, activities })])].map((each) => PROFILES[each].name).join(', '),
      usesCards(game) && cards > 0 && counted(cards, 'card'),
      fromFile ? `opened from a file ${day}` : day,
    ].filter(Boolean);
    return html`<li>
      <a href=${addressOf({ key, step: 'game' })}
        >${gamePicture(tag)}<b dir="auto">${title}</b
        ><small>${facts.join(' · ')}</small>${card ? html`<small class="found"><bdi>${card}</bdi></small>` : nothing}</a
      >
      <span class="actions">
        <button aria-label="Duplicate ${title}" @click=${() => this.#duplicate(game)}>Duplicate</button>
        <button aria-label="Delete ${title}" @click=${() => this.#delete(game)}>Delete</button>
      </span>
    </li>`;
  }

  #renderDeleted(games: Summary[]): TemplateResult {
    const restore =
      ({ key }: Summary) =>
      (): void => {
        this.library.setDeleted(key, false);
        this.#did(undefined);
      };
    const forget =
      ({ key, title }: Summary) =>
      (): void => {
        if (!confirm(`Delete “${title}” for good? This cannot be undone.`)) return;
        this.library.deleteForGood(key);
        this.#did(undefined);
      };
    return html`<details>
      <summary>Deleted in the last ${DAYS_KEPT} days</summary>
      ${games.map(
        (game) =>
          html`<p class="actions deleted">
            <b dir="auto">${game.title}</b>
            <button aria-label="Restore ${game.title}" @click=${restore(game)}>Restore</button>
            <button aria-label="Delete for good: ${game.title}" @click=${forget(game)}>Delete for good</button>
          </p>`,
      )}
    </details>`;
  }

  async #duplicate({ key, title }: Summary): Promise<void> {
    const { game } = (await this.library.open(key)) ?? {};
    if (!game)
      return this.reports.tell(GAME_FILES, { problems: [`${title} could not be read from this browser’s storage.`] });
    const copy = this.library.add({
      ...game,
      id: newId(),
      title: `${titleOf(game)} (copy)`,
      handedIn: '',
      sharedDecks: [],
    });
    this.#did({ text: `Made a copy of ${title}.`, undo: () => this.library.setDeleted(copy.key, true) });
  }

  #delete({ key, title }: Summary): void {
    this.library.setDeleted(key, true);
    this.#did({ text: `Deleted ${title}.`, undo: () => this.library.setDeleted(key, false) });
  }

  #did(last: { text: string; undo: () => void } | undefined): void {
    this.#last = last;
    this.requestUpdate();
    this.focusOn(last ? '.last button' : 'h1');
  }
}

customElements.define('builder-my-games', MyGames);
