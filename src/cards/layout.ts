// How many cards go in a row, and what shape they are.
import { range } from '../core/values.js';
import type { Size } from '../shell/game/view.js';
import { heightFor, LARGEST_TYPE, MARGIN, SMALLEST_TYPE, widestPiece, type Lettering } from './type.js';

export const SMALLEST_TARGET = 44;
/** A broken word teaches a wrong spelling, so cards are widened for it: up to what a small phone has room for, in ems. */
const WIDEST_WHOLE_WORD = 22;
/** The least and most width over height. Words read best on a card that lies on its side. */
const RATIOS = { pictures: [0.75, 1.35], words: [1.1, 2.6] };

export interface Board {
  count: number;
  letterings: Lettering[];
  gap: number;
  /** The author's, if any. */
  columns: number | null;
  ratio: number | null;
}

export interface Layout extends Size {
  columns: number;
  rows: number;
  /** The height under which a card would be too small to press or read. */
  leastHeight: number;
}

function widestWord(letterings: Lettering[]): number {
  return Math.max(0, ...letterings.map(widestPiece));
}

export function leastCardWidth(letterings: Lettering[]): number {
  return Math.max(SMALLEST_TARGET, Math.min(WIDEST_WHOLE_WORD, widestWord(letterings)) * SMALLEST_TYPE + MARGIN);
}

/** Each way of filling this width, with cards as wide as can be and as low as they may be. */
function layoutsFor({ count, letterings, gap, columns: given, ratio }: Board, stageWidth: number): Layout[] {
  const leastWidth = leastCardWidth(letterings);
  const most = Math.max(1, Math.min(count, Math.floor((stageWidth + gap) / (leastWidth + gap))));
  return (given ? [Math.min(count, given)] : range(most).map((index) => index + 1)).map((columns) => {
    const space = Math.min(gap, stageWidth / columns / 4);
    const width = (stageWidth + space) / columns - space;
    const pressable = Math.min(SMALLEST_TARGET, width / (ratio ?? RATIOS.pictures[0]));
    const wideEnough = ratio ? Math.min(width, leastWidth) / ratio : 0;
    const readable = letterings.map((each) => heightFor(each, width, SMALLEST_TYPE));
    const leastHeight = Math.max(pressable, wideEnough, ...readable);
    return { columns, rows: Math.ceil(count / columns), width, height: leastHeight, leastHeight };
  });
}

function boardHeight({ rows, leastHeight }: Layout, gap: number): number {
  return rows * (leastHeight + gap) - gap;
}

/** The lowest that a board of this width can be. */
export function leastBoardHeight(board: Board, stageWidth: number): number {
  return Math.min(...layoutsFor(board, stageWidth).map((layout) => boardHeight(layout, board.gap)));
}

/** Gives the cards the height that there is, and trims them to a good shape. */
function filling(layout: Layout, { gap, ratio, letterings }: Board, stageHeight: number): Layout {
  const onlyWords = letterings.length && !letterings.some(({ captions }) => captions);
  const [narrowest, widest] = ratio ? [ratio, ratio] : RATIOS[onlyWords ? 'words' : 'pictures'];
  const height = Math.max(
    layout.leastHeight,
    Math.min((stageHeight + gap) / layout.rows - gap, layout.width / narrowest),
  );
  const width = Math.min(layout.width, height * widest);
  const readable = letterings.every(
    (each) => widestPiece(each) * SMALLEST_TYPE + MARGIN <= width && heightFor(each, width, SMALLEST_TYPE) <= height,
  );
  return { ...layout, height, width: readable ? width : layout.width };
}

/** The layout with the largest cards and words, and full rows where it can. Where none fits, the lowest. */
export function bestLayout(board: Board, stage: Size): Layout {
  const room = Math.max(stage.height, leastBoardHeight(board, stage.width)) + 0.5;
  const wordEms = widestWord(board.letterings);
  const merit = ({ columns, rows, width, height }: Layout): number => {
    const side = Math.sqrt(width * height);
    const typeSize = Math.min(height * LARGEST_TYPE, width / wordEms);
    const fullness = (board.count / (rows * columns)) ** 2 * (board.count % columns ? 0.9 : 1);
    return (wordEms ? Math.sqrt(side * typeSize) : side) * fullness;
  };
  return layoutsFor(board, stage.width)
    .filter((layout) => boardHeight(layout, board.gap) <= room)
    .map((layout) => filling(layout, board, stage.height))
    .reduce((best, layout) => (merit(layout) >= merit(best) ? layout : best));
}
