// What divides a table's rows, where nothing says so.
import { isHeader, isLaterName } from './header.js';
import { filled, mostly, quoted, TOP_ROWS } from './rows.js';

/** A character that no list has, for a table with no separator or no quoting. */
export const NONE = '\x1f';

const NAMED: Record<string, string> = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  '\\t': '\t',
  space: ' ',
  pipe: '|',
  colon: ':',
  none: NONE,
};
/** What people type between a word and its partner, and what is too often part of a card to be taken unasked. */
const HAND_TYPED = [
  ' - ',
  ' – ',
  ' — ',
  ' -> ',
  '→',
  '=',
  ' = ',
  '\t',
  ';',
  '|',
  ': ',
  '：',
  '，',
  '،',
  ' / ',
  '  ',
  ':',
  '–',
];
const QUOTED_CELL = /(^|[,;\t|]) ?"[^"\t]*(?:""[^"\t]*)*"(?= ?(?:[,;\t|]|$))/gm;
const SAMPLE_LENGTH = 200_000;
const THOUSANDS = /^[-$€£]?\d{1,3}(,\d{3})*(\.\d+)?$/;

export interface Guess {
  separator: string;
  doubt?: string;
  /** What the doubt suggests, if that is something that people type. */
  likelier?: string;
}

/** A separator as an author or Anki writes it. */
export function separatorNamed(name: string): string {
  const word = name.trim().toLowerCase();
  return Object.hasOwn(NAMED, word) ? NAMED[word] : name;
}

function setting(separator: string): string {
  return `separator="${separator === '\t' ? 'tab' : separator}"`;
}

/** Known names contain no separator, so a header shows the table's. */
function shownByHeader(top: string[], lines: string[]): Guess | undefined {
  const namesIn = (line: string, separator: string): string[] => filled(line.replaceAll('"', '').split(separator, 100));
  for (const line of top) {
    const found = ['\t', ';', ',', '|'].find(
      (each) =>
        namesIn(line, each).length > 1 && isHeader(namesIn(line, each)) && mostly(lines, (row) => row.includes(each)),
    );
    if (found) return { separator: found };
  }
  const onlyName = top.slice(0, 2).find((line) => isHeader(namesIn(line, NONE)));
  if (!onlyName) return undefined;
  if (!mostly(lines.slice(1), (line) => /\t|[,;][^\s\d]/.test(line))) return { separator: NONE };
  const doubt = `the header names one column. If the rows have more, set ${setting(likeliest(lines).separator)}.`;
  return isLaterName(onlyName) ? undefined : { separator: NONE, doubt };
}

/** `1,000` is one number and `3,9` may be two. */
function amongNumbers(lines: string[]): Guess | undefined {
  const withComma = lines.filter((line) => line.includes(','));
  if (!withComma.length || !lines.every((line) => THOUSANDS.test(line) || /^-?\d+(,\d+)?$/.test(line)))
    return undefined;
  const grouped = withComma.every((line) => THOUSANDS.test(line)) && withComma.some((line) => /,0|,.*,|\./.test(line));
  if (grouped || withComma.length < lines.length) return { separator: NONE };
  const doubt = `${quoted(lines[0])} was split at its comma. If it is one number, set separator="none"; if not, separator=",".`;
  return { separator: ',', doubt };
}

/** Papa Parse's own guess is whatever makes most cells, and word lists are full of commas: `go;gehen, ging`. */
function likeliest(lines: string[]): Guess {
  const mostHave = (mark: RegExp): boolean => mostly(lines, (line) => mark.test(line));
  const allHave = (mark: string): boolean => lines.every((line) => line.includes(mark));
  if (allHave('|') && !['\t', ';', ','].some(allHave)) return { separator: '|' };
  if (mostHave(/\t/)) return { separator: '\t' };
  const semicolonsAreProse = mostHave(/\S; /) && mostHave(/,\S/);
  if (!mostHave(/;/) || semicolonsAreProse) return { separator: ',' };
  const doubt = `rows were split at ";", but all have a comma too. Set separator="," or separator=";" to say which divides them.`;
  return { separator: ';', doubt: lines.every((line) => /,\p{L}/u.test(line)) ? doubt : undefined };
}

/** Something else that seems to divide the rows, or to come before what was taken for the separator. */
function handTyped(lines: string[], separator: string): string | undefined {
  const firstCells = lines.map((line) => line.split(separator, 1)[0].replace(/\w+:\/\/|^data:.*|\d:\d/g, ''));
  const isList = !mostly(lines, (line) => line.includes(separator));
  const divides = (mark: string): boolean => {
    const count = firstCells.filter((cell) => filled(cell.split(mark, 2)).length > 1).length;
    return count > 0 && count >= lines.length * (isList ? 0.5 : 1);
  };
  return HAND_TYPED.find((each) => (isList || (separator === ',' && each.length > 2)) && divides(each));
}

export function guessSeparator(text: string): Guess {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const linesOf = (each: string): string[] => each.split('\n').filter((line) => /[^\s,;"]/.test(line));
  const lines = linesOf(sample.replace(QUOTED_CELL, '$1x'));
  const shown = shownByHeader(linesOf(sample).slice(0, TOP_ROWS), lines);
  if (shown) return shown;
  const guess = amongNumbers(lines.map((line) => line.trim())) ?? likeliest(lines);
  const likelier = guess.doubt ? undefined : handTyped(lines, guess.separator);
  if (!likelier) return guess;
  const doubt = `the rows seem to be divided by ${JSON.stringify(likelier)}. If so, set ${setting(likelier)}.`;
  return { ...guess, likelier, doubt };
}
