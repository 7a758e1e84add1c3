// The first step in reading a table: text into rows.
import { checkLineCount, rowsOf } from './cells.js';
import {
  linesToACard,
  blocksOf,
  hasMarker,
  headedTerms,
  itemsWithLines,
  markdownTable,
  onNextLine,
  questionsAndAnswers,
  withoutMarkdown,
  withoutMarker,
} from './layouts.js';
import { listingOf, sheetOf } from './listing.js';
import { filled, mostly, shareOf, type Row, type Sheet } from './rows.js';
import { divide, guessSeparator, isExported, NONE, SCRIPT, type Guess } from './separator.js';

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
  const listing = listingOf(text, given, name);
  const { asWritten, lines: written, stated } = listing;
  const table = !stated || stated === '|' ? markdownTable(written) : undefined;
  if (table) return { ...table, separator: '|' };
  const inMarkdown = (): Row[] | undefined =>
    questionsAndAnswers(written.map(withoutMarkdown)) ?? itemsWithLines(written) ?? headedTerms(asWritten);
  const blocks = !stated && isTyped && (isMarkdown ? inMarkdown() : questionsAndAnswers(written));
  if (blocks) return { rows: blocks, separator: '\n' };

  const shown = isMarkdown ? markdownLines(written) : isTyped && !stated ? withSecondLinesJoined(written) : written;
  const bare = isTyped && mostly(filled(shown), hasMarker) ? shown.map(withoutMarker) : shown;
  const guessFor = (lines: string[]): Guess => (stated ? { separator: stated } : guessLayout(lines, isTyped));
  // `1.⇥first` needs its number.
  const isSide = (): boolean =>
    guessFor(bare).separator === NONE && (Boolean(stated) || guessFor(shown).separator !== NONE);
  const marked = bare !== shown && (isMarkdown || !isSide());
  const lines = marked && !keepsMarkers ? bare : shown;
  const rowsFor = (separator: string): Row[] => {
    if (separator !== '\n') return rowsOf(lines, separator, isTyped && !listing.preamble.settings.size, name);
    checkLineCount(lines, name);
    return onNextLine(lines);
  };
  return sheetOf(listing, guessFor(lines), rowsFor, marked);
}
