// Moves that may be text, as numbers. Most of what is typed is one of the setup's answers, and is written as where that is.
import type { Move, Setup } from '../core/rules.js';

/** The first number of any other text. Its length follows, and then each letter's step from the last. */
const TEXT = 0;

/** 0, -1, 1, -2, … as 0, 1, 2, 3, …, so that a small step either way is a small number. */
function folded(step: number): number {
  return step < 0 ? -2 * step - 1 : 2 * step;
}

function unfolded(number: number): number {
  return number % 2 ? -(number + 1) / 2 : number / 2;
}

/** Writes one game's moves in their order. A move that is a number is odd, and an answer even: by its step from the last answer. */
export function moveWriter({ answers = [] }: Pick<Setup, 'answers'>): (move: Move) => number[] {
  const all = answers.flat();
  let [lastPlace, lastLetter] = [0, 0];
  return (move) => {
    if (typeof move === 'number') return [2 * move + 1];
    const place = all.includes(move, lastPlace) ? all.indexOf(move, lastPlace) : all.lastIndexOf(move);
    if (place < 0) {
      const codes = move.split('').map((letter) => letter.charCodeAt(0));
      const letters = codes.map((code, at) => folded(code - (codes[at - 1] ?? lastLetter)));
      lastLetter = codes.at(-1) ?? lastLetter;
      return [TEXT, letters.length, ...letters];
    }
    const step = folded(place - lastPlace);
    lastPlace = place;
    return [2 * step + 2];
  };
}

/** Each call takes one move off the front of `numbers`. It throws if they end too soon, or name no answer. */
export function moveReader({ answers = [] }: Pick<Setup, 'answers'>, numbers: number[]): () => Move {
  const all = answers.flat();
  let [lastPlace, lastLetter] = [0, 0];
  const cutOff = (): never => {
    throw new Error('Its moves are cut off.');
  };
  const next = (): number => numbers.shift() ?? cutOff();
  return () => {
    const first = next();
    if (first % 2) return (first - 1) / 2;
    if (first !== TEXT) return all[(lastPlace += unfolded(first / 2 - 1))] ?? cutOff();
    let text = '';
    for (let left = next(); left; left--) text += String.fromCharCode((lastLetter += unfolded(next())));
    return text;
  };
}
