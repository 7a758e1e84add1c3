// Opens a page or a package that a builder downloaded. It is read as text, and nothing in it runs or loads.
import { loadUnzip } from '../../internal/decks.js';
import { olderDownloadIn } from '../../migrations/builder/untitled-game.js';
import { embeddedIn } from '../../player/embedded.js';
import type { Game } from '../../player/game.js';
import { backupIn } from '../backup.js';
import type { Draft } from '../draft.js';

export const MOST_FILE_MEGABYTES = 200;
const PACKAGE = { kind: 'ZIP file', megabytes: MOST_FILE_MEGABYTES, advice: 'It cannot be from this builder.' };

export function isGameFile({ name }: File): boolean {
  return /\.(html?|zip)$/i.test(name);
}

/** A package that was unpacked and zipped again has its page in a folder. */
async function pageInPackage(file: File): Promise<string> {
  const { unpack } = await loadUnzip();
  const isPage = (path: string): boolean => /^([^/]+\/)?index\.html$/.test(path);
  const [page] = Object.values(unpack(new Uint8Array(await file.arrayBuffer()), isPage, file.name, PACKAGE));
  if (!page)
    throw new Error(
      `${file.name} is not a package from this builder. For pictures, unzip it and drop its folder on Cards.`,
    );
  return new TextDecoder().decode(page);
}

/** Gives nothing for any other page, and throws for one that is damaged. */
export function gameIn(page: Document): Game | Draft | undefined {
  return backupIn(page) ?? embeddedIn(page) ?? olderDownloadIn(page);
}

export async function readGameFile(file: File): Promise<Game | Draft> {
  const { name, size } = file;
  if (!isGameFile(file))
    throw new Error(`${name} is not a game. Drop a backup, an HTML file or a package that the builder made.`);
  if (size > MOST_FILE_MEGABYTES * 1024 * 1024)
    throw new Error(`${name} is larger than the limit of ${MOST_FILE_MEGABYTES} MB.`);
  const text = /\.zip$/i.test(name) ? await pageInPackage(file) : await file.text();
  try {
    const game = gameIn(new DOMParser().parseFromString(text, 'text/html'));
    if (!game) throw new Error('it is cut off, or not a game from this builder');
    return game;
  } catch (error) {
    throw new Error(`${name} cannot be opened: ${(error as Error).message.replace(/\.$/, '')}.`, { cause: error });
  }
}
