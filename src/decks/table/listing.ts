// A text's lines, and what it says of itself above them.
import { checkCount } from '../model/clean.js';
import { problem } from '../model/problem.js';
import { inLines, unwrapped } from './layouts.js';
import type { Row, Sheet } from './rows.js';
import { separatorNamed, type Guess } from './separator.js';

/** What Anki and Excel write above a table. */
const SETTING = /^(?:#(separator|html|columns|tags|notetype|deck|if matches|[a-z]+ column):|"?(sep)=)(.*)/;
const COMMENT = /^#[a-z ]+:[^,;\t]*$/;
const EMPTY = /^[\s,;"]*$/;
/** What a table that was copied from a chat has around it. */
const FENCE = /^(```\w*|""")\s*$/;
/** A heading, or a remark that is no card. */
const ASIDE = /^(#+|\/\/)( {2}| [^\s,;|=–-]|\s*$)|^% \p{Lu}/u;
/** No deck within the limit of cards has more lines than so many a card. */
const MOST_LINES_A_CARD = 10;
/** Only a picture's own data is longer. */
const LONGEST_ROW = 100_000;
/** Markup that only an editor writes. Anki's older exports have it, and no `#html:` line. */
const EDITORS_MARKUP = /<\/div>|\S&nbsp;|\S<br ?\/?>\S/;

interface Preamble {
  length: number;
  settings: Map<string, string>;
}

export interface Listing {
  text: string;
  preamble: Preamble;
  asWritten: string[];
  /** Those that hold no cards are empty. */
  lines: string[];
  /** The separator that the author or the file gives. */
  stated?: string;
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

/** A spreadsheet may end in a million empty rows. */
function linesOf(text: string, name: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  lines.length = lines.findLastIndex((line) => !EMPTY.test(line)) + 1;
  checkCount(lines.length / MOST_LINES_A_CARD, name);
  const endless = lines.findIndex((line) => line.length > LONGEST_ROW && !line.includes('data:'));
  if (endless >= 0)
    throw problem(
      'too-large',
      `${name}, row ${endless + 1}`,
      'it has more than the limit of 100,000 characters. Shorten it.',
    );
  return lines;
}

/** They become empty lines, so that rows keep their numbers. By itself among rows, `# of legs,4` is a row too. */
function withoutAsides(lines: readonly string[]): string[] {
  const isAside = (line: string, index: number): boolean =>
    ASIDE.test(line) &&
    (!/\t|[,;]\S/.test(line) || [index - 1, index + 1].some((next) => ASIDE.test(lines[next] ?? '')));
  return lines.map((line, index) => (FENCE.test(line) || isAside(line, index) ? '' : line));
}

export function listingOf(text: string, given: string | null | undefined, name: string): Listing {
  const asWritten = linesOf(given ? text : inLines(unwrapped(text)), name);
  const all = withoutAsides(asWritten);
  const preamble = readPreamble(all);
  const named = given || preamble.settings.get('separator');
  return { text, preamble, asWritten, lines: all.fill('', 0, preamble.length), stated: named && separatorNamed(named) };
}

/** The rows that a guess gives, and those of its rival, with what the preamble says of their columns. */
export function sheetOf(listing: Listing, guess: Guess, rowsFor: (separator: string) => Row[], marked = false): Sheet {
  const { length, settings } = listing.preamble;
  const { separator, rival } = guess;
  const sheetFor = (each: string): Sheet => ({
    rows: rowsFor(each),
    separator: each,
    marked,
    names: settings.get('columns')
      ? { number: length, cells: (settings.get('columns') as string).split(each) }
      : undefined,
    bookkeeping: [...settings].filter(([key]) => key.endsWith(' column')).map(([, place]) => parseInt(place) - 1),
    isHtml:
      settings.get('html')?.startsWith('true') ?? ((each === '\t' && EDITORS_MARKUP.test(listing.text)) || undefined),
  });
  return { ...sheetFor(separator), rival: rival && { cause: rival.cause, sheet: sheetFor(rival.separator) } };
}
