// A deck that is given as an array of rows. The `cards` property and `replay` read it as a JSON file's is read.
import type { Deck, Rows } from '../model/card.js';
import { checkCount, type Origin } from '../model/clean.js';
import { readSheet } from '../table/any-table.js';
import type { TableSettings } from '../table/rows.js';
import { sheetOfRows } from './json.js';

export function readRows(rows: Rows, origin: Origin, settings: TableSettings): Deck {
  // One of them may be a header.
  checkCount(rows.length - 1, origin.name);
  return readSheet(sheetOfRows(rows), origin, settings);
}
