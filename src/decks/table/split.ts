// The first step in reading a table: text into rows.
import Papa from 'papaparse';
import { checkCount } from '../model/clean.js';
import { filled, listed, mostly, quoted, refuse, TOP_ROWS, type Row, type Sheet } from './rows.js';
import { guessSeparator, NONE, separatorNamed, type Guess } from './separator.js';

/** What Anki and Excel write above a table. */
const SETTING = /^(?:#(separator|html|columns|tags|notetype|deck|if matches|[a-z]+ column):|"?(sep)=)(.*)/;
const COMMENT = /^#[a-z ]+:[^,;\t]*$/;
const EMPTY = /^[\s,;"]*$/;
/** What a table that was copied from a chat has around it. */
const FENCE = /^```\w*\s*$/;
/** The line under a Markdown table's header. */
const RULE = /^:?-{3,}:?$/;

interface Preamble {
  length: number;
  settings: Map<string, string>;
  comments: string[];
}

function readPreamble(lines: readonly string[]): Preamble {
  const content = lines.findIndex((line) => ![SETTING, COMMENT, EMPTY].some((kind) => kind.test(line)));
  const above = content < 0 ? lines : lines.slice(0, content);
  const settings = above.flatMap((line) => {
    const [, anki, excel, value] = SETTING.exec(line) ?? [];
    if (excel) return [['separator', value.slice(0, 1)] as const];
    return anki ? [[anki, value] as const] : [];
  });
  const comments = above.filter((line) => COMMENT.test(line) && !SETTING.test(line));
  return { length: above.length, settings: new Map(settings), comments };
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
function cellsOf(text: string, separator: string, linesAbove: number, name: string): string[][] {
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
    return cells ? [cells[0] ?? []] : refuse(name, { number: linesAbove + index + 1, cells: [] }, advice);
  });
}

/** In a list of one column, the comma in `3,5` or `1,000` is part of the number. */
function mendNumbers(rows: Row[]): void {
  if (mostly(rows, ({ cells }) => cells.length > 1)) return;
  for (const row of rows) if (/^[-$€£]?\d+(,\d+)+(\.\d+)?$/.test(row.cells.join())) row.cells = [row.cells.join()];
}

export function splitText(text: string, given: string | null | undefined, name: string): Sheet {
  const lines = text.split(/\r\n?|\n/).map((line) => (FENCE.test(line) ? '' : line));
  const { length, settings, comments } = readPreamble(lines);
  const body = lines.slice(length).join('\n');
  const stated = given || settings.get('separator');
  const { separator, doubt, likelier }: Guess = stated ? { separator: separatorNamed(stated) } : guessSeparator(body);
  const rows = cellsOf(body, separator, length, name)
    .map((cells, index): Row => ({ number: length + index + 1, cells }))
    .filter(({ cells }) => filled(cells).some((cell) => separator !== '|' || !RULE.test(cell)));
  if (!stated) mendNumbers(rows);

  const names = settings.get('columns');
  const skipped = comments.length ? `taken for comments, and not played: ${listed(comments.map(quoted))}.` : '';
  return {
    rows,
    separator,
    likelier,
    names: names ? { number: length, cells: names.split(separator) } : undefined,
    bookkeeping: [...settings].filter(([key]) => key.endsWith(' column')).map(([, place]) => parseInt(place) - 1),
    isHtml: settings.get('html')?.startsWith('true'),
    doubts: [doubt ?? '', skipped].filter(Boolean),
  };
}
