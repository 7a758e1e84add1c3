import { range } from '../core/values.js';

/** How much room a text takes, in widths of an average letter. */
export interface Bulk {
  whole: number;
  longestWord: number;
}

// Chinese, Japanese and Korean letters and emoji are square, and a line may break after any of them.
const SQUARE = /[\u2e80-\ud7af\uff00-\uffef]|\p{Extended_Pictographic}(\p{Emoji_Modifier}|\ufe0f|\u200d.)*/gu;
const WIDE = /[A-Z\u0400-\u06ffmw@%]/g;

export function bulkOf(text: string): Bulk {
  const width = (piece: string): number => piece.length + (piece.match(WIDE)?.length ?? 0) * 0.4;
  const words = text.replace(SQUARE, 'xx ').split(' ');
  return {
    whole: width(text.replace(SQUARE, 'xx')),
    longestWord: Math.max(1, ...words.map(width)),
  };
}

/** The least width and the usual height of the stage at each of the style sheet's breakpoints, in pixels. */
const STAGES = [
  [256, 300],
  [400, 380],
  [580, 410],
  [800, 410],
];
const GAP = 6;
const SMALLEST_TARGET = 44;
/** Cards are not widened for a longer word. It is broken if it does not fit. */
const LONGEST_WHOLE_WORD = 14;

/** The side, in pixels, of the smallest card that can show each of these texts. */
export function smallestCard(texts: string[]): number {
  const needs = texts.map((text) => {
    const { whole, longestWord } = bulkOf(text);
    return Math.max(Math.sqrt(whole) * 12, Math.min(longestWord, LONGEST_WHOLE_WORD) * 7 + 8);
  });
  return Math.round(Math.min(240, Math.max(SMALLEST_TARGET, ...needs)));
}

/** The number of columns that gives the largest cards, and full rows where it can. */
function bestColumns(count: number, smallest: number, [width, height]: number[]): number {
  const most = Math.max(1, Math.min(count, Math.floor((width + GAP) / (smallest + GAP))));
  const merit = (columns: number): number => {
    const rows = Math.ceil(count / columns);
    return Math.min(width / columns, height / rows) * (count / (rows * columns)) ** 2 * (count % columns ? 0.9 : 1);
  };
  return range(most).reduce((best, index) => (merit(index + 1) >= merit(best) ? index + 1 : best), 1);
}

/**
 * Custom properties from which CSS alone lays out the board at any width, so nothing is measured and nothing shifts.
 * Room is kept for the largest level, so the height does not jump between levels.
 */
export function gridSizing(count: number, largestCount: number, smallest: number, columns: number | null): string {
  const columnsFor = (cards: number, stage: number[]): number =>
    Math.min(cards, columns ?? bestColumns(cards, smallest, stage));
  const layouts = STAGES.map((stage, index) => {
    const fitted = columnsFor(count, stage);
    const mostRows = Math.max(Math.ceil(count / fitted), Math.ceil(largestCount / columnsFor(largestCount, stage)));
    return `--_columns-${index}:${fitted};--_rows-${index}:${Math.ceil(count / fitted)};--_room-${index}:${mostRows}`;
  });
  return `${layouts.join(';')};--_smallest:${smallest / 16}em`;
}
