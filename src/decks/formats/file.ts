import { diskAdvice } from '../../core/disk.js';
import { part } from '../../core/part.js';
import type { ParseHtml } from '../dom/parse-html.js';
import type { Deck } from '../model/card.js';
import { cleanCards, type Origin } from '../model/clean.js';
import { baseOf, bytesOf, MEGABYTES_ALLOWED, utf8, type Format } from './download.js';
import { readJson } from './json.js';
import { isProblem, problem } from '../model/problem.js';
import type { Sheet, TableSettings } from '../table/rows.js';

/** How to read a file. The caller brings the HTML parser, because a part may not have a Lit of its own. */
export interface Reading extends TableSettings {
  readonly parseHtml: ParseHtml;
  /** If the caller has asked for it already. */
  readonly tableReader?: ReturnType<typeof loadTableReader>;
}

const loadH5pReader = part(() => import('./h5p.js'));
const loadTableReader = part(() => import('../table/any-table.js'));
const loadXlsxReader = part(() => import('./xlsx.js'));

const MARKDOWN = /^md$|markdown/;

function tableReaderFor({ tableReader }: Reading): ReturnType<typeof loadTableReader> {
  return tableReader ?? loadTableReader();
}

/** A file's ending says more than the type that a server gives it. */
function clueTo(fileName: string, contentType: string): string {
  return /\.(json|csv|tsv|txt|md|markdown|xlsx|h5p)$/i.exec(fileName)?.[1].toLowerCase() ?? contentType;
}

export function formatOf(fileName: string, contentType = ''): Format | undefined {
  const clue = clueTo(fileName, contentType);
  if (/json/.test(clue)) return 'json';
  if (/xlsx|spreadsheetml/.test(clue)) return 'xlsx';
  if (/h5p|zip/.test(clue)) return 'h5p';
  return MARKDOWN.test(clue) || /csv|tsv|txt|tab-separated|text\/plain/.test(clue) ? 'table' : undefined;
}

/** Only the builder has a reader for these. */
export function isAnkiPackage(fileName: string): boolean {
  return /\.(apkg|colpkg)$/i.test(fileName);
}

function webPage(name: string): Error {
  return problem(
    'deck-invalid',
    name,
    'this is a web page (HTML), perhaps a login page, and not a deck. Make the file public and link straight to it.',
  );
}

function encodingAdvice(clue: string): string {
  if (/json/.test(clue)) return 'JSON has to be. Export it again as UTF-8, or save it so in a code editor.';
  if (/csv/.test(clue)) return 'Save it again as UTF-8; in Excel, choose "CSV UTF-8".';
  return 'Open it in a text editor such as Notepad, choose "Save as", and set the encoding to UTF-8.';
}

function decodeText(bytes: BufferSource, name: string, clue: string): string {
  let text: string;
  try {
    text = utf8(bytes);
  } catch {
    throw problem('deck-invalid', name, `the file is not UTF-8 text. ${encodingAdvice(clue)}`);
  }
  // Markdown may begin with a comment, so there it is what follows that tells.
  const start = MARKDOWN.test(clue) ? text.replace(/^(\s*<!--[^]*?-->)+/, '') : text;
  if (/^\s*<(!doctype|!--|html[\s>]+<|html \w+=|head>\s*<|\?xml)/i.test(start)) throw webPage(name);
  return text;
}

/** What is in a file: a whole deck, or a table whose columns are still to be chosen. */
export async function openFile(response: Response, origin: Origin, reading: Reading): Promise<Deck | Sheet> {
  const { name } = origin;
  const type = response.headers.get('content-type') ?? '';
  const format = formatOf(name, type);
  if (isAnkiPackage(name))
    throw problem(
      'deck-invalid',
      name,
      'an Anki package does not play as it is. Drop it on Cards in the Playtag builder, and share the game from there.',
    );
  if (type.includes('html') && format !== 'table' && format !== 'json') throw webPage(name);
  if (!format)
    throw problem(
      'deck-invalid',
      name,
      'this kind of file is not a deck. Save it as .xlsx, .csv, .tsv, .txt, .md, .json or .h5p.',
    );

  const megabytes = MEGABYTES_ALLOWED[format];
  const bytes = await bytesOf(response, format);
  if (!bytes)
    throw problem('too-large', name, `the file is larger than the limit of ${megabytes} MB. Make it smaller.`);

  if (format === 'h5p') return (await loadH5pReader()).readH5p(bytes, name, reading.parseHtml);
  if (format === 'xlsx') return (await loadXlsxReader()).readXlsx(bytes, name);
  const text = decodeText(bytes, name, clueTo(name, type));
  if (type.includes('html') && text.trimStart().startsWith('<')) throw webPage(name);
  if (format === 'table') return (await tableReaderFor(reading)).splitText(text, reading.separator, name);
  const content = readJson(text, name, Boolean(reading.useColumns));
  return 'rows' in content ? content : { cards: cleanCards(content.cards, origin) };
}

/** Reads a deck from a response, whether a server or a dropped file gave it. */
export async function readDeck(response: Response, origin: Origin, reading: Reading): Promise<Deck> {
  const content = await openFile(response, origin, reading);
  const deck =
    'rows' in content
      ? (await tableReaderFor(reading)).readSheet(content, origin, reading, reading.parseHtml)
      : content;
  return { ...deck, base: origin.base };
}

export async function readDownload(src: string, download: Promise<Response>, reading: Reading): Promise<Deck> {
  const name = src.startsWith('data:') ? 'src' : src.replace(/[?#].*/, '') || src;
  try {
    const response = await download;
    if (!response.ok)
      throw problem(
        'deck-unreachable',
        name,
        `the server answered ${response.status}. Check the address, and that the file is public.`,
      );
    return await readDeck(response, { name, base: baseOf(response) }, reading);
  } catch (error) {
    if (isProblem(error)) throw error;
    const advice = diskAdvice(src) ?? 'Check the address. A file on another site must allow CORS.';
    throw problem('deck-unreachable', name, `it could not be loaded (${(error as Error).message}). ${advice}`);
  }
}
