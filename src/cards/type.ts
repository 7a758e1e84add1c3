// How large the words on a board can be.
import type { Size } from '../shell/game/view.js';

export const SMALLEST_TYPE = 12;
/** As a share of a card's shorter side. */
export const LARGEST_TYPE = 0.42;
/** Pixels of a card's width or height that its border and padding take. */
export const MARGIN = 8;
const LINE_HEIGHT = 1.15;
/** A longer text may be set smaller than the rest. */
const LONGEST_SHORT_TEXT = 28;

// A line may break after a space, and almost anywhere in Thai, Chinese or Japanese.
const BREAKS = /(?<=[ \u0e00-\u0e7f\u2e80-\u9fff\uff00-\uffef])/;
const EMOJI = /^(\p{Extended_Pictographic}(\p{Emoji_Modifier}|\ufe0f|\u200d.|[\u{e0020}-\u{e007f}])*|\p{RI}{2})$/u;

/** In pixels. */
export interface TypeSizes {
  short: number;
  long: number;
}

/** What is written on a card. */
export interface Writing {
  text: string;
  /** It shares the card with a picture or a loudspeaker. */
  captions: boolean;
  /** What its formatting adds. */
  extraLines: number;
}

/** The same, measured in ems: each piece that a line can break after, without and with its space. */
export interface Lettering extends Writing {
  pieces: [bare: number, spaced: number][];
}

/** One emoji is a picture, and is sized as one. */
export function kindOf(text: string): 'emoji' | 'short' | 'long' {
  return EMOJI.test(text) ? 'emoji' : text.length > LONGEST_SHORT_TEXT ? 'long' : 'short';
}

/** A canvas does the measuring, because a face-down card's words may not be in the page. */
export function measured(writings: Writing[], element: Element): Lettering[] {
  const words = writings.filter(({ text }) => kindOf(text) !== 'emoji');
  const pen = words.length ? element.ownerDocument.createElement('canvas').getContext('2d') : null;
  if (!pen) return [];
  const style = getComputedStyle(element);
  pen.font = `${style.getPropertyValue('--_font-weight')} 100px ${style.fontFamily}`;
  // Small type is set a little wider than its share.
  const ems = (piece: string): number => pen.measureText(piece).width * 0.0104;
  return words.map((writing) => ({
    ...writing,
    pieces: writing.text.split(BREAKS).map((piece) => [ems(piece.trimEnd()), ems(piece)]),
  }));
}

export function widestPiece({ pieces }: Lettering): number {
  return Math.max(...pieces.map(([bare]) => bare));
}

function linesOf({ pieces }: Lettering, room: number): number {
  let lines = 1;
  let used = 0;
  for (const [bare, spaced] of pieces) {
    if (used && used + bare > room) [lines, used] = [lines + 1, 0];
    // A word that has to be broken loses up to a letter on each line.
    const breaks = bare > room ? Math.floor(bare / Math.max(0.5, room - 0.8)) : 0;
    lines += breaks;
    used += spaced - breaks * Math.max(0.5, room - 0.8);
  }
  return lines;
}

/** The height of a card that holds this lettering. A picture above it gets as much as three lines. */
export function heightFor(lettering: Lettering, width: number, typeSize: number): number {
  const lines = linesOf(lettering, (width - MARGIN) / typeSize);
  return (lines + lettering.extraLines + (lettering.captions ? 3 : 0)) * LINE_HEIGHT * typeSize + MARGIN;
}

function largestFitting(letterings: Lettering[], { width, height }: Size, atMost: number): number {
  // Large words look better with some air round them.
  const unbroken = Math.min(atMost, ...letterings.map((each) => ((width - MARGIN) * 0.94) / widestPiece(each)));
  let size = unbroken;
  while (size > SMALLEST_TYPE && letterings.some((each) => heightFor(each, width, size) > height * 0.94)) size *= 0.96;
  return Math.max(SMALLEST_TYPE, size);
}

/** One size for all short texts, and one for all long ones. Neither towers over the other. */
export function typeSizes(letterings: Lettering[], card: Size): TypeSizes {
  const ofKind = (kind: string): Lettering[] => letterings.filter(({ text }) => kindOf(text) === kind);
  const short = largestFitting(ofKind('short'), card, Math.min(card.width, card.height) * LARGEST_TYPE);
  const long = largestFitting(ofKind('long'), card, short);
  return { short: Math.min(short, long * 1.5), long };
}
