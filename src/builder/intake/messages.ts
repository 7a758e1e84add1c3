// Saved chats and mails with pupils' results in them. Only the results are kept, and not what else people wrote.
import { listed } from '../../internal/decks.js';
import { titleOf, type Game } from '../../player/game.js';
import type { Editor } from '../editor.js';
import type { Report } from '../reports.js';
import { findsIn, type Find } from '../results/codes.js';
import { decksOf } from '../results/shared-decks.js';
import { counted } from '../words.js';
import type { Dropped } from './drop.js';
import { contentsOf } from './message-files.js';

export const MESSAGES = 'messages';

/** By code, each with the name of what it came in. */
type Finds = Map<string, Find & { source: string }>;

/** The game's own download tells what was missed in it. */
function noteOnGame(editor: Editor, name: string, game: Game): string {
  if (game.id === editor.game.id) editor.remember(decksOf(game));
  return `${name} is the game “${titleOf(game)}”, which holds no results. To open it, drop it on My games.`;
}

/** One that could not be read is kept too, so that it is counted until the teacher removes it. */
async function keep(editor: Editor, finds: Finds): Promise<string[]> {
  const known = new Set((await findsIn(editor.game.handedIn)).map(({ code }) => code));
  editor.remember([...finds.values()].flatMap(({ game }) => (game?.id === editor.game.id ? decksOf(game) : [])));
  const results = [...finds.values()].filter(({ game }) => !game);
  const added = results.filter(({ code }) => !known.has(code));
  const lines = added.map(
    ({ source, lead, code, fault }) => `(${fault && lead ? `${source}: ${lead}` : source}) ${code}`,
  );
  if (lines.length) editor.change({ handedIn: [editor.game.handedIn.trimEnd(), ...lines].filter(Boolean).join('\n') });
  const read = added.filter(({ result }) => result).length;
  return results.length ? [read ? `Added ${counted(read, 'result')}.` : 'No new result was added.'] : [];
}

export function addMessages(editor: Editor, files: readonly Dropped[]): Promise<void> {
  return editor.reports.attempt(MESSAGES, 'Reading…', async (): Promise<Report> => {
    const finds: Finds = new Map();
    const problems = files.length ? [] : ['That folder is empty.'];
    const empty: string[] = [];
    for (const { file, path } of files) {
      let isEmpty = true;
      for (const content of await contentsOf(file)) {
        const found = 'text' in content ? await findsIn(content.text) : [];
        for (const find of found) if (!finds.has(find.code)) finds.set(find.code, { ...find, source: content.name });
        if ('game' in content) problems.push(noteOnGame(editor, content.name, content.game));
        if ('problem' in content) problems.push(content.problem);
        isEmpty &&= 'text' in content && found.every(({ game }) => game);
      }
      if (isEmpty) empty.push(path);
    }
    if (empty.length) problems.push(`No result was found in ${listed(empty)}.`);
    return { news: await keep(editor, finds), problems };
  });
}
