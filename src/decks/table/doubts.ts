// Signs that a table plays, but not as its author meant. Each says what to set.
import { isCloze } from './anki.js';
import { describeColumns } from './column-advice.js';
import { openPlaces, type Choice } from './columns.js';
import { cardLike, givesPartner, isHeader } from './header.js';
import { isLanguageTag } from './language-names.js';
import { columnOf, filled, isNumeric, listed, mostly, quoted, TOP_ROWS, type Row, type Sheet } from './rows.js';

type Check = (sheet: Sheet, choice: Choice) => string | false | undefined;

const SHORT_NAME = /^[^.?!]{1,24}$/;
const MARKUP = /<\/(b|i|div|span|sup|sub|ruby)>|<br ?\/?>.|<img [^<>]{0,200}src=|\S&nbsp;/;

function shown({ cells }: Row): string {
  return quoted(filled(cells).join());
}

const skippedTitles: Check = (_, { titles, header }) => {
  const doubtful = cardLike(titles, header);
  return doubtful.length > 0 && `taken for the table's title, and not played: ${listed(doubtful.map(shown))}.`;
};

const loneName: Check = (_, { header, by }) =>
  by === 'name' &&
  header &&
  /^(name|title|picture)$/.test(filled(header.cells).join()) &&
  `${shown(header)} was taken for a header. If it is a card, set use-columns="1".`;

const playedHeader: Check = (_, { header, body }) => {
  if (header || !body.length) return undefined;
  const named = body.slice(1, TOP_ROWS).find(({ cells }) => filled(cells).length > 1 && isHeader(cells));
  if (named)
    return `row ${named.number} was played as a card. If it is the header, set use-columns="${filled(named.cells)}".`;
  const [first, ...rest] = body.map(({ cells }) => filled(cells));
  const isTitleCase = (cells: string[]): boolean => cells.every((cell) => /^\p{Lu}/u.test(cell));
  const overNumbers = first.some((cell, place) => !isNumeric(cell) && rest.every((cells) => isNumeric(cells[place])));
  const standsOut =
    rest.length > 1 &&
    (overNumbers || (isTitleCase(first) && first.every((cell) => SHORT_NAME.test(cell)) && !rest.some(isTitleCase)));
  const areLanguages = first.every(isLanguageTag) && new Set(first).size > 1;
  return (
    first.length > 1 &&
    (standsOut || areLanguages) &&
    `${shown(body[0])} was played as a card. If it names the columns, add has-header.`
  );
};

const oddColumns: Check = (sheet, choice) => {
  const { columns, body, by, header } = choice;
  if (by === 'author') return undefined;
  const spare = openPlaces(sheet, choice).filter((place) => !columns[place] && columnOf(body, place).some(Boolean));
  if (spare.length && (by === 'order' || !givesPartner(columns)))
    return `some columns are not played. ${describeColumns(sheet, choice)}`;
  const places = [columns.indexOf('face'), columns.indexOf('match'), columns.indexOf('note')];
  const [faces, partners, notes] = places.map((place) => filled(columnOf(body, place)));
  if (by === 'name' || notes.length < body.length || faces.some(isCloze)) return undefined;
  const numbered = faces.every(isNumeric) && !notes.every(isNumeric);
  const fewPartners = new Set(partners).size <= body.length / 2 && new Set(notes).size === body.length;
  const sides = numbered ? [places[1], places[2]] : [places[0], places[2]];
  const setting = `${header ? 'has-header ' : ''}use-columns="${sides.map((place) => place + 1)}"`;
  return (
    (numbered || fewPartners) && `column ${places[2] + 1} was read as notes. If it holds the partners, set ${setting}.`
  );
};

/** In `big,large, huge`, the second comma may be part of the partner. */
const strayCells: Check = ({ separator }, { header, body }) => {
  if (header || !separator) return undefined;
  const widths = body.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const usual = widths[(widths.length - 1) >> 1];
  const isSpaced = (cell = ''): boolean => /^ \S/.test(cell);
  const mixesSpacing = ({ cells }: Row): boolean =>
    cells.length > 2 && isSpaced(cells[1]) !== isSpaced(cells[2]) && filled(cells).length > 2;
  const isProse = mostly(
    body,
    ({ cells }) => /^\p{Lu}.*[.!?]$/u.test(cells.join()) && /^ \p{Ll}/u.test(cells[1] ?? ''),
  );
  if (isProse && separator === ',')
    return 'the rows were split at their commas. If each is one sentence, set separator="none".';
  const stray = body.filter((row) => separator !== '\t' && (filled(row.cells).length > usual || mixesSpacing(row)));
  return (
    stray.length > 0 &&
    `row ${listed(stray.map(({ number }) => number))} has a cell more, such as ${quoted(filled(stray[0].cells).at(-1) as string)}. ` +
      `If "${separator}" is part of a card there, put quotes around that cell. If it is a note, add the header front${separator}back${separator}note.`
  );
};

const unreadMarkup: Check = ({ isHtml }, { body, columns }) =>
  isHtml === undefined &&
  !columns.some((column) => column?.endsWith('html')) &&
  body.some(({ cells }) => cells.some((cell) => MARKUP.test(cell))) &&
  'its HTML tags are shown as text. To have them obeyed, make #html:true the first line.';

export function doubtsAbout(sheet: Sheet, choice: Choice): string[] {
  const checks = [skippedTitles, loneName, playedHeader, oddColumns, strayCells, unreadMarkup];
  return [...(sheet.doubts ?? []), ...checks.map((check) => check(sheet, choice))].filter(
    (doubt) => typeof doubt === 'string',
  );
}
