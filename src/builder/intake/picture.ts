import type { Editor } from '../editor.js';
import { pictureUrl } from './media.js';

/** It is reported on under the look's name. */
export function setPicture(editor: Editor, look: 'logo' | 'back', file: File): Promise<void> {
  return editor.reports.attempt(look, 'Reading…', async () => {
    editor.setLook(look, await pictureUrl(file, file.name));
    return undefined;
  });
}
