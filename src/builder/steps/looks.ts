import { html, nothing, type TemplateResult } from 'lit';
import { THEMES, TRANSLATED, type Theme } from '../../internal/games.js';
import { CORNERS, FONTS, pictureIn } from '../../player/attributes.js';
import type { Look } from '../../player/game.js';
import { PROFILES } from '../../player/kinds.js';
import { asHex, coloursOf } from '../../player/theme-colours.js';
import { linkFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { setPicture } from '../intake/picture.js';
import { dropZone, type Take } from '../ui/drop-zone.js';
import { choiceField, languageChoices, textField, tiles, type Field } from '../ui/fields.js';
import { themePicture } from '../ui/pictures.js';
import './music.js';

const THEME_NAMES: Record<Theme, string> = {
  light: 'Light',
  dark: 'Dark',
  retro: 'Arcade',
  xmas: 'Christmas',
  chalk: 'Chalkboard',
  neon: 'Neon',
  contrast: 'High contrast',
};
/** The looks that are tokens. */
const BRAND: Look[] = ['accent', 'surface', 'cardFace', 'font', 'radius'];
const LANGUAGES = languageChoices(['en', ...TRANSLATED]);

function lookField(editor: Editor, look: Look, label: string, usual = ''): Field {
  return {
    id: look,
    label,
    value: editor.game.looks[look] || usual,
    handle: (value) => editor.setLook(look, value, look),
  };
}

function pictureField(editor: Editor, look: 'logo' | 'back', name: string): TemplateResult {
  const picture = pictureIn(editor.game.looks[look]);
  const take: Take = ([{ file }]) => setPicture(editor, look, file);
  const remove = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest('.picture-field')?.querySelector('input')?.focus();
    editor.setLook(look, '');
    editor.reports.tell(look);
  };
  return html`<div class="picture-field">
    ${dropZone(editor.reports, { place: look, label: `${picture ? 'Change the' : 'Add a'} ${name}`, accept: 'image/*', take })}
    ${picture ? html`<p class="chosen"><img src=${picture} alt="Your ${name}" /><button @click=${remove}>Remove the ${name}</button></p>` : nothing}
  </div>`;
}

function brand(editor: Editor): TemplateResult {
  const { looks, tag, settings } = editor.game;
  const theme = THEMES.find((each) => each === settings.theme) ?? 'light';
  const usual = coloursOf(theme, looks.surface);
  const colourField = (look: keyof typeof usual, label: string): TemplateResult =>
    textField(lookField(editor, look, label, asHex(usual[look])), { type: 'color' });
  const ownField = (look: Look, label: string, choices: Record<string, string>): TemplateResult =>
    choiceField(lookField(editor, look, label), [['', 'The theme’s own'], ...Object.entries(choices)]);
  const reset = (): void =>
    editor.change({ looks: { ...editor.game.looks, ...Object.fromEntries(BRAND.map((look) => [look, ''])) } });
  return html`<details>
    <summary>Your own colours, font and card backs</summary>
    <div class="fields">
      ${colourField('accent', 'Main colour')} ${colourField('surface', 'Background')}
      ${PROFILES[tag].cards ? colourField('cardFace', 'Card colour') : nothing} ${ownField('font', 'Font', FONTS)}
      ${ownField('radius', 'Corners', CORNERS)}
    </div>
    <p>
      <button aria-disabled=${!BRAND.some((look) => looks[look])} @click=${reset}>Back to the theme’s own</button>
    </p>
    ${PROFILES[tag].cards?.faceDown ? pictureField(editor, 'back', 'card back') : nothing}
  </details>`;
}

export function looksStep(editor: Editor): TemplateResult {
  const { game } = editor;
  const themes = [
    { value: '', label: 'Automatic', picture: themePicture() },
    ...THEMES.map((value) => ({ value, label: THEME_NAMES[value], picture: themePicture(value) })),
  ];
  const language = {
    id: 'lang',
    label: 'Language of the buttons',
    hint: 'All but English are model-translated.',
  };
  return html`<h2 tabindex="-1">Make it yours</h2>
    ${tiles({ id: 'theme', label: 'Theme', value: game.settings.theme ?? '', handle: (theme) => editor.set({ theme }) }, themes)}
    <div class="fields">
      ${textField({ ...lookField(editor, 'heading', 'Heading'), hint: 'Shown above the game.' })}
      ${choiceField({ ...language, value: game.lang, handle: (lang) => editor.change({ lang }) }, LANGUAGES)}
    </div>
    ${pictureField(editor, 'logo', 'logo')} ${brand(editor)}
    <h3>When a player wins</h3>
    ${textField(lookField(editor, 'winText', 'Message'), { placeholder: 'Well done!' })}
    <div class="fields">
      ${textField({ ...lookField(editor, 'winLink', 'Link'), fault: linkFault(game) }, { placeholder: 'example.org/prize' })}
      ${textField(lookField(editor, 'winLabel', 'Words on the link'), { placeholder: 'Claim your prize' })}
    </div>
    <h3>Music</h3>
    <builder-music .editor=${editor}></builder-music>`;
}
