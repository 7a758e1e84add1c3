// The other activities that a game's link and file offer, each with its own settings.
import { html, nothing, type TemplateResult } from 'lit';
import { choiceOf, playedAs } from '../../player/activities/offer.js';
import { resolvedSettings } from '../../player/as-set.js';
import { ACTIVITIES, isActivity, ownSettings, PROFILES, type Activity } from '../../player/kinds.js';
import { settingFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { listingOf } from '../kinds.js';
import { toggle } from '../ui/fields.js';
import { moreSettings } from '../wording.js';
import { setting } from './setting.js';

function renderSettings(editor: Editor, tag: Activity): TemplateResult {
  const game = playedAs(editor.game, tag);
  const usual = resolvedSettings(game);
  const names = [...listingOf(tag).main, ...moreSettings(tag).filter((name) => ownSettings(tag).includes(name))];
  const label = `Options for ${PROFILES[tag].name}`;
  const isFaulty = names.some((name) => settingFault(game, name));
  return html`<fieldset aria-label=${label}>
    <details>
      <summary>${label}${isFaulty ? html` <span class="problem">(one needs mending)</span>` : nothing}</summary>
      <div class="fields">${names.map((name) => setting(editor, name, usual[name], tag))}</div>
    </details>
  </fieldset>`;
}

function renderActivity(editor: Editor, tag: Activity): TemplateResult {
  const choice = choiceOf(editor.game);
  // The main game is stored with the others, so that it stays on offer when another becomes the main one.
  const turn = (on: boolean): void => {
    const activities = on ? [...choice, tag] : choice.filter((each) => each !== tag);
    editor.change({ activities: choiceOf({ tag: editor.game.tag, activities }) });
  };
  return html`${toggle(`Also as ${PROFILES[tag].name}`, choice.includes(tag), turn, listingOf(tag).pitch)}
  ${choice.includes(tag) ? renderSettings(editor, tag) : nothing}`;
}

export function activities(editor: Editor): unknown {
  const { tag } = editor.game;
  if (!isActivity(tag)) return nothing;
  return html`<fieldset class="activities">
    <legend>Let pupils choose an activity</legend>
    <small>
      One link or file offers your cards in each way. A SCORM package and a snippet hold only ${PROFILES[tag].name}.
    </small>
    ${ACTIVITIES.map((each) => (each === tag ? nothing : renderActivity(editor, each)))}
  </fieldset>`;
}
