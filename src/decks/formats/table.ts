// All that a game fetches to read a usual .csv or .tsv file.
import type { Deck } from '../model/card.js';
import type { cleanOwnCards } from '../model/clean.js';
import { readPlainTable } from '../table/plain-table.js';
import type { TableSettings } from '../table/rows.js';
import { baseOf, bytesOf, utf8 } from './download.js';

/**
 * Gives the deck that file.ts would, or nothing. Then the download is still unread, for file.ts to read, or to say what
 * is wrong with it. The game lends its `cleanOwnCards`, so that this part needs no copy.
 */
export async function readDownload(
  download: Promise<Response>,
  settings: TableSettings,
  clean: typeof cleanOwnCards,
): Promise<Deck | undefined> {
  try {
    const response = await download;
    const bytes = response.ok && (await bytesOf(response.clone(), 'table'));
    const text = bytes && utf8(bytes);
    // It may be a web page.
    if (!text || /^\s*</.test(text)) return undefined;
    const base = baseOf(response);
    const deck = readPlainTable(text, { name: '', base }, settings, clean);
    return deck && { ...deck, base };
  } catch {
    return undefined;
  }
}
