import Papa from 'papaparse';
import { LONGEST_NAME, tidyName } from '../../internal/results.js';
import { pupilKey } from '../../publishing/names.js';
import { MOST_PUPILS } from '../../publishing/protocol.js';

const NUMBER_OR_BULLET = /^\s*(\d+[.)]?\s+|\d+[.)]|[-•*]\s+)/;
const HEADING =
  /^((first|last|full|given|family|pupil|student)(’s|'s)? ?)?((sur|fore|vor|nach|voor|achter|för|efter|for|etter)?(names?|naam|namn|navn)|(pré)?nom|nombre|(cog)?nome|apellidos?|pupils?|students?|class list):?$/i;
const MOST_NAME_COLUMNS = 2;

/** Numbers, dates, marks and mail addresses are left out, since the list is shown to whoever has the link. */
function namesInTable(rows: string[][]): string[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const filled = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  const wordy = filled.filter((column) => !rows.some((row) => /[\d@]/.test(row[column] ?? '')));
  const columns = filled.length === 1 ? filled : wordy;
  if (filled.length && (!columns.length || columns.length > MOST_NAME_COLUMNS))
    throw new Error('This has other columns besides the names. Paste only the names.');
  return rows.map((row) => tidyName(columns.map((column) => row[column] ?? '').join(' ')));
}

function namesIn(text: string): string[] {
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter: '\t', skipEmptyLines: 'greedy' });
  const rows = data.map((row) => row.map((cell) => tidyName(cell.replace(NUMBER_OR_BULLET, '')).replace(/[,;]$/, '')));
  const [first = []] = rows;
  if (rows.length === 1) return first.flatMap((cell) => cell.split(/[,;，、]/)).map(tidyName);
  return namesInTable(first.some((cell) => HEADING.test(cell)) ? rows.slice(1) : rows);
}

/** A name on each line, in one cell or two; or all on one line. Throws for a list that would mislead or leak. */
export function classListIn(text: string): string[] {
  const names = namesIn(text).filter(Boolean);
  if (names.length > MOST_PUPILS)
    throw new Error(`A class list has at most ${MOST_PUPILS.toLocaleString('en')} names.`);
  const address = names.find((name) => /\S@\S/.test(name));
  if (address) throw new Error(`“${address}” has a mail address in it. Paste only the names.`);
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  if (long) throw new Error(`“${long}” is longer than ${LONGEST_NAME} characters. Put each name on a line of its own.`);
  const keys = names.map(pupilKey);
  const twice = names.find((_, place) => keys.indexOf(keys[place]) !== place);
  if (twice) throw new Error(`“${twice}” is there twice. Add an initial to tell the two apart.`);
  return names;
}
