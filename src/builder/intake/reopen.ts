import { fromData, toData } from '../../player/data.js';
import { embed } from '../../player/embedded.js';
import { titleOf, type Game } from '../../player/game.js';
import { draftOf } from '../draft.js';
import type { Reports } from '../reports.js';
import { addressOf } from '../route.js';
import type { Library } from '../store/library.js';
import type { Dropped } from './drop.js';
import { readGameFile } from './game-file.js';

export const GAME_FILES = 'game-files';

/** The key of the saved game that is exactly this one, or else of a new one. No saved game is ever replaced. */
async function keyFor(library: Library, game: Game): Promise<string> {
  for (const { key, title, deletedAt } of library.games) {
    const saved = !deletedAt && title === titleOf(game) && (await library.open(key));
    if (saved && embed(fromData(toData(saved.game))) === embed(game)) return key;
  }
  return library.add(draftOf(game), { fromFile: true }).key;
}

/** One file is opened for editing. Several join the list. */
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
    if (files.length === 1 && keys.length) location.hash = addressOf({ key: keys[0], step: 'game' });
    return { problems };
  });
}
