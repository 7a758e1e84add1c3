import { formatOf, openFile, parseHtml, type Credit, type Deck } from '../../internal/decks.js';
import { isAnkiPackage } from '../../internal/packages.js';
import { part } from '../../internal/values.js';
import { MEDIA, rowOf, SIDES, type Row } from '../../player/rows.js';
import type { Dropped } from './drop.js';
import { mediaUrl } from './media.js';
import type { TableSource } from './table.js';

/** Cards whose file leaves nothing to choose. */
export interface ReadyCards {
  rows: Row[];
  credits: Credit[];
  pairs?: number;
}

/** What a file holds, and what of it could not be used. */
export interface OpenedFile {
  lists: (TableSource | ReadyCards)[];
  problems?: string[];
}

const loadAnkiReader = part(() => import('./anki/package.js'));

async function withMediaInside({ cards, files, credits = [], pairs }: Deck, name: string): Promise<ReadyCards> {
  const rows = cards.map(rowOf);
  for (const side of rows.flatMap((row) => SIDES.map((each) => row[each]))) {
    for (const medium of MEDIA) {
      const path = side[medium] ?? '';
      const content = files?.get(path);
      if (content) side[medium] = await mediaUrl(medium, content, `${name}: ${path}`);
    }
  }
  return { rows, credits, pairs };
}

/** Throws, with the cause, if the file cannot be used. */
export async function openDeckFile(dropped: Dropped, progress: (doing: string) => void): Promise<OpenedFile> {
  const { file, path: name } = dropped;
  if (isAnkiPackage(name)) return (await loadAnkiReader()).openPackage(dropped, progress);
  const format = formatOf(name, file.type);
  if (!format)
    throw new Error(
      `${name} is not a list, a picture or a sound. A list is an .xlsx, .csv, .txt, .md, .json, .apkg or .h5p file.`,
    );
  const content = await openFile(new Response(file), { name }, { parseHtml });
  if (!('rows' in content)) return { lists: [await withMediaInside(content, name)], problems: content.remarks };
  if (!content.rows.length) throw new Error(`${name} is empty.`);
  return { lists: [{ name, content: format === 'table' ? await file.text() : content }] };
}
