import { html, nothing, type TemplateResult } from 'lit';
import { LANGUAGE_TAGS } from '../../internal/decks.js';
import { NO_SPEECH, ON } from '../../player/game.js';
import { PROFILES, TAGS, usesCards } from '../../player/kinds.js';
import { isEmpty } from '../../player/rows.js';
import type { Editor } from '../editor.js';
import { addCardFiles, CARD_FILES } from '../intake/card-files.js';
import type { Library } from '../store/library.js';
import { typedGamesIn } from '../typing-remarks.js';
import { dropZone, renderReport } from '../ui/drop-zone.js';
import { choiceField, languageChoices, textArea, toggle } from '../ui/fields.js';
import { wordingOf } from '../wording.js';
import { setting } from './setting.js';
import '../cards/list.js';
import '../cards/other-games.js';
import '../cards/table-chooser.js';

const LANGUAGES = languageChoices(LANGUAGE_TAGS);
const CARD_GAMES = new Intl.ListFormat('en-GB').format(
  TAGS.filter((tag) => usesCards({ tag })).map((tag) => PROFILES[tag].name),
);

function speech(editor: Editor): TemplateResult {
  const { tag, lang, settings } = editor.game;
  const { speak, faceLang = '', matchLang = '' } = settings;
  const { label, hint } = wordingOf(tag, 'speak');
  const turn = (on: boolean): void =>
    editor.set(on ? { speak: ON, faceLang: faceLang || (matchLang ? '' : lang) } : NO_SPEECH);
  // A spelling list and a dictation are spoken without the switch.
  const isTyped = typedGamesIn(editor.game).length > 0;
  const languages = (['faceLang', 'matchLang'] as const).map((name) =>
    choiceField(
      {
        id: name,
        label: wordingOf(tag, name).label,
        value: settings[name] ?? '',
        handle: (value) => editor.set({ [name]: value }),
      },
      [['', isTyped ? 'Not set' : 'Not read aloud'], ...LANGUAGES],
    ),
  );
  return html`${toggle(label, Boolean(speak), turn, hint)}
  ${speak || isTyped || faceLang || matchLang ? html`<div class="fields">${languages}</div>` : nothing}`;
}

function intake(editor: Editor): TemplateResult {
  const { pasted } = editor.game;
  const handle = (text: string): void =>
    editor.change({ pasted: text, ...(!text.trim() && { pastedPicks: {} }) }, 'pasted');
  const box = {
    id: 'pasted',
    label: 'Paste a list',
    hint: 'From a spreadsheet, or one card on each line.',
    value: pasted,
    handle,
  };
  return html`<div class="intake">
      ${textArea(box, 'cat, gato\ndog, perro')}
      ${pasted.trim() ? html`<builder-table-chooser .editor=${editor}></builder-table-chooser>` : nothing}
      ${dropZone(editor.reports, {
        place: CARD_FILES,
        label: 'Drop files, or choose them',
        hint: 'Pictures, sounds, a spreadsheet, an Anki deck or an H5P file. apple.png joins the card “apple”.',
        accept: '.csv,.tsv,.txt,.md,.markdown,.xlsx,.json,.apkg,.colpkg,.h5p,image/*,audio/*',
        multiple: true,
        take: (files) => addCardFiles(editor, files),
      })}
    </div>
    ${editor.game.tables.map((table) => html`<builder-table-chooser .editor=${editor} .file=${table}></builder-table-chooser>`)}`;
}

/** `place` is that of a card to show. */
export function cardsStep(editor: Editor, library: Library, place?: number): TemplateResult {
  const { game } = editor;
  const heading = html`<h2 tabindex="-1">Add your cards</h2>`;
  const hasCards = !game.rows.every(isEmpty);
  if (!usesCards(game)) {
    return html`${heading}
      <p>${PROFILES[game.tag].name} needs no cards.${hasCards ? ` Yours are kept for ${CARD_GAMES}.` : ''}</p>
      ${renderReport(editor.reports, CARD_FILES)}`;
  }
  return html`${heading} ${intake(editor)}
    <builder-other-games .editor=${editor} .library=${library}></builder-other-games>
    <builder-card-list .editor=${editor} .shown=${place}></builder-card-list>
    ${hasCards ? speech(editor) : html`<div class="fields">${setting(editor, 'deck')}</div>`}`;
}
