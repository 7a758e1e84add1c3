// Files dropped for the cards. Each is checked first, and they only ever add to what there is.
import { checkCount, listed } from '../../internal/decks.js';
import { dealingOf } from '../../internal/games.js';
import { sameContent } from '../../internal/values.js';
import { fileNameOf, withoutFolders } from '../../player/file-names.js';
import type { Game } from '../../player/game.js';
import { PROFILES, TAGS } from '../../player/kinds.js';
import { rulesOf } from '../../player/rules.js';
import { isEmpty, MEDIA, type Row } from '../../player/rows.js';
import type { Editor } from '../editor.js';
import type { Report } from '../reports.js';
import { counted } from '../words.js';
import { openDeckFile, type ReadyCards } from './deck-file.js';
import type { Dropped } from './drop.js';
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

/** A file may say how many pairs to play with. The author's own choice wins. */
function withPairs(rules: Game['rules'], pairs: number): Game['rules'] {
  const sized = TAGS.flatMap((tag) => {
    const size = dealingOf(rulesOf(tag))?.size;
    return size && PROFILES[tag].cards?.backs === 'partner' ? [[tag, { [size]: String(pairs), ...rules[tag] }]] : [];
  });
  return { ...rules, ...Object.fromEntries(sized) };
}

/** In one step, on the cards as they are by now. */
function addToGame(editor: Editor, lists: (TableSource | ReadyCards)[], media: MediaFile[]): string[] {
  const { game } = editor;
  const decks = lists.filter((list) => 'rows' in list);
  const tables = lists.filter((list) => 'content' in list);
  // One that is waiting already keeps the columns that were chosen for it.
  const isNew = ({ name, content }: TableSource): boolean =>
    !game.tables.some((waiting) => waiting.name === name && sameContent(waiting.content, content));
  const before: Row[] = game.rows.filter((row) => !isEmpty(row));
  const joined = joinFiles([...before, ...decks.flatMap(({ rows }) => rows)], media);
  checkCount(joined.rows.length, 'Nothing was added');
  const asked = before.length ? undefined : decks.find(({ pairs }) => pairs)?.pairs;
  if (lists.length || joined.known.length < media.length) {
    editor.change({
      rows: joined.rows,
      tables: [...game.tables, ...tables.filter(isNew)],
      credits: [...game.credits, ...decks.flatMap(({ credits }) => credits)],
      rules: asked ? withPairs(game.rules, asked) : game.rules,
    });
  }
  return newsOf(joined, joined.rows.length - before.length);
}

export function addCardFiles(editor: Editor, files: readonly Dropped[]): Promise<void> {
  return editor.reports.attempt(CARD_FILES, 'Reading…', async (): Promise<Report> => {
    const progress = (doing: string): void => editor.reports.tell(CARD_FILES, { news: [doing], busy: true });
    const media: MediaFile[] = [];
    const lists: (TableSource | ReadyCards)[] = [];
    const problems = files.length ? [] : ['That folder is empty.'];
    for (const [index, dropped] of files.entries()) {
      const { file, path } = dropped;
      if (index) progress(`Reading file ${index + 1} of ${files.length}…`);
      const medium = mediumOf(file);
      try {
        if (medium) media.push({ medium, path, url: await mediaUrl(medium, file, path) });
        else {
          const opened = await openDeckFile(dropped, progress);
          lists.push(...opened.lists);
          problems.push(...(opened.problems ?? []));
        }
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
