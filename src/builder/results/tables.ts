// Marks as tables: on the page, and in a CSV file.
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../words.js';
import { mostMissed, type Mark } from './marking.js';

const MOST_MISSED_SHOWN = 15;

function secondsOf({ durationMs }: Mark): number {
  return Math.round(durationMs / 1000);
}

function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function csvRows(marks: readonly Mark[]): unknown[][] {
  return [
    ['Name', 'Grade', 'Seconds', 'Score', 'Missed cards', 'Remark'],
    ...marks.map((mark) => [mark.name, mark.grade, secondsOf(mark), mark.score, mark.missed.join(' | '), mark.remark]),
  ];
}

export function renderMarks(marks: readonly Mark[]): TemplateResult {
  return html`<table class="marks" aria-label="Results">
    <thead>
      <tr>
        <th scope="col">Name</th>
        <th scope="col">Grade</th>
        <th scope="col">Time</th>
        <th scope="col">Score</th>
      </tr>
    </thead>
    <tbody>
      ${marks.map(
        (mark) =>
          html`<tr>
            <th scope="row"><bdi>${mark.name}</bdi>${mark.remark ? html`<small>${mark.remark}</small>` : nothing}</th>
            <td>${mark.grade}%</td>
            <td>${minutes(secondsOf(mark))}</td>
            <td>${mark.score}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function renderMissed(marks: readonly Mark[]): unknown {
  const missed = mostMissed(marks).slice(0, MOST_MISSED_SHOWN);
  if (!missed.length) return nothing;
  return html`<h3>Most missed</h3>
    <ol class="missed" aria-label="Most missed">
      ${missed.map(
        ([card, games]) =>
          html`<li .style=${`--share: ${(100 * games) / marks.length}%`}>
            <bdi>${card}</bdi> <span>${games} of ${counted(marks.length, 'game')}</span>
          </li>`,
      )}
    </ol>`;
}
