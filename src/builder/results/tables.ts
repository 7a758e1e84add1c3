// Pupils' marks as tables: on the page, and in a CSV file.
import { html, nothing, type TemplateResult } from 'lit';
import { counted, minutesOf } from '../words.js';
import { mostMissed, type Pupil } from './pupils.js';

const MOST_MISSED_SHOWN = 15;

function secondsOf({ durationMs }: Pupil): number {
  return Math.floor(durationMs / 1000);
}

export function csvRows(pupils: readonly Pupil[]): unknown[][] {
  return [
    ['Name', 'Grade', 'Seconds', 'Score', 'Missed cards', 'Remark', 'Tries'],
    ...pupils.map((pupil) => {
      const { name, grade, score, missed = [], remark, tries } = pupil;
      return [name, grade, secondsOf(pupil), score, missed.join(' | '), remark, tries];
    }),
  ];
}

function renderPupil(pupil: Pupil): TemplateResult {
  const { name, remark, grade, score, tries } = pupil;
  return html`<tr>
    <th scope="row">
      <bdi>${name}</bdi
      >${tries > 1 ? html`<small>Best of ${tries} tries</small>` : nothing}${remark ? html`<small>${remark}</small>` : nothing}
    </th>
    <td>${grade}%</td>
    <td>${minutesOf(secondsOf(pupil))}</td>
    <td>${score}</td>
  </tr>`;
}

export function renderPupils(pupils: readonly Pupil[]): TemplateResult {
  const hasRepeats = pupils.some(({ tries }) => tries > 1);
  return html`${hasRepeats ? html`<p>Only each pupil’s best try counts, in the average and in Most missed.</p>` : nothing}
    <table class="marks" aria-label="Results">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Grade</th>
          <th scope="col">Time</th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        ${pupils.map(renderPupil)}
      </tbody>
    </table>`;
}

/** A pupil whose cards are not known is left out, and not taken to have missed nothing. */
export function renderMissed(pupils: readonly Pupil[]): unknown {
  const missed = mostMissed(pupils).slice(0, MOST_MISSED_SHOWN);
  const known = pupils.filter((pupil) => pupil.missed).length;
  if (!missed.length) return nothing;
  return html`<h3>Most missed</h3>
    <ol class="missed" aria-label="Most missed">
      ${missed.map(
        ([card, count]) =>
          html`<li .style=${`--share: ${(100 * count) / known}%`}>
            <bdi>${card}</bdi> <span>${count} of ${counted(known, 'pupil')}</span>
          </li>`,
      )}
    </ol>`;
}
