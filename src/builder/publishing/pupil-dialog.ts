// One pupil's tries, where a name is mended and a result removed.
import { html, nothing, type TemplateResult } from 'lit';
import { cleanName, LONGEST_NAME } from '../../internal/results.js';
import { PROFILES } from '../../player/kinds.js';
import { missingFrom } from '../../publishing/gradebook.js';
import { distinctNames, pupilKey } from '../../publishing/names.js';
import type { HandedIn, Results } from '../../publishing/protocol.js';
import { minutesOf, timeOf } from '../words.js';

export interface PupilActions {
  rename(tries: HandedIn[], name: string): void;
  remove(result: HandedIn): void;
}

function renderTry(result: HandedIn, { game }: Results, { remove }: PupilActions): TemplateResult {
  const { tag, grade, durationMs, arrivedAt, version, missed = [] } = result;
  const facts = [
    PROFILES[tag].name,
    minutesOf(Math.floor(durationMs / 1000)),
    timeOf(arrivedAt),
    arrivedAt > (game.dueAt ?? Infinity) && 'late',
    version !== game.version && 'before your last change',
  ];
  const misses = missed.map(
    ({ card, typed }) => html`<li><bdi>${card}</bdi>${typed.map((text) => html`, typed “<bdi>${text}</bdi>”`)}</li>`,
  );
  return html`<li>
    <div>
      <b>${grade === undefined ? 'Finished' : `${grade}%`}</b><small>${facts.filter(Boolean).join(' · ')}</small>
      ${
        misses.length
          ? html`<ul class="misses" aria-label="Missed">
              ${misses}
            </ul>`
          : nothing
      }
    </div>
    <button class="danger" aria-label="Remove the result of ${timeOf(arrivedAt)}" @click=${() => remove(result)}>
      Remove
    </button>
  </li>`;
}

export function renderPupilDetails(all: Results, name: string, actions: PupilActions): TemplateResult {
  const isOwn = (other: string): boolean => pupilKey(other) === pupilKey(name);
  const tries = all.results.filter((result) => isOwn(result.name));
  const others = distinctNames([
    ...missingFrom(all),
    ...all.game.classList,
    ...new Set(all.results.map((each) => each.name)),
  ]);
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = cleanName(((event.target as HTMLFormElement).elements[0] as HTMLInputElement).value);
    if (typed) actions.rename(tries, typed);
  };
  return html`<h3 id="pupil-name"><bdi>${name}</bdi></h3>
    <ol class="lines" aria-label="Tries">
      ${tries.map((result) => renderTry(result, all, actions))}
    </ol>
    <form class="field" @submit=${rename}>
      <label for="right-name">The right name</label>
      <div class="with-button">
        <input
          id="right-name"
          list="other-names"
          dir="auto"
          autocomplete="off"
          required
          maxlength=${LONGEST_NAME}
          aria-describedby="right-name-hint"
        />
        <button>Change or merge</button>
      </div>
      <small id="right-name-hint">If that name has results already, the two become one pupil.</small>
      <datalist id="other-names">
        ${others.filter((other) => !isOwn(other)).map((other) => html`<option value=${other}></option>`)}
      </datalist>
    </form>`;
}
