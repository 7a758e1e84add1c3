// Files dropped for the cards. Each is checked first, and they only ever add to what there is.
import { sameContent } from '../../../src/core/values.js';
import { checkCount } from '../../../src/decks/model/clean.js';
import { listed } from '../../../src/decks/table/rows.js';
import { isEmpty, MEDIA, type Row } from '../../game/rows.js';
import type { Editor } from '../editor.js';
import type { Report } from '../reports.js';
import { counted } from '../words.js';
import { openDeckFile, type ReadyCards } from './deck-file.js';
import type { Dropped } from './drop.js';
import { fileNameOf, withoutFolders } from './file-names.js';
import { joinFiles, type Joined, type MediaFile } from './join.js';
import { mediaUrl, mediumOf } from './media.js';
import type { TableSource } from './table.js';

export const CARD_FILES = 'card-files';
const MOST_PROBLEMS_SHOWN = 8;

/** The names that several of the cards' files have, of those that just became cards. */
function sharedNames({ rows, added }: Joined): string[] {
  const names = rows.flatMap(({ front, back }) =>
    MEDIA.flatMap((medium) => [front, back].flatMap((side) => side[`${medium}Name`] ?? [])),
  );
  const plain = names.map(fileNameOf);
  const shared = added.filter(({ path }) => plain.indexOf(fileNameOf(path)) !== plain.lastIndexOf(fileNameOf(path)));
  return [...new Set(shared.map(({ path }) => withoutFolders(path)))];
}

function newsOf(joined: Joined, newCards: number): string[] {
  const { placed, known } = joined;
  const shared = sharedNames(joined);
  return [
    newCards > 0 && `Added ${counted(newCards, 'card')}.`,
    placed.length > 0 && `Put ${counted(placed.length, 'file')} on the card of the same name.`,
    shared.length > 0 && `Different files have the same name, and each is on a card of its own: ${listed(shared)}.`,
    known.length > 0 && `Your cards have these already: ${listed(known.map(({ path }) => path))}.`,
  ].filter((line) => line !== false);
}

/** In one step, on the cards as they are by now. */
function addToGame(editor: Editor, lists: (TableSource | ReadyCards)[], media: MediaFile[]): string[] {
  const { game } = editor;
  const decks = lists.filter((list) => 'rows' in list);
  const tables = lists.filter((list) => 'content' in list);
  const before: Row[] = game.rows.filter((row) => !isEmpty(row));
  const joined = joinFiles([...before, ...decks.flatMap(({ rows }) => rows)], media);
  checkCount(joined.rows.length, 'Nothing was added');
  const asked = decks.find(({ pairs }) => pairs)?.pairs;
  const pairsRules = { ...(asked && !before.length && { pairs: String(asked) }), ...game.rules['memory-grid'] };
  if (lists.length || joined.known.length < media.length) {
    editor.change({
      rows: joined.rows,
      tables: [...game.tables.filter((waiting) => !tables.some((table) => sameContent(table, waiting))), ...tables],
      credits: [...game.credits, ...decks.flatMap(({ credits }) => credits)],
      rules: { ...game.rules, 'memory-grid': pairsRules },
    });
  }
  return newsOf(joined, joined.rows.length - before.length);
}

export function addCardFiles(editor: Editor, files: readonly Dropped[]): Promise<void> {
  return editor.reports.attempt(CARD_FILES, 'Reading…', async (): Promise<Report> => {
    const media: MediaFile[] = [];
    const lists: (TableSource | ReadyCards)[] = [];
    const problems = files.length ? [] : ['That folder is empty.'];
    for (const [index, dropped] of files.entries()) {
      const { file, path } = dropped;
      if (index)
        editor.reports.tell(CARD_FILES, { news: [`Reading file ${index + 1} of ${files.length}…`], busy: true });
      const medium = mediumOf(file);
      try {
        if (medium) media.push({ medium, path, url: await mediaUrl(medium, file, path) });
        else lists.push(await openDeckFile(dropped));
      } catch (error) {
        problems.push((error as Error).message);
      }
    }
    const more = problems.splice(MOST_PROBLEMS_SHOWN).length;
    return {
      news: addToGame(editor, lists, media),
      problems: more ? [...problems, `And ${more} more could not be used.`] : problems,
    };
  });
}
