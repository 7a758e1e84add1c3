// Reads a deck's file in Node, as a game would.
import assert from 'node:assert/strict';
import { JSDOM } from 'jsdom';
import { readDeck } from '../../lib/decks/formats/file.js';
import { readDownload } from '../../lib/decks/formats/table.js';
import { cleanCards } from '../../lib/decks/model/clean.js';

const { document } = new JSDOM().window;
const parseHtml = (markup) => Object.assign(document.createElement('span'), { innerHTML: markup });

export const BASE = 'https://example.org/decks/';

/** What the part for usual .csv and .tsv files gives by itself. */
export function readUsual(body, name = 'words.csv', settings = {}) {
  const response = Object.defineProperty(new Response(body), 'url', { value: BASE + name });
  return readDownload(Promise.resolve(response), settings, cleanCards);
}

/** Where both readers take a file, they have to agree. */
export async function read(body, name = 'words.csv', settings = {}) {
  const readAny = () => readDeck(new Response(body), { name, base: BASE + name }, { ...settings, parseHtml });
  const usual = /\.[ct]sv$/i.test(name) && (await readUsual(body, name, settings));
  if (!usual) return readAny();
  assert.deepEqual(usual, await readAny().catch(({ message }) => message));
  return usual;
}

export const pairs = (...rows) => rows.map(([text, match]) => ({ text, match: { text: match } }));
