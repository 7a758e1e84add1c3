// Pupils' marks as tables: on the page, and in a CSV file.
import { html, nothing, type TemplateResult } from 'lit';
import { PROFILES } from '../../player/kinds.js';
import { isSelfMarked } from '../../player/rules.js';
import { renderTableHead } from '../ui/table-head.js';
import { counted, minutesOf } from '../words.js';
import { mostMissed, mostTyped, type Group, type Misser, type Pupil, type Tally } from './pupils.js';

const MOST_MISSED_SHOWN = 15;
const MOST_TYPED_SHOWN = 6;

function secondsOf({ durationMs }: Pupil): number {
  return Math.floor(durationMs / 1000);
}

function csvRow(pupil: Pupil): unknown[] {
  const { name, grade = 'Finished', score, missed = [], remark, tries, tag } = pupil;
  const cards = missed.map(({ card }) => card).join(' | ');
  const typed = missed.flatMap((miss) => miss.typed.map((text) => `${miss.card}: ${text}`)).join(' | ');
  return [name, grade, secondsOf(pupil), score, cards, remark, tries, PROFILES[tag].name, typed];
}

export function csvRows(groups: readonly Group[]): unknown[][] {
  return [
    ['Name', 'Grade', 'Seconds', 'Score', 'Missed cards', 'Remark', 'Tries', 'Activity', 'Typed'],
    ...groups.flatMap(({ pupils }) => pupils.map(csvRow)),
  ];
}

function renderPupil(pupil: Pupil): TemplateResult {
  const { name, remark, grade, score, tries } = pupil;
  const isGraded = grade !== undefined;
  return html`<tr>
    <th scope="row">
      <bdi>${name}</bdi
      >${isGraded && tries > 1 ? html`<small>Best of ${tries} tries</small>` : nothing}${remark ? html`<small>${remark}</small>` : nothing}
    </th>
    <td>${isGraded ? `${grade}%` : counted(tries, 'time')}</td>
    <td>${minutesOf(secondsOf(pupil))}</td>
    <td>${score}</td>
  </tr>`;
}

export function renderPupils(group: Group, label: string): TemplateResult {
  const { pupils } = group;
  const isGraded = !isSelfMarked(group);
  const columns = isGraded ? ['Name', 'Grade', 'Time', 'Score'] : ['Name', 'Finished', 'Time', 'Cards'];
  const note = isGraded
    ? pupils.some(({ tries }) => tries > 1) && 'Only each pupil’s best try counts, in the average and in Most missed.'
    : 'Pupils rate themselves, so there is no grade. This adds up each time that they finished the day’s cards.';
  return html`${note ? html`<p>${note}</p>` : nothing}
    <table class="marks" aria-label=${label}>
      ${renderTableHead(columns)}
      <tbody>
        ${pupils.map(renderPupil)}
      </tbody>
    </table>`;
}

function renderTyped(typed: Tally): unknown {
  const more = typed.length - MOST_TYPED_SHOWN;
  if (!typed.length) return nothing;
  return html`<ul class="typed" aria-label="What was typed">
    ${typed.slice(0, MOST_TYPED_SHOWN).map(([text, count]) => html`<li><bdi>${text}</bdi>, ${counted(count, 'pupil')}</li>`)}
    ${more > 0 ? html`<li>${more} more in the CSV</li>` : nothing}
  </ul>`;
}

/** A pupil whose cards are not known is left out, and not taken to have missed nothing. */
export function renderMissed({ pupils }: { pupils: readonly Misser[] }, label: string): unknown {
  const missed = mostMissed(pupils).slice(0, MOST_MISSED_SHOWN);
  const known = pupils.filter((pupil) => pupil.missed).length;
  if (!missed.length) return nothing;
  return html`<h4>Most missed</h4>
    <ol class="missed" aria-label=${label}>
      ${missed.map(
        ([card, count]) =>
          html`<li .style=${`--share: ${(100 * count) / known}%`}>
            <bdi>${card}</bdi>
            <span>${count} of ${counted(known, 'pupil')}</span>${renderTyped(mostTyped(pupils, card))}
          </li>`,
      )}
    </ol>`;
}
