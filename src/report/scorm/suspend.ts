// An unfinished game in the 4,096 characters that a SCORM 1.2 platform keeps. The rules and the deal are left out: the page has them.
import type { Move, Setup } from '../../core/rules.js';
import { TEXT_VERSION, type TimedMove } from '../../core/run.js';
import { moveReader, moveWriter } from '../text-moves.js';

export interface Suspended {
  /** Stands for the rules and the deck. */
  termsKey: string;
  variant: string;
  seed: string;
  moves: TimedMove[];
  durationMs: number;
}

type Played = Suspended & Pick<Setup, 'answers'> & { version?: number };

/** As a record's version: 2 may hold text. */
const FORMATS = ['1', '2'];
/** In format 2, the first number says whether each move has its time. */
const [UNTIMED, TIMED] = [0, 1];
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

/** Gives the text, and whether it has every move. */
function fitted(
  { version = 1, termsKey, variant, seed, moves, durationMs, answers }: Played,
  isTimed: boolean,
): [string, boolean] {
  const hasText = version === TEXT_VERSION;
  const write = hasText ? moveWriter({ answers }) : (move: Move): number[] => [move as number];
  let text = `${[version, termsKey, variant, JSON.stringify(seed)].map(encodeURIComponent).join('|')}|`;
  if (hasText) text += written(isTimed ? TIMED : UNTIMED);
  let lastMs = 0;
  if (text.length > LONGEST - LONGEST_NUMBER) return ['', false];
  for (const [atMs, move] of moves) {
    const next = [...(isTimed ? [atMs - lastMs] : []), ...write(move)].map(written).join('');
    if (text.length + next.length > LONGEST - LONGEST_NUMBER) return [text + written(isTimed ? 0 : atMs), false];
    [text, lastMs] = [text + next, isTimed ? atMs : 0];
  }
  return [text + written(durationMs - lastMs), true];
}

/**
 * A game that is too long is kept up to the last move that fits. Gives `''` if not even its seed does.
 * With `gists`, what each move comes to, it first gives up the moves' times, and then the latest wrong texts.
 */
export function writeSuspended(played: Played, gists?: () => Move[]): string {
  const [text, isWhole] = fitted(played, true);
  if (isWhole || !gists) return text;
  const short = gists();
  const keeping = (count: number): [string, boolean] => {
    const moves = played.moves.map(([atMs, move], at): TimedMove => [
      atMs,
      at < count && short[at] === '' ? move : short[at],
    ]);
    return fitted({ ...played, moves }, false);
  };
  let [fits, tooMany] = [0, short.length + 1];
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    [fits, tooMany] = keeping(middle)[1] ? [middle, tooMany] : [fits, middle];
  }
  return keeping(fits)[0];
}

/** Throws if the text is not one that was written above. `setupFor` deals the game again. */
export function readSuspended(
  text: string,
  setupFor?: (seed: string, variant: string) => Pick<Setup, 'answers'>,
): Suspended {
  const [format, termsKey, variant, quotedSeed, played] = text.split('|').map(decodeURIComponent);
  const [seed, numbers, hasText] = [JSON.parse(quotedSeed), numbersIn(played), format === String(TEXT_VERSION)];
  const isTimed = !hasText || numbers.shift() === TIMED;
  const sinceLastMs = numbers.pop();
  if (!FORMATS.includes(format) || sinceLastMs === undefined || (!hasText && numbers.length % 2))
    throw new Error('The suspended game is of another format, or cut off.');
  const read = hasText ? moveReader(setupFor?.(seed, variant) ?? {}, numbers) : () => numbers.shift() as number;
  const moves: TimedMove[] = [];
  let atMs = 0;
  while (numbers.length) moves.push([(atMs += isTimed ? (numbers.shift() as number) : 0), read()]);
  // Moves that have lost their times are spread evenly.
  if (!isTimed) moves.forEach((move, at) => (move[0] = Math.floor((sinceLastMs * at) / moves.length)));
  return { termsKey, variant, seed, moves, durationMs: atMs + sinceLastMs };
}
