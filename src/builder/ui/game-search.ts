import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameSearch } from '../store/search.js';
import { counted } from '../words.js';
import { valueOf } from './fields.js';

/** The field, and how many games it has `found`. */
export function searchField(search: GameSearch, found: number, redraw: () => void): TemplateResult {
  const find = (text: string): void => {
    search.text = text;
    redraw();
  };
  const outcome = found ? `${counted(found, 'game')} found.` : 'No game has those words in its title or on its cards.';
  return html`<div class="game-search">
    <input
      type="search"
      dir="auto"
      aria-label="Search my games"
      placeholder="Search titles and cards"
      .value=${live(search.text)}
      @input=${valueOf(find)}
    />
    <small role="status">${search.text.trim() && !search.isReading ? outcome : ''}</small>
  </div>`;
}
