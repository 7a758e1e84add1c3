// Reads any table, in three steps: split.ts makes rows, columns.ts chooses columns, and cards.ts makes cards. In doubt, it asks.
import { faceOf } from '../dom/markup.js';
import type { ParseHtml } from '../dom/parse-html.js';
import { isBlank, type Deck, type Face } from '../model/card.js';
import { cleanCards, type Origin } from '../model/clean.js';
import { problem } from '../model/problem.js';
import { cardsIn, deckOf, type RowCard } from './cards.js';
import { chooseColumns, describeColumns, type Choice } from './columns.js';
import { attributesOf, questionAbout, type Question, type Way } from './question.js';
import { quoted, type Sheet, type TableSettings } from './rows.js';

export { splitText } from './split.js';

const CARDS_SHOWN = 2;

/** Each row's cards, with their markup obeyed if the sheet says so. */
export function makeCards(sheet: Sheet, choice: Choice, name: string, parseHtml?: ParseHtml): RowCard[] {
  return cardsIn(choice, name, sheet.isHtml && parseHtml ? (markup): Face => faceOf(parseHtml(markup)) : undefined);
}

/** A way's first cards, in a line. */
export function sampleOf({ sheet, choice }: Way, parseHtml?: ParseHtml): string {
  const shown = ({ text, image, audio }: Face): string => quoted(text || image || audio || '');
  const cards = makeCards(sheet, { ...choice, body: choice.body.slice(0, CARDS_SHOWN) }, '', parseHtml);
  return cards
    .map(({ card }) => `${shown(card)} ${isBlank(card.match) ? 'alone' : `with ${shown(card.match)}`}`)
    .join(', ');
}

function ask({ cause, ways }: Question, name: string, parseHtml?: ParseHtml): never {
  const lines = ways.map((way) => `For ${sampleOf(way, parseHtml)}…, add ${attributesOf(way.settings)}.`);
  const [{ sheet, choice, settings }] = ways;
  const others = settings.useColumns ? [describeColumns(sheet, choice)] : [];
  throw problem(
    'deck-invalid',
    name,
    [`this list can be read in two ways, as ${cause}.`, ...lines, ...others].join('\n\n'),
  );
}

/** Only a sheet that may be HTML needs `parseHtml`. */
export function readSheet(sheet: Sheet, origin: Origin, settings: TableSettings, parseHtml?: ParseHtml): Deck {
  const { name } = origin;
  const question = questionAbout(sheet, settings, name);
  if (question) ask(question, name, parseHtml);
  const choice = chooseColumns(sheet, settings, name);
  return deckOf({ sheet, choice, settings, made: makeCards(sheet, choice, name, parseHtml) }, origin, cleanCards);
}
