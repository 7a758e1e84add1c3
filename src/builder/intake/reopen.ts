import { sameContent } from '../../internal/values.js';
import { fromData, toData } from '../../player/data.js';
import { titleOf, type Game } from '../../player/game.js';
import { draftOf, type Draft } from '../draft.js';
import { asShared, mainAsShared } from '../../player/shared.js';
import type { Reports } from '../reports.js';
import { addressOf, MY_GAMES } from '../route.js';
import type { Library } from '../store/library.js';
import type { Dropped } from './drop.js';
import { readGameFile } from './game-file.js';
import { picksIn, tablesIn } from './table-data.js';

export const GAME_FILES = 'game-files';

function isBackup(game: Game | Draft): game is Draft {
  return 'handedIn' in game;
}

/** Whether a saved game has all that a file has. Both are read as data first, which puts their fields in one order. */
function holds(saved: Draft, file: Game | Draft): boolean {
  const plain = (game: Game): object => toData(fromData(toData(game)));
  const own = ({ pasted, pastedPicks, tables, handedIn }: Draft): unknown => [
    pasted,
    picksIn(pastedPicks),
    tablesIn(tables),
    handedIn,
  ];
  if (isBackup(file)) return sameContent([plain(saved), own(saved)], [plain(file), own(file)]);
  return [saved, asShared(saved), mainAsShared(saved)].some((game) => sameContent(plain(game), plain(file)));
}

/** The key of the saved game that is exactly this one, or else of a new one. No saved game is ever replaced. */
async function keyFor(library: Library, file: Game | Draft): Promise<string> {
  const draft = isBackup(file) ? file : draftOf(file);
  for (const { key, title, deletedAt } of library.games) {
    const saved = !deletedAt && title === titleOf(file) && (await library.open(key));
    if (!saved || !holds(saved.game, file)) continue;
    saved.remember(draft.sharedDecks);
    return key;
  }
  return library.add(draft, { fromFile: true }).key;
}

/** One file is opened for editing. Several join the list. If any cannot be opened, the author stays to read why. */
export function openGameFiles(library: Library, reports: Reports, files: readonly Dropped[]): Promise<void> {
  return reports.attempt(GAME_FILES, 'Opening…', async () => {
    const keys: string[] = [];
    const problems: string[] = [];
    for (const { file } of files) {
      try {
        keys.push(await keyFor(library, await readGameFile(file)));
      } catch (error) {
        problems.push((error as Error).message);
      }
    }
    if (!problems.length) location.hash = keys.length === 1 ? addressOf({ key: keys[0], step: 'game' }) : MY_GAMES;
    return { problems, news: problems.length && keys.length ? ['The others are in My games.'] : [] };
  });
}
