// Lists that are laid out for a reader, and not as one row to a line.
import { range } from '../../core/values.js';
import { isPhonetic, isSentence, scriptOf } from './contents.js';
import { headingOf, type Role } from './headings.js';
import { filled, median, mostly, shareOf, type Row } from './rows.js';

const SAMPLE_LINES = 600;
/** A longer line is too long for a card, or is a picture's own data. */
const LONGEST_LINE = 2000;
const MARKER = /^[ \t]*(?:\d{1,4}[.)]|[-*+•·◦▪–\uf0a7\uf0b7])[ \t]+/;
/** The line under a Markdown table's header. */
const RULE = /^[ |:]*-[ |:-]*\|[ |:-]*$|^ *\|[ :]*-[ |:-]*$/;
const LABEL = /^\s*(?:\d+[.)] *)?\**(\p{L}{1,15}) ?\d*\**[:：]\**\s*/u;
/** Q and A, and what they are in German, French, Spanish and Italian. */
const INITIALS: Record<string, Role | undefined> = {
  q: 'face',
  f: 'face',
  p: 'face',
  d: 'face',
  a: 'match',
  r: 'match',
};

export function hasMarker(line: string): boolean {
  return MARKER.test(line);
}

export function withoutMarker(line: string): string {
  return line.replace(MARKER, '');
}

export function isTableRule(line: string): boolean {
  return line.length < LONGEST_LINE && RULE.test(line);
}

/** The words that Markdown shows. */
export function withoutMarkdown(text: string): string {
  if (text.length > LONGEST_LINE) return text;
  return text
    .replace(/!\[[^\]]{0,500}]\(([^()\s]+)\)/g, '$1')
    .replace(/\[([^[\]]+)]\([^()\s]+\)/g, '$1')
    .replace(/(\*\*|__|`)(\S.{0,500}?)\1/g, '$2')
    .replace(/(^|\s)([*_])([^\s*_][^*_]{0,500})\2(?!\w)/g, '$1$3');
}

/** All the tables that are as wide as the one with most rows, under its header. */
export function markdownTable(lines: readonly string[]): { names: Row; rows: Row[] } | undefined {
  const rowAt = (index: number): Row => {
    const cells = lines[index]
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/);
    const shown = (cell: string): string =>
      withoutMarkdown(cell)
        .replaceAll('\\|', '|')
        .replace(/<br ?\/?>/g, '\n');
    return { number: index + 1, cells: cells.map(shown) };
  };
  const tables: { names: Row; rows: Row[] }[] = [];
  let isInside = false;
  for (const [index, line] of lines.entries()) {
    if (!line.includes('|')) isInside = false;
    else if (isTableRule(line) && lines[index - 1]?.includes('|')) {
      if (isInside) tables.at(-1)?.rows.pop();
      isInside = tables.push({ names: rowAt(index - 1), rows: [] }) > 0;
    } else if (isInside) tables.at(-1)?.rows.push(rowAt(index));
  }
  const [main] = tables.toSorted((one, other) => other.rows.length - one.rows.length);
  const alike = tables.filter(({ names }) => names.cells.length === main.names.cells.length);
  return (
    main && { names: main.names, rows: alike.flatMap(({ rows }) => rows).filter(({ cells }) => filled(cells).length) }
  );
}

/** `Q:` and `A:` lines, or `Word:` and `Meaning:`. What follows one, up to the next or an empty line, is more of it. */
export function questionsAndAnswers(lines: readonly string[]): Row[] | undefined {
  const rows: Row[] = [];
  let side: number | undefined;
  for (const [index, line] of lines.entries()) {
    const [label = '', word = ''] = LABEL.exec(line) ?? [];
    const role = word.length > 1 ? headingOf(word)?.role : INITIALS[word.toLowerCase()];
    if (role === 'face') rows.push({ number: index + 1, cells: ['', ''] });
    const cells = rows.at(-1)?.cells;
    if (role) side = role === 'face' ? 0 : role === 'match' ? 1 : undefined;
    else if (!line.trim() && side && cells?.[side]) side = undefined;
    if (cells && side !== undefined) cells[side] = `${cells[side]}\n${role ? line.slice(label.length) : line}`.trim();
  }
  const beginsNearTop = filled(lines.slice(0, rows[0]?.number)).length <= 4;
  return rows.length > 1 && beginsNearTop && mostly(rows, ({ cells }) => cells.every(Boolean)) ? rows : undefined;
}

/** A Markdown list in which each item has its partner under it, as a quotation or a list of its own. */
export function itemsWithLines(lines: readonly string[]): Row[] | undefined {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const words = withoutMarkdown(withoutMarker(line).replace(/^\s*[>:] /, ''));
    const cells = rows.at(-1)?.cells;
    if (/^\S/.test(line) && MARKER.test(line)) rows.push({ number: index + 1, cells: [words, ''] });
    else if (cells && /^[\s>:]/.test(line)) cells[1] = `${cells[1]}\n${words}`.trim();
  }
  const isBare = ({ cells: [face, partner] }: Row): unknown => partner && !/: .| [-–—=] /.test(face);
  return shareOf(rows, isBare) >= 0.75 ? rows : undefined;
}

/** A Markdown glossary: each heading of the commonest level is a term, and the sentence under it is its definition. */
export function headedTerms(lines: readonly string[]): Row[] | undefined {
  const written = lines.flatMap((line, index) => (line.trim() ? { number: index + 1, line: line.trim() } : []));
  const sections = written.flatMap(({ number, line }, index) => {
    const [, level, term] = /^(#{2,6}) +(.+)/.exec(line) ?? [];
    const next = written[index + 1]?.line ?? '#';
    return level
      ? { level, number, cells: [term, next.startsWith('#') ? '' : next.replace(/^> ?/, '')].map(withoutMarkdown) }
      : [];
  });
  const level = median(sections.map((section) => section.level.length));
  const rows = sections
    .filter((section) => section.level.length === level)
    .map(({ number, cells }) => ({ number, cells }));
  const defines = ({ cells: [, text] }: Row): boolean =>
    isSentence(text) && !hasMarker(text) && !/ [-–—=] |\t/.test(text);
  return rows.length > 1 && shareOf(rows, defines) >= 0.75 && lines.filter(hasMarker).length < 2 * rows.length
    ? rows
    : undefined;
}

/** Each run of lines between empty ones. */
export function blocksOf(lines: readonly string[]): Row[] {
  const blocks: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (!lines[index - 1]?.trim()) blocks.push({ number: index + 1, cells: [] });
    blocks.at(-1)?.cells.push(line);
  }
  return blocks;
}

/** How many lines a card takes, if lines of different kinds come in turn: in another script, a question, a pronunciation, or much longer. */
export function linesToACard(lines: readonly string[]): number | undefined {
  const written = filled(lines.slice(0, SAMPLE_LINES));
  const traits: ((line: string) => unknown)[] = [scriptOf, isPhonetic, (line: string): boolean => /[?？]$/.test(line)];
  const turnsOf = (count: number): string[][] =>
    range(Math.floor(written.length / count)).map((turn) => written.slice(turn * count, (turn + 1) * count));
  return [2, 3, 4].find((count) => {
    const turns = turnsOf(count);
    const repeatsKinds = traits.some((trait) => {
      const first = turns[0]?.map(trait) ?? [];
      return new Set(first).size > 1 && shareOf(turns, (turn) => String(turn.map(trait)) === String(first)) > 0.8;
    });
    const growsLonger = count === 2 && turns.length > 4 && turns.every(([one, other]) => other.length > 2 * one.length);
    return turns.length > 2 && (repeatsKinds || growsLonger);
  });
}

/** A partner under its face: the rest of a block, or else the next line. */
export function onNextLine(lines: readonly string[]): Row[] {
  const blocks = blocksOf(lines);
  if (blocks.length > 1 && mostly(blocks, ({ cells }) => cells.length > 1 && cells.length < 6))
    return blocks.map(({ number, cells: [face, ...rest] }) => ({ number, cells: [face, rest.join('\n')] }));
  const count = linesToACard(lines) ?? 2;
  const written = lines.flatMap((line, index) => (line.trim() ? { number: index + 1, line } : []));
  return written.flatMap(({ number }, index) =>
    index % count ? [] : { number, cells: written.slice(index, index + count).map(({ line }) => line) },
  );
}

/** `cat,gato;dog,perro`, as Quizlet can export, is two lines. */
export function inLines(text: string): string {
  const cards = text.trim().split(';').filter(Boolean);
  const isOneLine =
    !text.trim().includes('\n') && cards.length > 1 && mostly(cards, (card) => /[,\t:=]| - /.test(card));
  return isOneLine ? cards.join('\n') : text;
}

/** A table that a spreadsheet took for one column has each whole row in quotes. */
export function unwrapped(text: string): string {
  const lines = filled(text.slice(0, 5000).split('\n')).slice(0, -1);
  const isWrapped = lines.length > 1 && lines.every((line) => /^"(?=.*[,;][^\s])(?=.*\p{L})([^"]|"")*"$/u.test(line));
  return isWrapped ? text.replace(/^"(.*)"\r?$/gm, (_, row: string) => row.replaceAll('""', '"')) : text;
}
