// What a cell may hold besides words: Anki's clozes and sounds, markup, and line breaks.
import type { Face } from '../model/card.js';
import { plainCell } from '../model/names.js';
import { filled } from './rows.js';

const SOUND_TAG = /\[sound:([^[\]]*)]/g;
const CLOZE = /{{c(\d{1,2})::(.{0,500}?)(?:::(.{0,100}?))?}}/gs;
/** A longer cell is refused as too long, whatever is in it. */
const LONGEST_CLOZE = 5000;

export function isCloze(cell: string): boolean {
  return cell.length < LONGEST_CLOZE && cell.search(CLOZE) >= 0;
}

/** For each gap in a cloze, the sentence without it, and what fills it. */
export function clozeSides(cell: string): [face: string, partner: string][] {
  const gaps = [...cell.matchAll(CLOZE)];
  return [...new Set(gaps.map(([, number]) => number))].map((asked) => [
    cell.replace(CLOZE, (_, number: string, answer: string, hint?: string) =>
      number !== asked ? answer : hint ? `… (${hint})` : '…',
    ),
    gaps.flatMap(([, number, answer]) => (number === asked ? answer : [])).join(', '),
  ]);
}

/** A line break in a cell stays one on the card. */
function withBreaks(face: Face): Face {
  if (!face.text?.includes('\n')) return face;
  const escaped = face.text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return { ...face, html: filled(escaped.split('\n')).join('<br>') };
}

/** Anki keeps its sounds to itself, so a sound counts only where the cell has nothing else. */
export function cellReader(readMarkup?: (markup: string) => Face): (cell: string) => Face {
  return (cell) => {
    const rest = cell.replace(SOUND_TAG, '').trim();
    if (!rest) return { audio: [...cell.matchAll(SOUND_TAG)][0][1], text: '' };
    if (!readMarkup || !/[<&]/.test(rest)) return withBreaks(plainCell(rest));
    const face = readMarkup(rest);
    return face.image || face.audio || face.html ? face : plainCell(face.text?.trim() ?? '');
  };
}
