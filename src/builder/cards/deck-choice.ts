import { html, nothing } from 'lit';
import { DECK_LEVEL, decksIn, type Packed } from '../intake/packed.js';
import { choiceField, type Field } from '../ui/fields.js';
import { counted } from '../words.js';

/** Which of an Anki package's decks to take. There is nothing to ask if its notes are all in one. */
export function renderDeckChoice(packed: Packed | undefined, field: Omit<Field, 'label'>): unknown {
  if (!packed || new Set(packed.decks).size < 2) return nothing;
  const all = packed.decks.length;
  const choices = decksIn(packed)
    .filter(([, rows]) => rows < all)
    .map(([deck, rows]) => [deck, `${deck.replaceAll(DECK_LEVEL, ' › ')} (${counted(rows, 'note')})`] as const);
  return html`<div class="fields">
    ${choiceField({ ...field, label: 'Deck' }, [['', `All decks (${counted(all, 'note')})`], ...choices])}
  </div>`;
}
