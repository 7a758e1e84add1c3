import Papa from 'papaparse';
import { checkCount } from './clean.js';
import { problem } from './problem.js';

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

/** A character that no list has, for a table with no separator or no quoting. */
const NONE = '\x1f';

export function refuse(name: string, { number }: Row, advice: string): never {
  throw problem('deck-invalid', `${name}, row ${number}`, advice);
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Known names contain no separator, so a header shows the table's. */
export function separatorOfHeader(line: string): string {
  return /[\t;,]/.exec(line)?.[0] ?? NONE;
}

/** Papa Parse's own guess is whatever makes most cells, and word lists are full of commas: `go;gehen, ging`. */
export function separatorOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, 'x').match(/^.*\S.*/gm) ?? [];
  const mostHave = (mark: RegExp): boolean => mostly(lines, (line) => mark.test(line));
  if (mostHave(/\t/)) return '\t';
  const semicolonsAreProse = mostHave(/\S; /) && mostHave(/,\S/);
  return mostHave(/;/) && !semicolonsAreProse ? ';' : ',';
}

export function parseRows(text: string, separator: string, linesAbove: number, name: string): Row[] {
  const rows: Row[] = [];
  let number = linesAbove;
  let cursor = 0;
  // Flash-card exports quote nothing, so a cell may begin with a quotation of its own.
  const quotesAreText = separator === '\t' && /(^|\t)"[^"\t\n]+" *[^"\s]/m.test(text);
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    quoteChar: quotesAreText ? NONE : '"',
    skipEmptyLines: 'greedy',
    step({ data, errors, meta }) {
      const [skipped] = /^[\s,;]*/.exec(text.slice(cursor, meta.cursor)) ?? [''];
      number += skipped.split('\n').length;
      cursor = meta.cursor;
      const row = { number, cells: data };
      if (errors.some(({ type }) => type === 'Quotes')) {
        const fault = 'a cell begins with a quotation mark but does not end with one';
        refuse(name, row, `${fault}. Mend it, or save the file from a spreadsheet.`);
      }
      // The first rows may be a header, or titles.
      checkCount(rows.push(row) - 2, name);
    },
  });
  return rows;
}
