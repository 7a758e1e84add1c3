// Buttons that make a file, and say beside them how that went.
import { html, type TemplateResult } from 'lit';
import { saveFile } from '../../internal/values.js';
import { backupPage } from '../backup.js';
import type { Editor } from '../editor.js';
import { fileNameFor, htmlFile } from '../output/page.js';
import { renderReport } from '../ui/drop-zone.js';
import { sizeOf } from '../words.js';

interface Download {
  label: string;
  /** What follows the game's title in the file's name. */
  ending: string;
  make(): Promise<Blob>;
  /** Its name among the reports. Default: its ending. */
  place?: string;
  looks?: 'main' | '';
}

export function downloadButton(editor: Editor, download: Download): TemplateResult {
  const { label, ending, make, place = ending, looks = 'main' } = download;
  const { reports } = editor;
  const save = (): unknown =>
    reports.attempt(place, 'Making it…', async () => {
      const [name, file] = [fileNameFor(editor.game, ending), await make()];
      saveFile(file, name);
      return { news: [`${name} (${sizeOf(file.size)}) is in your downloads.`] };
    });
  return html`<button class=${looks} aria-disabled=${Boolean(reports.at(place).busy)} @click=${save}>${label}</button>
    ${renderReport(reports, place)}`;
}

export function backupButton(editor: Editor, label: string, place: string): TemplateResult {
  const make = async (): Promise<Blob> => htmlFile(backupPage(editor.game));
  return downloadButton(editor, { label, ending: ' backup.html', make, place, looks: '' });
}
