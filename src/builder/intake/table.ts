// A pasted or dropped table, read as the author has chosen, and otherwise as a game would read it.
import {
  chooseColumns,
  hasUnreadMarkup,
  languagesOf,
  makeCards,
  parseHtml,
  questionAbout,
  splitText,
  type Choice,
  type Columns,
  type Question,
  type Sheet,
  type TableSettings,
  type Top,
  type Way,
} from '../../internal/decks.js';
import { tidy } from '../../internal/values.js';
import { isEmpty, newRow, type Row, type Side } from '../../player/rows.js';
import { inDeck, withPackedMedia, type Packed } from './packed.js';

export interface TableSource {
  name: string;
  /** Text can be split in other ways. A workbook or JSON cannot. */
  content: string | Sheet;
  picks?: Picks;
  /** For one from an Anki package. */
  packed?: Packed;
}

/** What the author has said, if anything. */
export interface Picks {
  separator?: string;
  /** The separator is one that the author types. */
  typesSeparator?: boolean;
  hasHeader?: boolean;
  keepTitles?: boolean;
  keepMarkers?: boolean;
  obeysHtml?: boolean;
  columns?: Columns;
  /** One of an Anki package's decks. */
  deck?: string;
}

export interface Reading {
  sheet: Sheet;
  choice: Choice;
  /** What stands above the table, and is taken for its title. */
  titles: Top['titles'];
  /** What the author has to say before there can be cards. */
  question?: Question;
  /** It has tags that may be formatting, or be meant as text. */
  hasMarkup: boolean;
  rows: Row[];
  languages: [front?: string, back?: string];
}

function tidied(side: Side): Side {
  return side.text ? { ...side, text: tidy(side.text) } : side;
}

/** Throws, with the row, if the text cannot be split. */
export function readTable({ name, content, packed }: TableSource, picks: Picks): Reading {
  const split =
    typeof content === 'string'
      ? splitText(content, picks.separator, name, picks.keepMarkers)
      : inDeck(content, packed, picks.deck);
  const sheet = picks.obeysHtml ? { ...split, isHtml: true } : split;
  const settings: TableSettings = { hasHeader: picks.hasHeader, noHeader: picks.hasHeader === false };
  const guessed = chooseColumns(sheet, settings, name);
  const { titles } = guessed;
  const body = picks.keepTitles ? [...titles, ...guessed.body] : guessed.body;
  const choice = { ...guessed, body, columns: picks.columns ?? guessed.columns };
  const rows = makeCards(sheet, choice, name, parseHtml)
    .map(({ card: { match, note = '', ...front } }) => newRow(tidied(front), tidied(match), tidy(note)))
    .filter((row) => !isEmpty(row));
  const question = picks.columns ? undefined : questionAbout(sheet, settings, name);
  return {
    sheet,
    choice,
    titles,
    question,
    hasMarkup: hasUnreadMarkup(split, choice),
    rows: withPackedMedia(rows, packed),
    languages: languagesOf(choice),
  };
}

/** What the author picks in taking one of a question's ways. */
export function picksFor({ settings, sheet, choice }: Way): Picks {
  return {
    ...(settings.separator && { separator: sheet.separator }),
    ...((settings.hasHeader || settings.noHeader) && { hasHeader: Boolean(settings.hasHeader) }),
    ...(settings.useColumns && { columns: choice.columns }),
  };
}
