// A finished game as one word to send to a teacher, format 1. docs/records.md describes it.
import { packBytes, unpackBytes } from '../../core/packing.js';
import { readRecord } from '../../core/record.js';
import type { Rules } from '../../core/rules.js';
import type { GameRecord, TimedMove } from '../../core/run.js';
import { withoutPauses } from './without-pauses.js';

export interface HandedIn {
  /** The id of the game on its page. */
  id: string;
  name: string;
  record: GameRecord;
}

export const RESULT_MARK = 'PlaytagResult';
export const RESULT_END = 'Z9';
const FORMAT = 1;
/** Chat apps read `_` as italics, and mail breaks lines at `-`. So each of these is written as `Z` and its place here. */
const ESCAPED = 'Z-_';
const CODE = new RegExp(`^${RESULT_MARK}${FORMAT}((?:[a-zA-Y\\d]|Z[0-2])+)${RESULT_END}$`);
const NEWLINE = 10;
const BASE = 128;

type Head = [id: unknown, name: unknown, rest: GameRecord, moveCount: number, dealLengths?: number[]];

/** In base 128, lowest digit first. Each digit but the last has 128 added. */
function digitsOf(number: number): number[] {
  return number < BASE ? [number] : [BASE + (number % BASE), ...digitsOf(Math.floor(number / BASE))];
}

function numbersIn(digits: Uint8Array): number[] {
  const numbers: number[] = [];
  let [sum, weight] = [0, 1];
  for (const digit of digits) {
    [sum, weight] = [sum + (digit % BASE) * weight, weight * BASE];
    if (digit >= BASE) continue;
    numbers.push(sum);
    [sum, weight] = [0, 1];
  }
  return numbers;
}

/** A deal mostly counts up, so each number goes as its distance from its own place. Even is ahead, and odd is behind. */
function distanceOf(value: number, place: number): number {
  return value >= place ? 2 * (value - place) : 2 * (place - value) - 1;
}

function valueAt(distance: number, place: number): number {
  return place + (distance % 2 ? -(distance + 1) / 2 : distance / 2);
}

export async function writeResultCode({ id, name, record }: HandedIn, rules: Rules): Promise<string> {
  const { moves, deal, ...rest } = withoutPauses(rules, record);
  const head = [id, name, rest, moves.length, ...(deal ? [deal.map(({ length }) => length)] : [])];
  const numbers = [
    ...moves.map(([, move]) => move),
    ...moves.map(([atMs], index) => atMs - (moves[index - 1]?.[0] ?? 0)),
    ...(deal ?? []).flatMap((list) => list.map(distanceOf)),
  ];
  const packed = await packBytes(new Blob([`${JSON.stringify(head)}\n`, Uint8Array.from(numbers.flatMap(digitsOf))]));
  return RESULT_MARK + FORMAT + packed.replace(/[Z_-]/g, (letter) => `Z${ESCAPED.indexOf(letter)}`) + RESULT_END;
}

/** Throws unless the code is whole and unaltered. It carries no grade: that takes a replay. */
export async function readResultCode(code: string): Promise<HandedIn> {
  const packed = CODE.exec(code)?.[1];
  if (!packed) throw new Error('The result code is cut off, or of an unknown format.');
  const bytes = await unpackBytes(packed.replace(/Z(\d)/g, (_, place) => ESCAPED[place]));
  const headEnd = bytes.indexOf(NEWLINE);
  const [id, name, rest, count, lengths] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headEnd))) as Head;
  if (typeof id !== 'string' || typeof name !== 'string') throw new Error('The result code is malformed.');

  const numbers = numbersIn(bytes.subarray(headEnd + 1));
  let taken = 0;
  const take = (length: number): number[] => numbers.slice(taken, (taken += Math.max(0, length)));
  const [played, gaps] = [take(count), take(count)];
  let atMs = 0;
  const moves = played.map((move, index): TimedMove => [(atMs += gaps[index]), move]);
  const deal = lengths?.map((length) => take(length).map(valueAt));
  return { id, name, record: readRecord({ ...rest, ...(deal && { deal }), moves }) };
}
