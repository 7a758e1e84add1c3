import { formatOf, openFile, parseHtml, type Credit, type Deck } from '../../internal/decks.js';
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
export async function openDeckFile({ file, path: name }: Dropped): Promise<TableSource | ReadyCards> {
  const format = formatOf(name, file.type);
  if (!format)
    throw new Error(`${name} is not a list, a picture or a sound. A list is an .xlsx, .csv, .txt, .json or .h5p file.`);
  const content = await openFile(new Response(file), { name }, { parseHtml });
  if (!('rows' in content)) return withMediaInside(content, name);
  if (!content.rows.length) throw new Error(`${name} is empty.`);
  return { name, content: format === 'table' ? await file.text() : content };
}
