// A published game's grades, activity by activity.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { sum } from '../../internal/values.js';
import { PROFILES, TAGS, type Tag } from '../../player/kinds.js';
import { isSelfMarked } from '../../player/rules.js';
import { remarksOn, type Standing } from '../../publishing/gradebook.js';
import { distinctNames, pupilKey } from '../../publishing/names.js';
import { renderMissed } from '../results/tables.js';
import { renderTableHead } from '../ui/table-head.js';

type Open = (name: string) => void;

function renderRow(standing: Standing, open: Open): TemplateResult {
  const { name, tries, best } = standing;
  const grades = best.grade === undefined ? [] : [tries[0], best, tries[tries.length - 1]];
  return html`<tr>
    <th scope="row">
      <button class="name" aria-haspopup="dialog" @click=${() => open(name)}><bdi>${name}</bdi></button>
      ${remarksOn(standing).map((remark) => html`<small>${remark}</small>`)}
    </th>
    ${grades.map(({ grade }) => html`<td>${grade}%</td>`)}
    <td>${tries.length}</td>
  </tr>`;
}

/** `yetToDo` are those who have finished only other activities. */
function renderActivity(tag: Tag, pupils: Standing[], yetToDo: string[], open: Open): TemplateResult {
  const { name } = PROFILES[tag];
  const notYet = yetToDo.length
    ? html`<p class="not-yet">
        Not yet: ${yetToDo.map((pupil, place) => html`${place ? ', ' : ''}<bdi>${pupil}</bdi>`)}.
      </p>`
    : nothing;
  if (!pupils.length)
    return html`<section class="activity-results">
      <h3>${name}</h3>
      ${notYet}
    </section>`;
  const isGraded = !isSelfMarked({ tag });
  const average = Math.round(sum(pupils.map(({ best }) => best.grade ?? 0)) / pupils.length);
  const columns = isGraded ? ['Name', 'First', 'Best', 'Latest', 'Tries'] : ['Name', 'Times finished'];
  return html`<section class="activity-results">
    <h3>${name}${isGraded ? html`<small>Best grades average ${average}%</small>` : nothing}</h3>
    <table class="marks standings" aria-label="Results of ${name}">
      ${renderTableHead(columns)}
      <tbody>
        ${repeat(
          pupils,
          (pupil) => pupil.name,
          (pupil) => renderRow(pupil, open),
        )}
      </tbody>
    </table>
    ${notYet} ${renderMissed({ pupils }, `Most missed in ${name}`)}
  </section>`;
}

export function renderStandings(standings: readonly Standing[], offered: readonly Tag[], open: Open): unknown[] {
  const everyone = distinctNames(standings.map(({ name }) => name));
  return TAGS.map((tag) => {
    const pupils = standings.filter((each) => each.tag === tag);
    const done = new Set(pupils.map(({ name }) => pupilKey(name)));
    const yetToDo = offered.includes(tag) ? everyone.filter((name) => !done.has(pupilKey(name))) : [];
    return pupils.length || yetToDo.length ? renderActivity(tag, pupils, yetToDo, open) : nothing;
  });
}
