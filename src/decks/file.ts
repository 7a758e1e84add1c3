import { readBounded } from '../core/bounded.js';
import { part } from '../core/part.js';
import { isObject } from '../core/values.js';
import type { Deck } from './card.js';
import { cleanCards, type Origin } from './clean.js';
import { isProblem, problem } from './problem.js';

export type Format = 'json' | 'table' | 'h5p';

const loadH5pReader = part(() => import('./h5p.js'));
const loadTableReader = part(() => import('./table.js'));

/** Long enough for a large H5P file on a school's network. */
const DOWNLOAD_LIMIT_MS = 120_000;
const MEGABYTE = 1024 * 1024;
const MEGABYTES_ALLOWED: Record<Format, number> = { json: 2, table: 2, h5p: 100 };

export function formatOf(fileName: string, contentType = ''): Format | undefined {
  const extension = /\.(json|csv|tsv|txt|h5p)$/i.exec(fileName)?.[1].toLowerCase();
  const clue = extension ?? contentType;
  if (/json/.test(clue)) return 'json';
  if (/h5p|zip/.test(clue)) return 'h5p';
  return /csv|tsv|txt|tab-separated|text\/plain/.test(clue) ? 'table' : undefined;
}

function webPage(name: string): Error {
  return problem(
    'deck-invalid',
    name,
    'this is a web page (HTML), perhaps a login page, and not a deck. Make the file public and link straight to it.',
  );
}

export function decodeText(bytes: BufferSource, name: string): string {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw problem(
      'deck-invalid',
      name,
      'the file is not UTF-8 text. Save it again as UTF-8; in Excel, choose "CSV UTF-8".',
    );
  }
  if (/^\s*<(!doctype|!--|html[\s>]+<|html \w+=|head>\s*<|\?xml)/i.test(text)) throw webPage(name);
  return text;
}

function readJson(text: string, origin: Origin): Deck {
  let data: unknown;
  try {
    data = text.trim() ? JSON.parse(text) : [];
  } catch (error) {
    throw problem(
      'deck-invalid',
      origin.name,
      `this is not valid JSON (${(error as Error).message}). Check its commas and quotes.`,
    );
  }
  return { cards: cleanCards(isObject(data) ? data.cards : data, origin) };
}

/** Reads a deck from a response, whether a server or a dropped file gave it. */
export async function readDeck(response: Response, origin: Origin, hasHeader: boolean): Promise<Deck> {
  const { name } = origin;
  const type = response.headers.get('content-type') ?? '';
  const format = formatOf(name, type);
  if (type.includes('html') && format !== 'table' && format !== 'json') throw webPage(name);
  if (!format)
    throw problem('deck-invalid', name, 'this kind of file is not a deck. Save it as .csv, .tsv, .txt, .json or .h5p.');

  const megabytes = MEGABYTES_ALLOWED[format];
  const limit = megabytes * MEGABYTE;
  const bytes = !(Number(response.headers.get('content-length')) > limit) && (await readBounded(response.body, limit));
  if (!bytes)
    throw problem('too-large', name, `the file is larger than the limit of ${megabytes} MB. Make it smaller.`);

  if (format === 'h5p') return (await loadH5pReader()).readH5p(bytes, name, limit);
  const text = decodeText(bytes, name);
  if (type.includes('html') && text.trimStart().startsWith('<')) throw webPage(name);
  return format === 'json' ? readJson(text, origin) : (await loadTableReader()).readTable(text, origin, hasHeader);
}

export async function fetchDeck(src: string, hasHeader: boolean): Promise<Deck> {
  const name = src.startsWith('data:') ? 'src' : src.replace(/[?#].*/, '') || src;
  try {
    const response = await fetch(src, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
    if (!response.ok)
      throw problem(
        'deck-unreachable',
        name,
        `the server answered ${response.status}. Check the address, and that the file is public.`,
      );
    const base = /^https?:/.test(response.url) ? response.url : document.baseURI;
    return await readDeck(response, { name, base }, hasHeader);
  } catch (error) {
    if (isProblem(error)) throw error;
    throw problem(
      'deck-unreachable',
      name,
      `it could not be loaded (${(error as Error).message}). Check the address. A file on another site must allow CORS.`,
    );
  }
}
