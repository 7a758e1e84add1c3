// What stands above the list: what is amiss in it, and changes to all cards at once.
import { html, nothing, type TemplateResult } from 'lit';
import { isBlank, listed } from '../../internal/decks.js';
import { captionOf } from '../../player/file-names.js';
import { NO_SPEECH, withSettings, type Game } from '../../player/game.js';
import { PROFILES } from '../../player/kinds.js';
import type { Row, Side } from '../../player/rows.js';
import { awaitedFiles } from '../checks.js';
import type { Editor } from '../editor.js';
import { renderSilentSounds } from '../silent-sounds.js';
import { typingRemarks } from '../typing-remarks.js';
import { icon } from '../ui/icons.js';
import { swapped } from './row.js';

export function renderRemarks({ game }: Editor): TemplateResult {
  const { rows, tag } = game;
  const { name, cards } = PROFILES[tag];
  const awaited = awaitedFiles(rows);
  const remarks = [
    awaited.length && `Drop these files too: ${listed(awaited)}.`,
    cards?.backs === 'unused' && rows.some(({ back }) => !isBlank(back)) && `${name} shows only the fronts.`,
    ...typingRemarks(game),
  ].filter(Boolean);
  return html`${remarks.map((remark) => html`<p class="doubt">${remark}</p>`)}${renderSilentSounds(rows)}`;
}

function withPictureOf(side: Side, { image, imageName, alt, text }: Side): Side {
  const description = image ? alt || text || captionOf(imageName ?? '') : side.audio && side.alt;
  return { ...side, image, imageName, alt: side.text ? undefined : description };
}

/** A button that is gone once it has done its work calls `refocus`. */
export function renderListTools(editor: Editor, refocus: () => void): TemplateResult {
  const { game } = editor;
  const { rows, settings } = game;
  const changeAll = (changes: Partial<Game>): void => {
    editor.change(changes);
    refocus();
  };
  const swapAll = (): void =>
    editor.change({
      rows: rows.map((row) => (isBlank(row.back) ? row : { ...row, ...swapped(row) })),
      ...withSettings(game, { faceLang: settings.matchLang, matchLang: settings.faceLang }),
    });
  const isCaptioned = ({ front, back }: Row): unknown => front.image && front.text && !back.image;
  const movePictures = (): void =>
    changeAll({
      rows: rows.map((row) =>
        isCaptioned(row)
          ? { ...row, front: withPictureOf(row.front, {}), back: withPictureOf(row.back, row.front) }
          : row,
      ),
    });
  return html`${rows.some(({ back }) => !isBlank(back)) ? html`<button @click=${swapAll}>${icon('swap')}Swap all sides</button>` : nothing}
  ${rows.some(isCaptioned) ? html`<button @click=${movePictures}>${icon('image')}Move pictures to the backs</button>` : nothing}
  ${rows.length > 1 ? html`<button @click=${() => changeAll({ rows: [], credits: [], ...withSettings(game, NO_SPEECH) })}>Remove all</button>` : nothing}`;
}
