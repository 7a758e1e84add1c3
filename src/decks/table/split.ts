// The first step in reading a table: text into rows.
import Papa from 'papaparse';
import { checkCount } from '../model/clean.js';
import {
  alternates,
  blocksOf,
  hasMarkers,
  inLines,
  itemsWithLines,
  unwrapped,
  markdownTable,
  onNextLine,
  questionsAndAnswers,
  withoutMarkdown,
  withoutMarker,
} from './layouts.js';
import { filled, median, mostly, refuse, shareOf, TOP_ROWS, type Row, type Sheet } from './rows.js';
import { divide, guessSeparator, isExported, NONE, separatorNamed, type Guess } from './separator.js';

/** What Anki and Excel write above a table. */
const SETTING = /^(?:#(separator|html|columns|tags|notetype|deck|if matches|[a-z]+ column):|"?(sep)=)(.*)/;
const COMMENT = /^#[a-z ]+:[^,;\t]*$/;
const EMPTY = /^[\s,;"]*$/;
/** A heading or a comment, or what a table that was copied from a chat has around it. */
const NO_ROW = /^(#+|\/\/|%)( {2}| [^\s,;|=–-])|^(#+|```\w*|""")\s*$/;
/** Markup that only an editor writes. Anki's older exports have it, and no `#html:` line. */
const EDITORS_MARKUP = /<\/div>|\S&nbsp;|\S<br ?\/?>\S/;

interface Preamble {
  length: number;
  settings: Map<string, string>;
}

function readPreamble(lines: readonly string[]): Preamble {
  const content = lines.findIndex((line) => ![SETTING, COMMENT, EMPTY].some((kind) => kind.test(line)));
  const above = content < 0 ? lines : lines.slice(0, content);
  const settings = above.flatMap((line) => {
    const [, anki, excel, value] = SETTING.exec(line) ?? [];
    if (excel) return [['separator', value.slice(0, 1)] as const];
    return anki ? [[anki, value] as const] : [];
  });
  return { length: above.length, settings: new Map(settings) };
}

/** Gives nothing if a quotation mark is out of place. */
function parse(text: string, delimiter: string, quoteChar: string, name: string): string[][] | undefined {
  const rows: string[][] = [];
  let count = 0;
  let sound = true;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors }) {
      sound &&= !errors.some(({ type }) => type === 'Quotes');
      if (filled(data).length) checkCount(++count - TOP_ROWS, name);
      rows.push(data);
    },
  });
  return sound ? rows : undefined;
}

/** Spreadsheets quote cells. People and flash-card sites do not, and may begin a cell with a quotation of its own. */
function cellsOf(text: string, separator: string, name: string): string[][] {
  const asTyped = (each: string): string[][] => parse(each, separator, NONE, name) as string[][];
  // People put a space before a quoted cell, which CSV does not allow.
  const tight = separator === ',' && /, "[^",\n]+,[^"\n]*"(,|$)/m.test(text) ? text.replaceAll(', "', ',"') : text;
  const rows = parse(tight, separator, '"', name);
  const swallowedRows = (cell: string): boolean => separator === '\t' && cell.includes('\t') && cell.includes('\n');
  if (rows && !rows.some((cells) => cells.some(swallowedRows))) return rows;
  if (separator !== ',' && separator !== ';') return asTyped(text);
  return text.split('\n').flatMap((line, index) => {
    const cells = parse(line, separator, '"', name) ?? (line.split('"').length % 2 ? asTyped(line) : undefined);
    const advice = 'a quotation mark is opened and never closed. Mend it, or save the file from a spreadsheet.';
    return cells ? [cells[0] ?? []] : refuse(name, { number: index + 1, cells: [] }, advice);
  });
}

/** In `big,large, huge`, the comma that a space follows is part of the card. */
function withLooseCellsJoined(table: string[][], separator: string): string[][] {
  const isLoose = (cell: string, place: number): boolean => place > 0 && /^ \S/.test(cell);
  const widths = table
    .filter((cells) => filled(cells).length)
    .map((cells) => cells.filter((cell, place) => !isLoose(cell, place)).length);
  const width = Math.max(median(widths), widths[0]);
  if (median(widths) < 2) return table;
  return table.map((cells) => {
    const joined: string[] = [];
    for (const [place, cell] of cells.entries()) {
      const isSpare = isLoose(cell, place) && joined.length + cells.length - place > width;
      joined.push(isSpare ? joined.pop() + separator + cell : cell);
    }
    return joined;
  });
}

/** In `sun: the star: ours`, only as many marks divide as most lines have. */
function typedCells(lines: readonly string[], separator: string): string[][] {
  const endsInMark = mostly(filled(lines), (line) => line.endsWith(';'));
  const table = lines.map((line) => divide(endsInMark ? line.replace(/;\s*$/, '') : line, separator));
  const width = Math.max(2, median(table.map(({ length }) => length).filter((length) => length > 1)));
  return table.map((cells) =>
    cells.length > width ? [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)] : cells,
  );
}

function rowsOf(lines: readonly string[], separator: string, isStated: boolean, name: string): Row[] {
  checkCount(separator === '\n' || !isExported(separator) ? filled(lines).length / 2 - TOP_ROWS : 0, name);
  if (separator === '\n') return onNextLine(lines);
  const isTyped = !isExported(separator) && !(isStated && lines.some((line) => line.startsWith('"')));
  const cells = isTyped ? typedCells(lines, separator) : cellsOf(lines.join('\n'), separator, name);
  const table = /^[,;]$/.test(separator) ? withLooseCellsJoined(cells, separator) : cells;
  return table.map((each, index) => ({ number: index + 1, cells: each })).filter((row) => filled(row.cells).length);
}

/** As `guessSeparator`, for text that may also have its partners on lines of their own. */
function guessLayout(lines: readonly string[], isTyped: boolean): Guess {
  const guess = guessSeparator(lines.join('\n'), isTyped);
  if (!isTyped || guess.separator === '\t') return guess;
  const { separator, rival } = guess;
  const blocks = blocksOf(lines);
  const isDivided =
    separator !== NONE && !rival && shareOf(filled(lines), (line) => divide(line, separator).length > 1) > 0.75;
  if (isDivided) return guess;
  if (blocks.length > 1 && shareOf(blocks, ({ cells }) => cells.length === 2) >= 0.75) return { separator: '\n' };
  return alternates(lines)
    ? { separator: '\n', rival: { cause: 'every other line may be a partner', separator } }
    : guess;
}

/** `keepsMarkers` leaves a list's numbers or bullets on its cards. */
export function splitText(text: string, given: string | null | undefined, name: string, keepsMarkers = false): Sheet {
  const isTyped = !/\.[ct]sv$/i.test(name);
  const isMarkdown = /\.(md|markdown)$/i.test(name);
  const all = (given ? text : inLines(unwrapped(text)))
    .split(/\r\n?|\n/)
    .map((line) => (NO_ROW.test(line) ? '' : line));
  const { length, settings } = readPreamble(all);
  const stated = given || settings.get('separator');
  const written = all.fill('', 0, length);
  const table = !stated || separatorNamed(stated) === '|' ? markdownTable(written) : undefined;
  if (table) return { ...table, separator: '|' };
  const blocks = !stated && isTyped && (questionsAndAnswers(written) ?? (isMarkdown && itemsWithLines(written)));
  if (blocks) return { rows: blocks, separator: '\n' };

  // In Markdown, what is no item of the list is its prose.
  const items = isMarkdown && written.some((line) => withoutMarker(line) !== line);
  const shown = isMarkdown
    ? written.map((line) => (items && withoutMarker(line) === line ? '' : withoutMarkdown(line)))
    : written;
  const bare = hasMarkers(shown) && (isTyped || !stated) ? shown.map(withoutMarker) : shown;
  const guessFor = (lines: string[]): Guess =>
    stated ? { separator: separatorNamed(stated) } : guessLayout(lines, isTyped);
  // `1.⇥first` and `1. Mai` need their numbers.
  const marked =
    bare !== shown &&
    (isMarkdown || guessFor(bare).separator !== NONE || guessFor(shown).separator === NONE) &&
    isTyped;
  const lines = marked && !keepsMarkers ? bare : shown;
  const { separator, rival } = guessFor(lines);

  const sheetFor = (each: string): Sheet => ({
    rows: rowsOf(lines, each, Boolean(stated), name),
    separator: each,
    marked,
    names: settings.get('columns')
      ? { number: length, cells: (settings.get('columns') as string).split(each) }
      : undefined,
    bookkeeping: [...settings].filter(([key]) => key.endsWith(' column')).map(([, place]) => parseInt(place) - 1),
    isHtml: settings.get('html')?.startsWith('true') ?? ((each === '\t' && EDITORS_MARKUP.test(text)) || undefined),
  });
  return { ...sheetFor(separator), rival: rival && { cause: rival.cause, sheet: sheetFor(rival.separator) } };
}
