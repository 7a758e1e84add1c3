import { asList, isObject } from '../../core/values.js';
import type { ParseHtml } from '../dom/parse-html.js';
import { isBlank, type Credit, type Deck, type Face } from '../model/card.js';
import { checkCount, cleanCards } from '../model/clean.js';
import { problem } from '../model/problem.js';
import { listed } from '../table/rows.js';
import { CONTENT_TYPES, type Json } from './h5p-types.js';
import { unpack, type Files } from './unzip.js';
import { faceOf } from '../dom/markup.js';
import { wordsOf } from '../dom/words.js';

type PlainText = (markup: unknown) => string;

const ARCHIVE = { kind: 'H5P file', megabytes: 100, advice: 'Use fewer or smaller pictures and sounds.' };
const PLAYS_EVERYWHERE = /mpeg|mp3|mp4|m4a|wav/;
const MANIFEST = 'h5p.json';
const CONTENT = 'content/content.json';

function readJson(files: Files, path: string, name: string): Json {
  try {
    const data: unknown = JSON.parse(new TextDecoder().decode(files[path]));
    if (isObject(data)) return data;
  } catch {
    // Reported below.
  }
  throw problem('deck-invalid', name, `its ${path} is missing or damaged. Download the H5P file again.`);
}

/** A sound may be there in several formats. */
function formatsOf(value: unknown): Json[] {
  return asList<unknown>(value).filter((item): item is Json => isObject(item) && typeof item.path === 'string');
}

/** Higher for a sound that this browser plays, and then for one that a copy of the game will play in others. */
function playability({ mime }: Json): number {
  const playsHere = globalThis.Audio && new Audio().canPlayType(String(mime));
  return (playsHere ? 2 : 0) + Number(PLAYS_EVERYWHERE.test(String(mime)));
}

function creditOf({ copyright }: Json, plainText: PlainText): Credit | undefined {
  if (!isObject(copyright)) return undefined;
  // `U` is H5P's "undisclosed".
  const licence =
    copyright.license === 'U' ? '' : [copyright.license, copyright.version].map(plainText).join(' ').trim();
  const source = plainText(copyright.source);
  const url = /^https?:\/\//i.test(source) ? source : undefined;
  const words = [...[copyright.title, copyright.author, copyright.year].map(plainText), licence, url ? '' : source];
  const text = words.filter(Boolean).join(', ') || url;
  return text ? { text, url } : undefined;
}

/** Equal bytes get one name, because the player sees one picture. */
function contentName(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index], 0x01000193);
  return `h5p-${bytes.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** Only an H5P file's two JSON files and its cards' media are unpacked, never its libraries. */
export function readH5p(bytes: Uint8Array, name: string, parseHtml: ParseHtml): Deck {
  const parsed = (markup: unknown): Element | undefined =>
    typeof markup === 'string' || typeof markup === 'number' ? parseHtml(String(markup)) : undefined;
  const plainText: PlainText = (markup) => {
    const root = parsed(markup);
    return root ? wordsOf(root).trim() : '';
  };
  const formatted = (markup: unknown): Face => {
    const root = parsed(markup);
    const { text, html } = root ? faceOf(root) : ({} as Face);
    return { text: text?.trim(), html };
  };
  const texts = unpack(bytes, (path) => path === MANIFEST || path === CONTENT, name, ARCHIVE);
  const { mainLibrary } = readJson(texts, MANIFEST, name);
  const contentType = CONTENT_TYPES.get(String(mainLibrary));
  if (!contentType) {
    throw problem(
      'deck-invalid',
      name,
      `this is ${plainText(mainLibrary) || 'other'} content. Use an H5P Memory Game, Dialog Cards or Flashcards.`,
    );
  }
  const content = readJson(texts, CONTENT, name);
  const list = content[contentType.list];
  const given = Array.isArray(list) ? list.filter(isObject) : [];
  checkCount(given.length, name);
  // Memory Game 1.0 has bare images as cards.
  const entries = given.map((entry): Json => (entry.path ? { image: entry } : entry));

  const media = entries.flatMap((entry) =>
    [entry.image, entry.audio, entry.match, entry.matchAudio].flatMap(formatsOf),
  );
  const pathOf = (medium: Json): string => `content/${String(medium.path).replace(/#tmp$/, '')}`;
  const paths = new Set(media.map(pathOf));
  const unpacked = unpack(bytes, (path) => paths.has(path), name, ARCHIVE);
  const names = new Map(Object.entries(unpacked).map(([path, data]) => [path, contentName(data)]));
  const files = new Map<string, Blob>();

  function locate(value: unknown, index: number): string | undefined {
    // The first format names the sound in every browser, whichever is played.
    const [medium, ...others] = formatsOf(value);
    if (!medium) return undefined;
    if (/^https?:\/\//i.test(String(medium.path))) return String(medium.path);
    const path = pathOf(medium);
    const file = names.get(path);
    if (!file)
      throw problem(
        'deck-invalid',
        `${name}, card ${index + 1}`,
        `${path} is not in the file. Export it from H5P again.`,
      );
    const packed = [medium, ...others].filter((each) => names.has(pathOf(each)));
    const [best] = packed.sort((one, other) => playability(other) - playability(one));
    const type = /^(image|audio)\//.test(String(best.mime)) ? String(best.mime) : 'application/octet-stream';
    if (!files.has(file)) files.set(file, new Blob([unpacked[pathOf(best)] as BlobPart], { type }));
    return file;
  }

  const halves: number[] = [];
  const kept = entries.flatMap((entry, index) => {
    const card = contentType.cardOf(entry, { plainText, formatted, locate: (value) => locate(value, index) });
    const [hasFace, hasMatch] = [!isBlank(card), !isBlank(card.match)];
    if (contentType.needsAnswer && hasFace !== hasMatch) halves.push(index + 1);
    // The H5P editor leaves empty cards behind, and its player skips them too.
    return hasFace && (hasMatch || !contentType.needsAnswer) ? { card, number: index + 1 } : [];
  });
  const cards = kept.map(({ card }) => card);
  const lack = `card ${listed(halves)} lacks a question or an answer`;
  if (halves.length && cards.length < 2)
    throw problem('deck-invalid', name, `${lack}. Give at least two cards both, and export it again.`);

  const credits = new Map(
    media.flatMap((medium) => creditOf(medium, plainText) ?? []).map((credit) => [credit.text + credit.url, credit]),
  );
  const pairs = Math.min(
    Math.floor(Number(isObject(content.behaviour) && content.behaviour.numCardsToUse)),
    cards.length,
    100,
  );
  return {
    cards: cleanCards(cards, { name, place: (index) => `card ${kept[index].number}` }),
    files,
    credits: [...credits.values()],
    pairs: pairs >= 2 ? pairs : undefined,
    remarks: halves.length ? [`${name}: ${lack}, and is left out.`] : [],
  };
}
