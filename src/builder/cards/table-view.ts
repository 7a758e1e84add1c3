// A few rows of a table, under a choice of what each column is for.
import { html, nothing, type TemplateResult } from 'lit';
import { usedPlaces, usedWidth, type Choice, type Column, type Columns, type Row } from '../../internal/decks.js';
import { cellLabel } from '../intake/packed.js';
import { options, valueOf, type Choices } from '../ui/fields.js';

const ROLES: Choices = [
  ['face', 'Front'],
  ['match', 'Back'],
  ['note', 'Note'],
  ['image', 'Front picture'],
  ['match-image', 'Back picture'],
  ['audio', 'Front sound'],
  ['match-audio', 'Back sound'],
  ['alt', 'Description'],
  ['', 'Leave out'],
];
const [FIRST_ROWS, ODD_ROWS, MOST_COLUMNS, LONGEST_CELL] = [4, 3, 200, 60];

/** Those that have more or fewer cells than most, which may have been split wrongly. */
export function oddRows({ body }: Choice): Row[] {
  const usual = body.map(usedWidth).sort((one, other) => one - other)[(body.length - 1) >> 1];
  return body.filter((row) => usedWidth(row) !== usual);
}

/** A role that another column has is exchanged with it. */
function withRole(columns: Columns, place: number, role: Column | undefined): Columns {
  const changed = Array.from(columns, (each) => (role && each === role ? columns[place] : each));
  changed[place] = role;
  return changed;
}

/** The cells of a package are markup, and none of its rows can have been split wrongly. */
export function renderTable(
  choice: Choice,
  name: string,
  choose: (columns: Columns) => void,
  isPackage = false,
): TemplateResult {
  const { header, body, columns } = choice;
  const places = usedPlaces(header ? [header, ...body] : body).slice(0, MOST_COLUMNS);
  const odd = isPackage ? [] : oddRows(choice).slice(0, ODD_ROWS);
  const shown = [...new Set([...body.slice(0, FIRST_ROWS), ...odd])];
  const head = (place: number): TemplateResult =>
    html`<th scope="col">
      <select
        aria-label="Column ${place + 1}"
        @change=${valueOf((role) => choose(withRole(columns, place, (role || undefined) as Column | undefined)))}
      >
        ${options(ROLES, columns[place] === 'id' ? '' : (columns[place] ?? ''))}
      </select>
      ${header ? html`<span dir="auto">${header.cells[place]?.slice(0, LONGEST_CELL)}</span>` : nothing}
    </th>`;
  const cell = (text = '', place: number): TemplateResult =>
    html`<td dir="auto" class=${columns[place] ? '' : 'left-out'}>
      ${text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text}
    </td>`;
  return html`<div class="scroll" role="region" tabindex="0" aria-label="Columns of ${name}">
    <table>
      <thead>
        <tr>
          <th scope="col">Row</th>
          ${places.map(head)}
        </tr>
      </thead>
      <tbody>
        ${shown.map(
          (row) =>
            html`<tr class=${odd.includes(row) ? 'odd' : ''}>
              <th scope="row">${row.number}</th>
              ${places.map((place) => cell(isPackage ? cellLabel(row.cells[place] ?? '') : row.cells[place], place))}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
