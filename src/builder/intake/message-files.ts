// The texts in saved mails and exported chats. Nothing in them runs or loads.
import { loadUnzip } from '../../internal/decks.js';
import { isObject, part } from '../../internal/values.js';
import type { Game } from '../../player/game.js';
import { hasMark } from '../results/codes.js';
import { gameIn } from './game-file.js';
import { mediumOf } from './media.js';

/** A message's text, a game that the builder made, or why something could not be read. */
export type Content = { name: string } & ({ text: string } | { game: Game } | { problem: string });

type Reader = (file: File, depth: number) => Promise<Content[]>;

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 50;
const ARCHIVE = { kind: 'ZIP file', megabytes: 200, advice: 'Export the chat without its media.' };
/** A chat in a ZIP file, attached to a mail that is attached to a mail in a mailbox, is at 4. */
const MOST_DEPTH = 5;
const IN_ARCHIVE = /^(?!__MACOSX\/).*\.(txt|csv|md|json|html?|eml|mbox)$/i;
const BLOCKS = 'br, p, div, li, tr, td, blockquote, pre, h1, h2, h3, h4';

const loadMailParser = part(() => import('postal-mime'));

/** A link's words may be its address cut short, and its address may be a filter's that hides it. */
function textOf(page: Document): string {
  for (const link of page.querySelectorAll('a[href]')) {
    const [words, address] = [link.textContent, link.getAttribute('href') as string];
    const isHidden = address.includes('mimecast') && hasMark(words);
    if (address !== words && hasMark(address) && !isHidden) link.replaceChildren(` ${address} `);
  }
  for (const block of page.querySelectorAll(BLOCKS)) block.after('\n');
  return page.documentElement.textContent;
}

function pageContent(name: string, markup: string): Content {
  const page = new DOMParser().parseFromString(markup, 'text/html');
  const game = gameIn(page);
  return game ? { name, game } : { name, text: textOf(page) };
}

function textsInJson(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return Array.isArray(data) || isObject(data) ? Object.values(data).flatMap(textsInJson) : [];
}

async function contentsOfAll(files: File[], depth: number): Promise<Content[]> {
  const contents: Content[] = [];
  for (const file of files) contents.push(...(await contentsOf(file, depth + 1)));
  return contents;
}

async function readMail(file: File, depth: number): Promise<Content[]> {
  const { default: parser } = await loadMailParser();
  // A file that was dropped on the preview belongs to that window, and the parser would not know it.
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { from, text = '', html, attachments } = await parser.parse(bytes, { forceRfc822Attachments: true });
  const name = from ? `${file.name}, from ${from.name || from.address}` : file.name;
  const attached = attachments.map(({ content, filename, mimeType }) => {
    const attachedName = mimeType === 'message/rfc822' ? file.name : (filename ?? 'attachment');
    return new File([content as ArrayBuffer], attachedName, { type: mimeType });
  });
  return [{ name, text }, ...(html ? [pageContent(name, html)] : []), ...(await contentsOfAll(attached, depth))];
}

async function readMailbox(file: File, depth: number): Promise<Content[]> {
  const mails = (await file.text()).split(/^From .*\r?\n/m).filter(Boolean);
  return contentsOfAll(
    mails.map((mail, index) => new File([mail], `${file.name} ${index + 1}.eml`)),
    depth,
  );
}

async function readArchive(file: File, depth: number): Promise<Content[]> {
  const { unpack } = await loadUnzip();
  const entries = unpack(new Uint8Array(await file.arrayBuffer()), (path) => IN_ARCHIVE.test(path), file.name, ARCHIVE);
  return contentsOfAll(
    Object.entries(entries).map(([path, bytes]) => new File([bytes as BlobPart], path)),
    depth,
  );
}

const readPage: Reader = async (file) => [pageContent(file.name, await file.text())];
const readText: Reader = async (file) => [{ name: file.name, text: await file.text() }];
const readJson: Reader = async (file) => [
  { name: file.name, text: textsInJson(JSON.parse(await file.text())).join(' ·\n') },
];

const READERS = new Map<string, Reader>([
  ['eml', readMail],
  ['mbox', readMailbox],
  ['zip', readArchive],
  ['html', readPage],
  ['htm', readPage],
  ['json', readJson],
]);

/** One part that cannot be read does not spoil the others. */
export async function contentsOf(file: File, depth = 0): Promise<Content[]> {
  const { name, size } = file;
  if (mediumOf(file) || file.type.startsWith('video/')) return [];
  const reader = READERS.get(name.replace(/.*\./s, '').toLowerCase()) ?? readText;
  const megabytes = reader === readArchive ? ARCHIVE.megabytes : MOST_MEGABYTES;
  if (size > megabytes * MEGABYTE) return [{ name, problem: `${name} is larger than the limit of ${megabytes} MB.` }];
  if (depth > MOST_DEPTH) return [{ name, problem: `${name} lies inside more than ${MOST_DEPTH} other files.` }];
  return reader(file, depth).catch(({ message }: Error) => [
    { name, problem: message.includes(name) ? message : `${name} cannot be read: ${message}` },
  ]);
}
