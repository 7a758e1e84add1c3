import { part } from '../core/part.js';
import { parseHtml } from './dom/parse-html.js';
import type { Deck } from './model/card.js';
import { cleanOwnCards } from './model/clean.js';
import type { TableSettings } from './table/rows.js';

/** Long enough for a large H5P file on a school's network. */
const DOWNLOAD_LIMIT_MS = 120_000;

const loadUsualReader = part(() => import('./formats/table.js'));
const loadFileReader = part(() => import('./formats/file.js'));
const loadTableReader = part(() => import('./table/any-table.js'));

/** The file and its readers are asked for side by side. Only an unusual .csv file needs a second reader. */
export async function fetchDeck(src: string, table: TableSettings): Promise<Deck> {
  const download = fetch(src, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  // The file reader reports a failure, here and below.
  void Promise.allSettled([download]);
  // By its path, since a query may name any file.
  const isCsv = /^(?!data:)[^?#]*\.[ct]sv($|[?#])/i.test(src);
  const usual = isCsv && (await (await loadUsualReader()).readDownload(download, table, cleanOwnCards));
  if (usual) return usual;
  const tableReader = /\.(json|h5p)($|[?#])/i.test(src) ? undefined : loadTableReader();
  void Promise.allSettled([tableReader]);
  return (await loadFileReader()).readDownload(src, download, { ...table, parseHtml, tableReader });
}
