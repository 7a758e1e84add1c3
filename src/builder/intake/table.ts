// A pasted or dropped table, read as the author has chosen, and otherwise as a game would read it.
import {
  chooseColumns,
  languagesOf,
  makeCards,
  openPlaces,
  parseHtml,
  PLAIN_ORDER,
  splitText,
  topAt,
  type Choice,
  type Column,
  type Columns,
  type Sheet,
  type Top,
} from '../../internal/decks.js';
import { tidy } from '../../internal/values.js';
import { isEmpty, newRow, type Row, type Side } from '../../player/rows.js';
import { DASH, hasMarkers, inLines, isDash, withoutMarkers, withPlainDashes } from './typed-list.js';

export interface TableSource {
  name: string;
  /** Text can be split in other ways. A workbook or JSON cannot. */
  content: string | Sheet;
  picks?: Picks;
}

/** What the author has said, if anything. */
export interface Picks {
  separator?: string;
  /** The separator is one that the author types. */
  typesSeparator?: boolean;
  hasHeader?: boolean;
  keepTitles?: boolean;
  keepMarkers?: boolean;
  columns?: Columns;
}

export interface Reading {
  sheet: Sheet;
  choice: Choice;
  /** What stands above the table, and is taken for its title. */
  titles: Top['titles'];
  /** Its lines have numbers or bullets. */
  marked: boolean;
  rows: Row[];
  languages: [front?: string, back?: string];
}

function split({ name, content }: TableSource, { separator, keepMarkers }: Picks): Sheet {
  if (typeof content !== 'string') return content;
  const text = inLines(hasMarkers(content) && !keepMarkers ? withoutMarkers(content) : content);
  const sheet = splitText(text, separator, name);
  const meant = separator ?? sheet.likelier;
  if (meant && isDash(meant)) return splitText(withPlainDashes(text), DASH, name);
  return sheet.likelier ? splitText(text, sheet.likelier, name) : sheet;
}

function inPlainOrder(sheet: Sheet, top: Top): Choice {
  const places = openPlaces(sheet, top);
  const columns: (Column | undefined)[] = [];
  places
    .slice(0, places.length > PLAIN_ORDER.length ? 2 : undefined)
    .forEach((place, index) => (columns[place] = PLAIN_ORDER[index]));
  return { ...top, columns, by: 'order' };
}

/** Where a game would refuse to guess, the author sees the first two columns, and can choose others. */
function guess(sheet: Sheet, hasHeader: boolean | undefined): Choice {
  const { names, rows } = sheet;
  try {
    const choice = chooseColumns(sheet, { hasHeader }, '');
    return hasHeader === false && choice.header && !names ? inPlainOrder(sheet, { titles: [], body: rows }) : choice;
  } catch {
    const headless = names || hasHeader === false;
    return inPlainOrder(sheet, headless ? { titles: [], header: names, body: rows } : topAt(rows, 0));
  }
}

function tidied(side: Side): Side {
  return side.text ? { ...side, text: tidy(side.text) } : side;
}

/** Throws, with the row, if the text cannot be split. */
export function readTable(table: TableSource, picks: Picks): Reading {
  const sheet = split(table, picks);
  const guessed = guess(sheet, picks.hasHeader);
  const { titles } = guessed;
  const body = picks.keepTitles ? [...titles, ...guessed.body] : guessed.body;
  const choice = { ...guessed, body, columns: picks.columns ?? guessed.columns };
  const rows = makeCards(sheet, choice, table.name, parseHtml)
    .map(({ card: { match, note = '', ...front } }) => newRow(tidied(front), tidied(match), tidy(note)))
    .filter((row) => !isEmpty(row));
  const marked = typeof table.content === 'string' && hasMarkers(table.content);
  return { sheet, choice, titles, marked, rows, languages: languagesOf(choice) };
}
