// Text into cells, with its quotation marks obeyed or kept.
import { dsvFormat } from 'd3-dsv';
import { checkCount } from '../model/clean.js';
import { filled, TOP_ROWS } from './rows.js';

/** d3-dsv divides at one character, so this stands for any separator. Unicode keeps it out of texts for such a use. */
const DIVIDER = '\uffff';
/** A cell that opens a quotation, and its closing mark if that ends the cell. */
const QUOTATION = /(?<=^|[\n\uffff])("[^"]*(?:""[^"]*)*)("$|"[^\S\n]*(?=[\n\uffff]))?/g;
/** A file that was saved twice may have a second one. */
const BYTE_ORDER_MARK = /^\ufeff/;

const { parseRows } = dsvFormat(DIVIDER);

function counted(rows: string[][], name: string): string[][] {
  checkCount(rows.filter((cells) => filled(cells).length).length - TOP_ROWS, name);
  return rows;
}

/** As a spreadsheet writes them. Gives nothing if a quotation mark is out of place. */
export function quotedCells(text: string, separator: string, name: string): string[][] | undefined {
  let isSound = true;
  // d3-dsv tells of no mark that is out of place, and takes a space after a closing one for the separator.
  const tight = text
    .replace(BYTE_ORDER_MARK, '')
    .replaceAll(separator, DIVIDER)
    .replace(QUOTATION, (whole, opened: string, closing?: string) => {
      isSound &&= Boolean(closing);
      return closing ? `${opened}"` : whole;
    });
  const rows = counted(parseRows(tight), name);
  return isSound ? rows.map((cells) => cells.map((cell) => cell.replaceAll(DIVIDER, () => separator))) : undefined;
}

/** Quotation marks are part of the cells. */
export function literalCells(text: string, separator: string, name: string): string[][] {
  const lines = text.replace(BYTE_ORDER_MARK, '').split('\n');
  return counted(
    lines.map((line) => line.split(separator)),
    name,
  );
}
