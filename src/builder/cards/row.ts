// One card in the list.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SIDES, type Row } from '../../player/rows.js';
import { rowFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { renderReport } from '../ui/drop-zone.js';
import { valueOf } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { renderSide, reportPlace } from './side.js';

/** What only the list can do for a row. */
export interface RowList {
  editor: Editor;
  /** The key of the row whose tools are open. */
  opened?: number;
  toggleTools(row: Row): void;
  moveRow(row: Row, place: number): void;
  removeRow(row: Row): void;
}

export function swapped({ front, back }: Row): Pick<Row, 'front' | 'back'> {
  return { front: back, back: front };
}

function renderTools(list: RowList, row: Row, place: number): TemplateResult {
  const { editor } = list;
  const count = editor.game.rows.length;
  const note = (typed: string): void => editor.changeRow(row.key, () => ({ note: typed }), `${row.key} note`);
  return html`<div class="tools">
    <label class="note"
      >Note, shown when it is matched<input dir="auto" .value=${live(row.note)} @input=${valueOf(note)}
    /></label>
    <label>
      Place
      <input
        type="number"
        data-tool="place"
        min="1"
        max=${count}
        .value=${live(String(place + 1))}
        @change=${valueOf((typed) => list.moveRow(row, Number(typed || place + 1) - 1))}
      />
    </label>
    <button class="repeats" data-tool="up" aria-disabled=${place === 0} @click=${() => list.moveRow(row, place - 1)}>
      ${icon('up')}Up
    </button>
    <button
      class="repeats"
      data-tool="down"
      aria-disabled=${place === count - 1}
      @click=${() => list.moveRow(row, place + 1)}
    >
      ${icon('down')}Down
    </button>
    <button @click=${() => editor.changeRow(row.key, swapped)}>${icon('swap')}Swap sides</button>
  </div>`;
}

export function renderRow(list: RowList, row: Row, place: number): TemplateResult {
  const { editor } = list;
  const [number, isOpen, fault] = [place + 1, list.opened === row.key, rowFault(row)];
  return html`<li data-key=${row.key} class=${fault ? 'faulty' : ''}>
    <span class="number" aria-hidden="true">${number}</span>
    ${SIDES.map((name) => renderSide({ editor, row, name, number }))}
    <span class="buttons">
      <button
        class="plain"
        aria-label="Move, swap or add a note to card ${number}"
        aria-expanded=${isOpen}
        @click=${() => list.toggleTools(row)}
      >
        ${icon('more')}
      </button>
      <button class="plain" data-tool="remove" aria-label="Remove card ${number}" @click=${() => list.removeRow(row)}>
        ${icon('bin')}
      </button>
    </span>
    ${isOpen ? renderTools(list, row, place) : row.note ? html`<small dir="auto">${row.note}</small>` : nothing}
    ${fault ? html`<p class="problem">${fault}</p>` : nothing} ${renderReport(editor.reports, reportPlace(row))}
  </li>`;
}
