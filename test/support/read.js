// Reads a deck's file in Node, as a game would.
import { JSDOM } from 'jsdom';
import { readDeck } from '../../lib/decks/formats/file.js';

const { document } = new JSDOM().window;
const parseHtml = (markup) => Object.assign(document.createElement('span'), { innerHTML: markup });

export const BASE = 'https://example.org/decks/';

export const read = (body, name = 'words.csv', settings = {}) =>
  readDeck(new Response(body), { name, base: BASE + name }, { ...settings, parseHtml });

export const pairs = (...rows) => rows.map(([text, match]) => ({ text, match: { text: match } }));
