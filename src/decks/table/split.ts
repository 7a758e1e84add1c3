// The first step in reading a table: text into rows.
import { checkCount } from '../model/clean.js';
import { problem } from '../model/problem.js';
import { rowsOf } from './cells.js';
import {
  linesToACard,
  blocksOf,
  hasMarker,
  headedTerms,
  inLines,
  itemsWithLines,
  unwrapped,
  markdownTable,
  questionsAndAnswers,
  withoutMarkdown,
  withoutMarker,
} from './layouts.js';
import { filled, mostly, shareOf, type Row, type Sheet } from './rows.js';
import { divide, guessSeparator, isExported, NONE, SCRIPT, separatorNamed, type Guess } from './separator.js';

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
  return linesToACard(lines)
    ? { separator: '\n', rival: { cause: 'a card may take several lines', separator } }
    : guess;
}

/** A line under each divided one, such as an example, is a further cell of it. */
function withSecondLinesJoined(lines: string[]): string[] {
  const blocks = blocksOf(lines);
  if (blocks.length < 2 || shareOf(blocks, ({ cells }) => cells.length === 2) < 0.75) return lines;
  const { separator, rival } = guessSeparator(blocks.map(({ cells }) => cells[0]).join('\n'), true);
  if (rival || (isExported(separator) && separator !== '\t') || separator === SCRIPT) return lines;
  if (mostly(blocks, ({ cells }) => divide(cells[1] ?? '', separator).length > 1)) return lines;
  const joined = lines.map(() => '');
  for (const { number, cells } of blocks)
    joined[number - 1] = [...divide(cells[0], separator), ...cells.slice(1)].join('\t');
  return joined;
}

/** What a Markdown list shows, without the prose around it. With nothing else between them, the end of a bold word divides the sides. */
function markdownLines(lines: string[]): string[] {
  const items = lines.some(hasMarker) ? lines.map((line) => (hasMarker(line) ? line : '')) : lines;
  const shown = items.map(withoutMarkdown);
  const { separator, rival } = guessSeparator(shown.map(withoutMarker).join('\n'), true);
  return separator === NONE || rival ? items.map((line) => withoutMarkdown(line.replace(/(\S\*\*) +/, '$1\t'))) : shown;
}

/** `keepsMarkers` leaves a list's numbers or bullets on its cards. */
export function splitText(text: string, given: string | null | undefined, name: string, keepsMarkers = false): Sheet {
  const isTyped = !/\.[ct]sv$/i.test(name);
  const isMarkdown = /\.(md|markdown)$/i.test(name);
  const asWritten = linesOf(given ? text : inLines(unwrapped(text)), name);
  const all = withoutAsides(asWritten);
  const { length, settings } = readPreamble(all);
  const stated = given || settings.get('separator');
  const written = all.fill('', 0, length);
  const table = !stated || separatorNamed(stated) === '|' ? markdownTable(written) : undefined;
  if (table) return { ...table, separator: '|' };
  const inMarkdown = (): Row[] | undefined =>
    questionsAndAnswers(written.map(withoutMarkdown)) ?? itemsWithLines(written) ?? headedTerms(asWritten);
  const blocks = !stated && isTyped && (isMarkdown ? inMarkdown() : questionsAndAnswers(written));
  if (blocks) return { rows: blocks, separator: '\n' };

  const shown = isMarkdown ? markdownLines(written) : isTyped && !stated ? withSecondLinesJoined(written) : written;
  const bare = isTyped && mostly(filled(shown), hasMarker) ? shown.map(withoutMarker) : shown;
  const guessFor = (lines: string[]): Guess =>
    stated ? { separator: separatorNamed(stated) } : guessLayout(lines, isTyped);
  // `1.⇥first` needs its number.
  const isSide = (): boolean =>
    guessFor(bare).separator === NONE && (Boolean(stated) || guessFor(shown).separator !== NONE);
  const marked = bare !== shown && (isMarkdown || !isSide());
  const lines = marked && !keepsMarkers ? bare : shown;
  const { separator, rival } = guessFor(lines);

  const sheetFor = (each: string): Sheet => ({
    rows: rowsOf(lines, each, isTyped && !settings.size, name),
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
