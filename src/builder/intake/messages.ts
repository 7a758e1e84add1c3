// Saved chats and mails with pupils' results in them.
import type { Editor } from '../editor.js';
import type { Dropped } from './drop.js';

export const MESSAGES = 'messages';
const MOST_BYTES = 10 * 1024 * 1024;

export function addMessages(editor: Editor, files: readonly Dropped[]): Promise<void> {
  return editor.reports.attempt(MESSAGES, 'Reading…', async () => {
    const texts: string[] = [];
    const problems: string[] = [];
    for (const { file, path } of files) {
      const text = file.size > MOST_BYTES ? undefined : await file.text();
      if (text?.includes('playtag')) texts.push(text);
      else
        problems.push(
          text === undefined ? `${path} is larger than the limit of 10 MB.` : `${path} has no results in it.`,
        );
    }
    if (texts.length) editor.change({ handedIn: [editor.game.handedIn, ...texts].filter(Boolean).join('\n') });
    return { problems };
  });
}
