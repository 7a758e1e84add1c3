// An unfinished game in the 4,096 characters that a SCORM 1.2 platform keeps. The rules and the deal are left out: the page has them.
import type { TimedMove } from '../../core/run.js';

export interface Suspended {
  /** Stands for the rules and the deck. */
  termsKey: string;
  variant: string;
  seed: string;
  moves: TimedMove[];
  durationMs: number;
}

const FORMAT = '1';
const LONGEST = 4096;
/** A number is written in base 32, lowest digit first. Its last digit comes from the second half. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const BASE = 32;
/** Room for the time since the last move. */
const LONGEST_NUMBER = 11;

function written(number: number): string {
  return number < BASE ? DIGITS[BASE + number] : DIGITS[number % BASE] + written(Math.floor(number / BASE));
}

function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  let [sum, weight] = [0, 1];
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    [sum, weight] = [sum + (digit % BASE) * weight, weight * BASE];
    if (digit < BASE) continue;
    numbers.push(sum);
    [sum, weight] = [0, 1];
  }
  return numbers;
}

/** A game that is too long is kept up to the last move that fits. Gives `''` if not even its seed does. */
export function writeSuspended({ termsKey, variant, seed, moves, durationMs }: Suspended): string {
  let text = `${[FORMAT, termsKey, variant, JSON.stringify(seed)].map(encodeURIComponent).join('|')}|`;
  let lastMs = 0;
  if (text.length > LONGEST - LONGEST_NUMBER) return '';
  for (const [atMs, move] of moves) {
    const next = written(atMs - lastMs) + written(move);
    if (text.length + next.length > LONGEST - LONGEST_NUMBER) return text + written(0);
    [text, lastMs] = [text + next, atMs];
  }
  return text + written(durationMs - lastMs);
}

/** Throws if the text is not one that was written above. */
export function readSuspended(text: string): Suspended {
  const [format, termsKey, variant, seed, played] = text.split('|').map(decodeURIComponent);
  const numbers = numbersIn(played);
  if (format !== FORMAT || numbers.length % 2 === 0)
    throw new Error('The suspended game is of another format, or cut off.');
  let atMs = 0;
  const moves = numbers.flatMap<TimedMove>((gap, index) =>
    index % 2 || index === numbers.length - 1 ? [] : [[(atMs += gap), numbers[index + 1]]],
  );
  return { termsKey, variant, seed: JSON.parse(seed), moves, durationMs: atMs + numbers[numbers.length - 1] };
}
