import { strFromU8, strToU8, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { MOST_CARDS } from '../model/card.js';
import { numberShower } from './number-formats.js';
import { problem } from '../model/problem.js';
import { filled, TOP_ROWS, type Sheet } from '../table/rows.js';
import { unpack } from './unzip.js';

const ARCHIVE = { kind: 'Excel file', megabytes: 40, advice: 'Copy the cards into a new spreadsheet.' };
const NEEDED = /^xl\/(_rels\/workbook\.xml\.rels|[^/]+\.xml|worksheets\/[^/]+\.xml)$/;
const LAST_ROW = 2 ** 20;
/** The reader fills the whole rectangle of a sheet, so one cell in a far corner would take gigabytes. */
const MOST_CELLS = 4_000_000;

/** A cell holds 32,767 characters. Over a far longer stretch with no tag, the reader takes minutes. */
const LONGEST_STRETCH = 500_000;

function hasEndlessText(xml: Uint8Array): boolean {
  for (let at = 0; at + LONGEST_STRETCH < xml.length; at += LONGEST_STRETCH)
    if (!xml.subarray(at, at + LONGEST_STRETCH).includes('<'.charCodeAt(0))) return true;
  return false;
}

function isTooLarge(sheet: string): boolean {
  let [rows, lastRow, lastColumn] = [0, 0, 0];
  for (const [, letters, number, empty] of sheet.matchAll(/ r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    if (Number(number) > LAST_ROW) return true;
    if (empty || !letters) continue;
    if (Number(number) !== lastRow) rows++;
    lastRow = Number(number);
    lastColumn = Math.max(
      lastColumn,
      [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
    if (rows > MOST_CARDS + TOP_ROWS || lastRow * lastColumn > MOST_CELLS) return true;
  }
  return false;
}

/** The first sheet of a workbook, with its cells as they are shown. */
export async function readXlsx(bytes: Uint8Array, name: string): Promise<Sheet> {
  const files = unpack(bytes, (path) => NEEDED.test(path), name, ARCHIVE);
  if (Object.values(files).some(hasEndlessText))
    throw problem('too-large', name, `it has a cell far over the limit of 500 characters. ${ARCHIVE.advice}`);
  const textOf = (path: string): string => (files[path] ? strFromU8(files[path]) : '');
  const showNumbers = numberShower(textOf('xl/styles.xml'), textOf('xl/workbook.xml'));
  // A sheet that is too large is withheld, which matters only if it is the first.
  const withheld: string[] = [];
  const entries = Object.entries(files).flatMap(([path, data]) => {
    if (!path.startsWith('xl/worksheets/')) return [[path, data]];
    const sheet = textOf(path);
    if (!isTooLarge(sheet)) return [[path, strToU8(showNumbers(sheet))]];
    withheld.push(path);
    return [];
  });

  // Packed again without compression, or the reader would start a worker, which a strict CSP forbids.
  const table = await readSheet(zipSync(Object.fromEntries(entries), { level: 0 }).buffer as ArrayBuffer).catch(
    (error: Error) => {
      if (withheld.some((path) => error.message.includes(path)))
        throw problem('too-large', name, `its first sheet is larger than the limit of 20,000 cards. ${ARCHIVE.advice}`);
      throw problem('deck-invalid', name, `this is not a whole Excel file (${error.message}). Save it again as .xlsx.`);
    },
  );
  const shown = (cell: unknown): string => {
    if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
    return typeof cell === 'boolean' ? String(cell).toUpperCase() : String(cell ?? '');
  };
  const rows = table.map((cells, index) => ({ number: index + 1, cells: cells.map(shown) }));
  const hasOthers = Object.keys(files).filter((path) => path.startsWith('xl/worksheets/')).length > 1;
  const mayBeCover = hasOthers && rows.every(({ cells }) => filled(cells).length < 2);
  const remarks = mayBeCover
    ? ['Only the first sheet is read. If the cards are on another, move that to the front.']
    : [];
  return { rows: rows.filter(({ cells }) => filled(cells).length), remarks };
}
