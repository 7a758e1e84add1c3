import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { addOtherGames, OTHER_GAMES } from '../intake/other-games.js';
import type { Library } from '../store/library.js';
import type { Summary } from '../store/saved-games.js';
import { GameSearch, type Hit } from '../store/search.js';
import { renderReport } from '../ui/drop-zone.js';
import { toggle } from '../ui/fields.js';
import { searchField } from '../ui/game-search.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';

const FEWEST_SEARCHED = 6;

/** The author's other games, to take cards from. */
class OtherGames extends Panel {
  declare library: Library;
  #search?: GameSearch;
  /** By key, in the order that they were ticked, which is the order that their cards come in. */
  readonly #ticked = new Set<string>();

  protected override render(): unknown {
    const { editor, library } = this;
    const games = library.games.filter(({ key, cards, deletedAt }) => key !== editor.key && cards && !deletedAt);
    if (!games.length) return nothing;
    const redraw = (): void => this.requestUpdate();
    const search = (this.#search ??= new GameSearch(library, redraw));
    const hits = search.among(games);
    const chosen = [...this.#ticked].flatMap((key) => games.find((game) => game.key === key) ?? []);
    return html`<details>
      <summary>Take cards from my other games</summary>
      ${games.length >= FEWEST_SEARCHED || search.text ? searchField(search, hits.length, redraw) : nothing}
      <ul class="other-games" aria-label="My other games">
        ${repeat(
          hits,
          ({ game }) => game.key,
          (hit) => this.#renderGame(hit),
        )}
      </ul>
      <button class="main" aria-disabled=${!chosen.length} @click=${() => this.#add(chosen)}>
        ${chosen.length ? `Add the cards of ${counted(chosen.length, 'game')}` : 'Add their cards'}
      </button>
      ${renderReport(editor.reports, OTHER_GAMES)}
    </details>`;
  }

  #renderGame({ game: { key, title, cards }, card }: Hit): TemplateResult {
    const tick = (on: boolean): void => {
      this.#ticked[on ? 'add' : 'delete'](key);
      this.requestUpdate();
    };
    const facts = [counted(cards, 'card'), card].filter(Boolean).join(' · ');
    return html`<li>${toggle(title, this.#ticked.has(key), tick, facts)}</li>`;
  }

  async #add(chosen: Summary[]): Promise<void> {
    const { editor, library } = this;
    if (!chosen.length) return editor.reports.tell(OTHER_GAMES, { news: ['Tick a game first.'] });
    await addOtherGames(editor, library, chosen);
    if (!editor.reports.at(OTHER_GAMES).problems) this.#ticked.clear();
    this.requestUpdate();
  }
}

customElements.define('builder-other-games', OtherGames);
