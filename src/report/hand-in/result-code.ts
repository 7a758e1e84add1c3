// A finished game as one word to send to a teacher. Its format has its record's version. docs/storage.md describes both.
import { packBytes, unpackBytes } from '../../core/packing.js';
import { readRecord } from '../../core/record.js';
import type { Rules } from '../../core/rules.js';
import { TEXT_VERSION, type GameRecord, type TimedMove } from '../../core/run.js';
import { moveReader, moveWriter } from '../text-moves.js';
import { shortened } from './shortened.js';

export interface HandedIn {
  /** The id of the game on its page. */
  id: string;
  name: string;
  record: GameRecord;
}

export const RESULT_MARK = 'PlaytagResult';
export const RESULT_END = 'Z9';
/** Chat apps read `_` as italics, and mail breaks lines at `-`. So each of these is written as `Z` and its place here. */
const ESCAPED = 'Z-_';
const CODE = new RegExp(`^${RESULT_MARK}[12]([a-zA-Z\\d]+)${RESULT_END}$`);
const BETWEEN = 'Z8';
const SECTIONS = 4;
const BASE = 128;

type Head = [id: unknown, name: unknown, rest: GameRecord, dealLengths: number[] | null];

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

/** Much of a deal counts up from 0. A number that is its own place goes as 0, and any other as one more than it is. */
function dealNumberOf(value: number, place: number): number {
  return value === place ? 0 : value + 1;
}

function valueAt(number: number, place: number): number {
  return number ? number - 1 : place;
}

async function packSection(content: BlobPart): Promise<string> {
  return (await packBytes(content)).replace(/[Z_-]/g, (letter) => `Z${ESCAPED.indexOf(letter)}`);
}

async function unpackSection(section: string): Promise<Uint8Array> {
  return unpackBytes(section.replace(/Z(\d)/g, (_, place) => ESCAPED[place]));
}

export async function writeResultCode({ id, name, record }: HandedIn, rules: Rules): Promise<string> {
  const { moves, deal, ...rest } = shortened(rules, record);
  const head = JSON.stringify([id, name, rest, deal?.map(({ length }) => length)]);
  const write = moveWriter(rest);
  // Each kind of number is packed by itself, which is shorter.
  const lists = [
    moves.flatMap(([, move]) => (rest.version === TEXT_VERSION ? write(move) : (move as number))),
    moves.map(([atMs], index) => atMs - (moves[index - 1]?.[0] ?? 0)),
    (deal ?? []).flatMap((list) => list.map(dealNumberOf)),
  ];
  const sections = [head, ...lists.map((list) => Uint8Array.from(list.flatMap(digitsOf)))];
  return RESULT_MARK + rest.version + (await Promise.all(sections.map(packSection))).join(BETWEEN) + RESULT_END;
}

/** Throws unless the code is whole and unaltered. It carries no grade: that takes a replay. */
export async function readResultCode(code: string): Promise<HandedIn> {
  const sections = CODE.exec(code)?.[1].split(BETWEEN);
  if (sections?.length !== SECTIONS) throw new Error('The result code is cut off, or of an unknown format.');
  const [head, ...lists] = await Promise.all(sections.map(unpackSection));
  const [id, name, rest, lengths] = JSON.parse(new TextDecoder().decode(head)) as Head;
  if (typeof id !== 'string' || typeof name !== 'string') throw new Error('The result code is malformed.');

  const [played, gaps, dealt] = lists.map(numbersIn);
  let atMs = 0;
  const read = moveReader(rest, played);
  const moves = gaps.map((gap, index): TimedMove => [
    (atMs += gap),
    rest.version === TEXT_VERSION ? read() : played[index],
  ]);
  const deal = lengths?.map((length) => dealt.splice(0, length).map(valueAt));
  return { id, name, record: readRecord({ ...rest, ...(deal && { deal }), moves }) };
}
