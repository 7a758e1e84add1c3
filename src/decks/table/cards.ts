// The third step in reading a table: rows into cards.
import { isBlank, type Deck, type Face } from '../model/card.js';
import { checkCount, type cleanOwnCards, type Origin } from '../model/clean.js';
import { cardFrom, PLAIN_ORDER } from '../model/names.js';
import { problem } from '../model/problem.js';
import { cellReader, clozeSides, isCloze } from './anki.js';
import type { Choice } from './columns.js';
import { cardLike, givesPartner } from './header.js';
import { languageNamed } from './language-names.js';
import { filled, listed, quoted, usedWidth, type Row, type Sheet, type TableSettings } from './rows.js';

export interface RowCard {
  row: Row;
  card: Face & { match: Face; note?: string };
}

interface ReadTable {
  sheet: Sheet;
  choice: Choice;
  settings: TableSettings;
  made: RowCard[];
}

/** `# Animals`, `Unit 2` or `Verbs:`, alone in its row. */
const SECTION = /^(#|\/\/)|^\p{Lu}\p{L}+ \d|:$|^[^\p{L}\p{N}]{3,}$/u;
const MARKUP = /<\/(b|i|div|span|sup|sub|ruby)>|<br ?\/?>.|<img [^<>]{0,200}src=|\S&nbsp;/;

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

/** Each row's cards, as they were typed. A header that comes again further down is none. */
export function cardsIn(choice: Choice, name: string, readMarkup?: (markup: string) => Face): RowCard[] {
  const readCell = cellReader(readMarkup);
  const names = filled(choice.header?.cells ?? []);
  const cards: RowCard[] = [];
  for (const row of choice.body)
    if (names.length < 2 || String(filled(row.cells)) !== String(names))
      checkCount(cards.push(...cardsOf(row, choice, readCell)), name);
  return cards;
}

/** Whether the columns that are played have tags that nothing has said to obey. */
export function hasUnreadMarkup({ isHtml }: Sheet, { body, columns }: Choice): boolean {
  const isText = (place: number): boolean => PLAIN_ORDER.some((column) => column === columns[place]);
  return (
    isHtml === undefined && body.some(({ cells }) => cells.some((cell, place) => isText(place) && MARKUP.test(cell)))
  );
}

/** Why a row cannot be played, if so. A picture or a sound may well pair with itself. */
function faultOf({ row, card }: RowCard, sheet: Sheet, choice: Choice, wantsPartner: boolean): string | undefined {
  const { header, by } = choice;
  if (isBlank(card)) return 'no face';
  if (wantsPartner && isBlank(card.match) && (by === 'author' || !(card.image || card.audio))) return 'no partner';
  const isSpare = (cell: string, place: number): unknown =>
    place >= usedWidth(header as Row) && !choice.columns[place] && !sheet.bookkeeping?.includes(place) && cell.trim();
  // Which of its separators belongs to a card cannot be told.
  return header && /^[,;]$/.test(sheet.separator ?? '') && row.cells.some(isSpare)
    ? 'more cells than the header'
    : undefined;
}

/** The cards that can be played, and remarks on the rest. */
export function deckOf(
  { sheet, choice, settings, made }: ReadTable,
  origin: Origin,
  clean: typeof cleanOwnCards,
): Deck {
  const { name } = origin;
  const { titles, header, columns, by } = choice;
  const hasPartners = givesPartner(columns) && made.some(({ card }) => !isBlank(card.match));
  const wantsPartner = hasPartners && (by === 'author' || !settings.facesOnly);
  const judged = made.map((each) => ({ ...each, fault: faultOf(each, sheet, choice, wantsPartner) }));
  const kept = judged.filter(({ fault }) => !fault);

  const unit = sheet.keyed ? 'card' : 'row';
  const isSection = ({ cells }: Row): boolean => filled(cells).length === 1 && SECTION.test(filled(cells)[0]);
  const leftOut = [
    ...(header ? cardLike(titles, header) : titles).map((row) => ({ row, fault: 'taken for a title' })),
    ...judged.filter(({ fault }) => fault),
  ]
    .filter(({ row }) => !isSection(row))
    .map(({ row, fault }) => `${quoted(filled(row.cells).join(', '))} (${unit} ${row.number}, ${fault})`);
  const remedy = sheet.keyed ? 'use the keys html and match-html' : 'make #html:true the first line';
  const remarks = [
    ...(sheet.remarks ?? []),
    ...(leftOut.length ? [`Left out: ${listed(leftOut, 3)}.`] : []),
    ...(hasUnreadMarkup(sheet, choice) ? [`HTML tags are shown as text. To have them obeyed, ${remedy}.`] : []),
  ];
  if (kept.length < 2 && leftOut.length)
    throw problem('deck-invalid', name, `it has fewer than two whole cards. ${remarks.join(' ')}`);
  return {
    cards: clean(
      kept.map(({ card }) => card),
      { ...origin, place: (index) => `${unit} ${kept[index].row.number}` },
    ),
    languages: languagesOf(choice),
    remarks,
  };
}
