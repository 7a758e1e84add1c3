// The list of names and scores.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { CROSS, icon } from '../shell/element/icons.js';
import { aimed, fieldOf, submits, type Scene } from './scene.js';
import { LONGEST_NAME, nameKey } from './scores/names.js';
import type { Row } from './scores/score-store.js';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';

/** A kiosk lets a player mend the name that was just typed, and no other. */
function canRename({ state, noRemove }: Scene, { name, score, friend, rename }: Row): boolean {
  const offer = state.offers.chosen;
  const isJustSaved = !friend && offer?.score === score && nameKey(offer.savedAs ?? '') === nameKey(name);
  return Boolean(rename) && (!noRemove || isJustSaved);
}

function renderEditor(scene: Scene, row: Row): TemplateResult {
  const { language } = scene;
  const { renamer } = scene.state;
  const onKey = (event: KeyboardEvent): void => {
    if (submits(event)) renamer.finish(row);
    if (event.key !== 'Escape' || event.isComposing) return;
    // It would close a dialog that the board is in, too.
    event.preventDefault();
    renamer.cancel(row);
  };
  return html`<input
      class="text-field"
      part="new-name"
      required
      dir="auto"
      autocomplete="off"
      maxlength=${LONGEST_NAME}
      aria-label=${language.text('rename', { name: row.name })}
      .value=${live(renamer.name)}
      @input=${(event: Event) => (renamer.name = fieldOf(event).value)}
      @keydown=${onKey}
    />
    <button class="primary filled" part="save-name" @click=${aimed(scene, () => renamer.finish(row))}>
      ${language.text('save')}
    </button>`;
}

function renderCells(scene: Scene, row: Row, rows: Row[]): TemplateResult {
  const { state, language, noRemove } = scene;
  const { name, score, rank, friend, remove } = row;
  const hasNamesake = friend && rows.some((other) => !other.friend && nameKey(other.name) === nameKey(name));
  const mark = hasNamesake ? ` (${language.text('friend')})` : '';
  const label = html`<bdi>${name}</bdi>${mark && html`<small>${mark}</small>`}`;
  // prettier-ignore
  const who = canRename(scene, row)
    ? html`<button
        part="rename"
        data-name=${name}
        aria-label=${language.text('rename', { name: name + mark })}
        @click=${aimed(scene, () => state.renamer.begin(row))}
      ><span>${label}</span>${icon(PENCIL)}</button>`
    : label;
  const button =
    remove &&
    html`<button
      part="remove"
      aria-label=${language.text('remove', { name: name + mark })}
      @click=${aimed(scene, remove)}
    >
      ${icon(CROSS)}
    </button>`;
  return html`<span class="rank ${rank === 1 ? 'filled' : ''}">${rank ? language.number(rank) : '…'}</span>
    <span class="who">${who}</span>
    <b>${language.number(score)}</b>
    ${noRemove ? nothing : button}`;
}

export function renderRows(scene: Scene, rows: Row[]): TemplateResult {
  const renderRow = (row: Row, index: number): TemplateResult => {
    const { own, rank } = row;
    const classes = `${own ? 'own' : ''} ${rank === index + 1 ? '' : 'apart'}`;
    const isOpen = scene.state.renamer.isOpen(row) && canRename(scene, row);
    return html`<li class=${classes} part="entry${own ? ' own' : ''}" aria-current=${own ? 'true' : nothing}>
      ${isOpen ? renderEditor(scene, row) : renderCells(scene, row, rows)}
    </li>`;
  };
  return html`<ol class=${!scene.noRemove && rows.some(({ remove }) => remove) ? 'removable' : ''}>
    ${repeat(rows, ({ key }) => key, renderRow)}
  </ol>`;
}
