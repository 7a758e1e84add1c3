import { html, nothing, type TemplateResult } from 'lit';
import { gamesIn } from '../../player/activities/offer.js';
import { resolvedSettings } from '../../player/as-set.js';
import { optionsOf, PROFILES, TAGS, type Tag } from '../../player/kinds.js';
import { isSelfMarked } from '../../player/rules.js';
import { passGradeFault, settingFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { listingOf } from '../kinds.js';
import { isGraded } from '../../player/shared.js';
import { publisher } from '../publishing/publisher.js';
import { textField, tiles, toggle } from '../ui/fields.js';
import { gamePicture } from '../ui/pictures.js';
import { moreSettings } from '../wording.js';
import { activities } from './activities.js';
import { setting } from './setting.js';

function grading(editor: Editor): TemplateResult {
  const { game } = editor;
  const passGrade = {
    id: 'pass-grade',
    label: 'Grade to pass, out of 100',
    value: game.passGrade,
    handle: (typed: string): void => editor.change({ passGrade: typed }, 'passGrade'),
    hint: listingOf(game.tag).gradeHint,
    fault: passGradeFault(game),
  };
  return html`${toggle(
      'Leaderboard',
      game.leaderboard,
      (leaderboard) => editor.change({ leaderboard }),
      'Players keep their scores on their own device, and can challenge a friend.',
    )}
    <div class="fields">${textField(passGrade, { placeholder: 'Any finished game' })}</div>`;
}

function results(editor: Editor): TemplateResult {
  const { game } = editor;
  const ungraded = gamesIn(game).filter(isSelfMarked);
  return html`${toggle(
    'Let pupils hand in',
    game.handIn,
    (handIn) => editor.change({ handIn }),
    publisher.isOffered
      ? 'In a published game they give their name first, and results arrive by themselves. Otherwise they get a code to send you.'
      : 'At the end they type their name, and get a short code to send you.',
  )}
  ${isGraded(game) ? grading(editor) : nothing}
  ${ungraded.map(({ tag }) => html`<p><small>In ${PROFILES[tag].name} pupils rate themselves, so it has no leaderboard and no pass mark.</small></p>`)}`;
}

export function gameStep(editor: Editor): TemplateResult {
  const { game } = editor;
  const { tag } = game;
  const usual = resolvedSettings(game);
  const fields = (names: string[]): TemplateResult[] => names.map((name) => setting(editor, name, usual[name]));
  const isFlag = (name: string): boolean => optionsOf(tag)[name].kind === 'flag';
  const { pitch, main } = listingOf(tag);
  const others = moreSettings(tag);
  const kinds = TAGS.map((value) => ({ value, label: PROFILES[value].name, picture: gamePicture(value) }));
  return html`<h2 tabindex="-1">Choose a game</h2>
    ${tiles({ id: 'kind', label: 'Game', value: tag, handle: (chosen) => editor.change({ tag: chosen as Tag }) }, kinds)}
    <p class="pitch">${pitch}</p>
    <div class="fields">${fields(main)}</div>
    ${activities(editor)} ${results(editor)}
    <details>
      <summary>
        More
        options${others.some((name) => settingFault(game, name)) ? html` <span class="problem">(one needs mending)</span>` : ''}
      </summary>
      <div class="fields">${fields(others.filter((name) => !isFlag(name)))}</div>
      ${fields(others.filter(isFlag))}
    </details>`;
}
