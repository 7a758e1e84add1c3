import { packCode, unpackCode } from '../../core/packing.js';
import { readRecord } from '../../core/record.js';
import { finishedRun } from '../../core/replay.js';
import type { Rules } from '../../core/rules.js';
import type { GameRecord, TimedMove } from '../../core/run.js';

export interface Challenge {
  /** The id of the game on its page. */
  id: string;
  name: string;
  record: GameRecord;
}

const FORMAT = 1;

type Packed = [id: unknown, name: unknown, rest: GameRecord, gaps: number[], moves: number[]];

/** Times go as differences, and apart from the moves, because that packs best. */
export function encodeChallenge({ id, name, record }: Challenge): Promise<string> {
  const { moves, ...rest } = record;
  const gaps = moves.map(([atMs], index) => atMs - (moves[index - 1]?.[0] ?? 0));
  return packCode(FORMAT, [id, name, rest, gaps, moves.map(([, move]) => move)]);
}

/** Throws unless the text is a whole, unaltered challenge. */
export async function decodeChallenge(text: string): Promise<Challenge> {
  const [id, name, rest, gaps, played] = (await unpackCode(FORMAT, text)) as Packed;
  if (typeof id !== 'string' || typeof name !== 'string') throw new Error('The challenge is malformed.');

  let atMs = 0;
  const record = { ...rest, moves: gaps.map((gap, index): TimedMove => [(atMs += gap), played[index]]) };
  return { id, name, record: readRecord(record) };
}

/** A link does not carry a score. Throws unless its game replays to an end under these rules. */
export function scoreOf(record: GameRecord, rules: Rules): number {
  return finishedRun(rules, record).state.score;
}
