// A table is read in three steps: split.ts makes rows, columns.ts chooses columns, and this makes cards.
import { cellReader, clozeSides, isCloze } from './anki.js';
import type { ParseHtml } from '../dom/parse-html.js';
import { isBlank, type Deck, type Face } from '../model/card.js';
import { checkCount, cleanCards, type Origin } from '../model/clean.js';
import { chooseColumns, type Choice, type ColumnSettings } from './columns.js';
import { doubtsAbout } from './doubts.js';
import { givesPartner } from './header.js';
import { languageNamed } from './language-names.js';
import { cardFrom, PLAIN_ORDER } from '../model/names.js';
import { listed, mostly, refuse, usedWidth, type Row, type Sheet } from './rows.js';

export { splitText } from './split.js';

interface RowCard {
  row: Row;
  card: Face & { match: Face; note?: string };
}

/** Refuses rows that were not split as their author meant, where the cards would otherwise be silently wrong. */
function checkShape(
  { separator, doubts = [], bookkeeping = [] }: Sheet,
  { header, body, columns, by }: Choice,
  name: string,
): void {
  if (!separator || (by === 'author' && !header)) return;
  const all = header ? [header, ...body] : body;
  const paired = mostly(all, ({ cells }) => cells.length > 1);
  const width = paired ? Math.max(header ? usedWidth(header) : 0, by === 'order' ? columns.length : 0) : 1;
  const hint = doubts.map((doubt) => `${doubt} Otherwise: `).join('');
  for (const row of body) {
    if (row.cells.some((cell, place) => place >= width && cell.trim() && !bookkeeping.includes(place))) {
      const remedy = paired ? 'Remove the extra ones, or put' : 'If no row has a partner, set separator="none", or put';
      const advice = `${remedy} quotes around a cell with "${separator}" in it.`;
      refuse(name, row, `${hint}this row has ${usedWidth(row)} cells, which is too many. ${advice}`);
    }
    if (paired && by !== 'author' && row.cells.length === 1 && !isCloze(row.cells[0])) {
      const sides = PLAIN_ORDER.map((column) => columns.indexOf(column) + 1).filter(Boolean);
      const leave = sides.length > 1 ? `, or set use-columns="${sides}" to leave out such rows` : '';
      refuse(name, row, `${hint}this row has fewer cells than the others. Give it a partner${leave}.`);
    }
  }
}

/** A cloze is both sides by itself, so what would be its partner is its note. */
function cardsOf(row: Row, { columns }: Choice, readCell: (cell: string) => Face): RowCard[] {
  const [face = '', partner] = PLAIN_ORDER.map((column) => row.cells[columns.indexOf(column)]);
  if (!isCloze(face)) return [{ row, card: cardFrom(row.cells, columns, readCell) }];
  return clozeSides(face).map((sides) => ({ row, card: cardFrom([...sides, partner], PLAIN_ORDER, readCell) }));
}

export function languagesOf({ header, columns }: Choice): [face?: string, match?: string] {
  const [face, match] = PLAIN_ORDER.map((column) => languageNamed(header?.cells[columns.indexOf(column)] ?? ''));
  return [face, match];
}

/** Each row's cards, as they were typed. */
export function makeCards(sheet: Sheet, choice: Choice, name: string, parseHtml: ParseHtml): RowCard[] {
  const readCell = cellReader(sheet.isHtml ? parseHtml : undefined);
  const cards: RowCard[] = [];
  for (const row of choice.body) checkCount(cards.push(...cardsOf(row, choice, readCell)), name);
  return cards;
}

export function readSheet(sheet: Sheet, origin: Origin, settings: ColumnSettings, parseHtml: ParseHtml): Deck {
  const { name } = origin;
  const choice = chooseColumns(sheet, settings, name);
  checkShape(sheet, choice, name);
  const made = makeCards(sheet, choice, name, parseHtml);
  const wantsPartner = givesPartner(choice.columns);
  const chosen = choice.by === 'author';
  const halves = new Set(made.filter(({ card }) => (wantsPartner && isBlank(card.match)) || (chosen && isBlank(card))));
  const kept = chosen ? made.filter((each) => !halves.has(each)) : made;
  const unit = sheet.keyed ? 'card' : 'row';
  const which = `${unit} ${listed([...halves].map(({ row }) => row.number))}`;
  const lack = chosen
    ? `${which} lacks a side, and is left out.`
    : `${which} has no partner, and pairs with itself. Give it one, or set use-columns to leave out such rows.`;
  const doubts = [
    ...doubtsAbout(sheet, choice),
    ...(halves.size && (chosen || halves.size < made.length) ? [lack] : []),
  ];
  return {
    cards: cleanCards(
      kept.map(({ card }) => card),
      { ...origin, place: (index) => `${unit} ${kept[index].row.number}` },
    ),
    languages: languagesOf(choice),
    warnings: doubts.map((doubt) => `${name}: ${doubt}`),
  };
}
