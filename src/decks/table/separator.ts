// What divides a table's rows, where nothing says so.
import { scriptOf } from './contents.js';
import { hasKitNames } from './header.js';
import { filled, mostly, shareOf, TOP_ROWS } from './rows.js';

/** A character that no list has, for a table with no separator or no quoting. */
export const NONE = '\x1f';
/** Divides where a space stands between two scripts, as in `give up 放弃`. */
export const SCRIPT = '\x1e';
export const DASH = ' - ';
/** Divides `fennel (finocchio)`. */
const BRACKET = ' (';

const NAMED: Record<string, string> = {
  tab: '\t',
  none: NONE,
  newline: '\n',
  script: SCRIPT,
  '\\t': '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
/** What programs write. A cell may be in quotes. */
const EXPORTED = ['\t', ';', ',', '|'];
/** What people type. Of two that divide the same rows, one that is part of the other comes later. */
const TYPED = ['→', ' = ', '=', DASH, ' : ', ': ', ':', '：', '，', '،', '  '];
/** These are as often part of a card. */
const WEAK = [' / ', '–', '—', '-', '_', BRACKET];
const QUOTED_CELL = /(^|[,;\t|]) ?"[^"\t]*(?:""[^"\t]*)*"(?= ?(?:[,;\t|]|$))/gm;
/** Addresses, times, clozes, sounds and tags have signs of their own. */
const WHOLE = /\b(https?:\/\/|data:)[^\s,;|]*|\d:\d|{{[^{}\n]*}}|\[sound:|<\/?\w[^<>\t\n]*>|&#?\w+;/g;
const SAMPLE_LENGTH = 50_000;
const LONGEST_LINE = 1000;
const THOUSANDS = /^[-$€£]?\d{1,3}(,\d{3})*(\.\d+)?$/;

export interface Guess {
  separator: string;
  /** Another that is as likely, and why. */
  rival?: { cause: string; separator: string };
}

interface Candidate {
  separator: string;
  /** Of the lines, how many it divides. */
  share: number;
  /** How sure a sign it is, in the way that these lines use it. */
  weight: number;
}

/** A separator as an author or Anki writes it. */
export function separatorNamed(name: string): string {
  const word = name.trim().toLowerCase();
  return Object.hasOwn(NAMED, word) ? NAMED[word] : name;
}

/** As an author would write it. */
export function nameOfSeparator(separator = NONE): string {
  const isUnseen = separator < ' ';
  return (isUnseen && Object.keys(NAMED).find((name) => NAMED[name] === separator)) || separator;
}

export function isExported(separator: string): boolean {
  return EXPORTED.includes(separator) || separator === NONE;
}

/** A line that somebody typed. Word makes a long dash of some hyphens, and not of others. */
export function divide(line: string, separator: string): string[] {
  if (separator === DASH && !line.includes(DASH)) return line.split(/ [–—] /);
  if (separator === '  ') return line.trim().split(/ {2,}/);
  if (separator === BRACKET) return /^(.+?) \(([^()]{4,})\)/.exec(line)?.slice(1) ?? [line];
  if (separator !== SCRIPT) return line.split(separator);
  const words = line.trim().split(/\s+/);
  const first = scriptOf(line);
  const second = words.findIndex((word) => ![first, undefined].includes(scriptOf(word)));
  return second > 0 ? [words.slice(0, second).join(' '), words.slice(second).join(' ')] : [line];
}

function weightOf(separator: string, divided: string[][]): number {
  const usually = (test: (before: string, after: string) => unknown): boolean =>
    mostly(divided, ([before, after]) => test(before, after));
  const amongDigits = usually((before, after) => /\d$/.test(before) && /^\d/.test(after));
  // It only ends each line, or pads it.
  if (divided.every((cells) => filled(cells).length < 2)) return 1;
  // Before a typed sign, tabs only line it up.
  if (separator === '\t') return mostly(divided, (cells) => /^[:=–—-] /.test(filled(cells)[1])) ? 1 : 5;
  if (separator === '|') return 2.5;
  if (separator === SCRIPT) return 1.6;
  if (WEAK.includes(separator) || (amongDigits && separator === DASH)) return 0.5;
  if (!EXPORTED.includes(separator)) return 2;
  // In prose a space follows, and a comma between digits may be part of a number.
  const isLoose = mostly(divided, (cells) => cells.slice(1).every((cell) => cell.startsWith(' ')));
  const isDecimal =
    separator === ',' && amongDigits && usually((before) => !/^\d+$/.test(before) || /;/.test(String(divided)));
  const isEven = divided.every(({ length }) => length === divided[0].length);
  return isLoose || isDecimal ? (separator === ';' ? 1.5 : 1) : 3 + Number(isEven) / 4;
}

function candidateOf(separator: string, lines: readonly string[]): Candidate {
  const all = lines.map((line) => divide(line, separator));
  const divided = all.filter((cells) => (EXPORTED.includes(separator) ? cells : filled(cells)).length > 1);
  return { separator, share: divided.length / lines.length, weight: weightOf(separator, divided) };
}

/** The kit's names contain no separator, so a header of them shows the table's. */
function shownByHeader(top: string[], lines: string[]): string | undefined {
  const namesIn = (line: string, separator: string): string[] => filled(line.replaceAll('"', '').split(separator, 100));
  for (const line of top) {
    const found = EXPORTED.find(
      (each) =>
        namesIn(line, each).length > 1 &&
        hasKitNames(namesIn(line, each)) &&
        mostly(lines, (row) => row.includes(each)),
    );
    if (found) return found;
  }
  const namesOne = top.slice(0, 2).some((line) => hasKitNames(namesIn(line, NONE)));
  return namesOne && !mostly(lines.slice(1), (line) => /\t|[,;][^\s\d]/.test(line)) ? NONE : undefined;
}

/** `1,000` is one number and `3,9` may be two. */
function amongNumbers(lines: string[]): Guess | undefined {
  const withComma = lines.filter((line) => line.includes(','));
  if (!withComma.length || !lines.every((line) => THOUSANDS.test(line) || /^-?\d+(,\d+)?$/.test(line)))
    return undefined;
  const couldBeGrouped = withComma.every((line) => THOUSANDS.test(line));
  if (withComma.length < lines.length || (couldBeGrouped && withComma.some((line) => /,0|,.*,|\./.test(line))))
    return { separator: NONE };
  return {
    separator: ',',
    rival: couldBeGrouped ? { cause: 'a comma may be part of a number', separator: NONE } : undefined,
  };
}

/** Any other signs that stand once in many of the lines: `#`, `-->` or `/////`. */
function signsIn(lines: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const signs = line.slice(1).match(/[-#~@*>/=:+%$&]{2,}|[#~@>]/g);
    if (signs?.length === 1) counts.set(signs[0], (counts.get(signs[0]) ?? 0) + 1);
  }
  return [...counts].flatMap(([sign, count]) => (count >= lines.length * 0.3 ? sign : []));
}

/** Why the best may be no separator at all. */
function doubtAbout({ separator, share, weight }: Candidate, lines: string[]): string | undefined {
  const shown = separator === SCRIPT ? 'a change of script' : `"${nameOfSeparator(separator)}"`;
  if (share <= (isExported(separator) ? 0.5 : 0.7)) return `only some rows have ${shown}`;
  if (weight < 1) return `${shown} may be part of a card`;
  const fronts = new Set(lines.map((line) => divide(line, separator)[0]));
  if (!isExported(separator) && fronts.size < lines.length * 0.7) return `what comes before ${shown} may be a label`;
  const isProse = separator === ',' && mostly(lines, (line) => /^\p{Lu}[^,]*, \p{Ll}.*[.!?]$/u.test(line));
  return isProse ? 'each row may be one sentence' : undefined;
}

/** `isTyped` is false for a file whose name says that a program wrote it. */
export function guessSeparator(text: string, isTyped: boolean): Guess {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const linesOf = (each: string): string[] => each.split('\n').filter((line) => /[^\s,;"]/.test(line));
  const lines = linesOf(sample.replace(QUOTED_CELL, '$1x').replace(WHOLE, 'x')).map((line) =>
    line.slice(0, LONGEST_LINE),
  );
  const shown = shownByHeader(linesOf(sample).slice(0, TOP_ROWS), lines);
  const settled = shown ? { separator: shown } : amongNumbers(lines.map((line) => line.trim()));
  if (settled) return settled;

  const all = [...new Set([...EXPORTED, ...signsIn(lines), ...TYPED, SCRIPT, ...(isTyped ? WEAK : [])])].map(
    (separator) => candidateOf(separator, lines),
  );
  const common = all.filter(({ share, weight }) => share > 0.5 && (weight >= 1 || share > 0.8));
  const merit = ({ share, weight }: Candidate): number => weight + 2 * share;
  const [best, ...others] = common.sort((one, other) => merit(other) - merit(one));
  if (!best) {
    const hasWordPairs = lines.some((line) => /[\t,;]\p{L}/u.test(line));
    const isFrequent = (share: number): boolean => share >= 0.3 && share * lines.length > 1;
    const some = all.find(({ share, weight }) =>
      weight >= 3 && hasWordPairs ? share >= 0.15 : weight >= 2 && isFrequent(share),
    );
    const cause = some && doubtAbout(some, lines);
    // With nothing but empty cells after them, commas are a spreadsheet's.
    const padding = lines.some((line) => line.endsWith(',')) && !lines.some((line) => /,[^,]/.test(line));
    return padding
      ? { separator: ',' }
      : { separator: NONE, rival: cause ? { cause, separator: some.separator } : undefined };
  }
  const { separator } = best;
  const comesFirst = (other: string): boolean =>
    shareOf(lines, (line) => divide(line, other)[0].length < divide(line, separator)[0].length) > 0.9;
  const second = others.find(
    (other) =>
      !separator.includes(other.separator.trim() || other.separator) &&
      (best.weight >= 3 && other.weight >= 3
        ? merit(best) === merit(other)
        : other.weight === 2 && best.weight < 5 && isTyped && comesFirst(other.separator)),
  );
  const cause = second ? `the rows have both "${separator}" and "${second.separator}"` : doubtAbout(best, lines);
  return { separator, rival: cause ? { cause, separator: second?.separator ?? NONE } : undefined };
}
