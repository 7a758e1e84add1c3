import { readBounded } from '../core/bounded.js';
import { readRecord } from '../core/record.js';
import { readSetup, resultOf } from '../core/replay.js';
import type { Rules } from '../core/rules.js';
import type { GameRecord, TimedMove } from '../core/run.js';

export interface Challenge {
  /** The id of the game on its page. */
  id: string;
  name: string;
  record: GameRecord;
}

const FORMAT = '1';
/** Chat apps leave punctuation off the end of a link, so it ends in a letter. */
const END = 'e';
const MOST_BYTES = 512 * 1024;

async function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Promise<Uint8Array> {
  const result = await readBounded(new Blob([bytes]).stream().pipeThrough(stream), MOST_BYTES);
  if (!result) throw new Error('The challenge is too large.');
  return result;
}

/** Times go as differences, and apart from the moves, because that packs best. Deflate brings its own checksum. */
export async function encodeChallenge({ id, name, record }: Challenge): Promise<string> {
  const { moves, ...rest } = record;
  const gaps = moves.map(([atMs], index) => atMs - (moves[index - 1]?.[0] ?? 0));
  const json = JSON.stringify([id, name, rest, gaps, moves.map(([, move]) => move)]);
  const bytes = await through(json, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return FORMAT + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Throws unless the text is a whole, unaltered challenge. */
export async function decodeChallenge(text: string): Promise<Challenge> {
  // A link at the end of a sentence may arrive with the full stop.
  const base64 = new RegExp(`^${FORMAT}([\\w-]+)${END}[.,;:!?)]*$`).exec(text)?.[1];
  if (!base64 || base64.length > MOST_BYTES) throw new Error('The challenge is cut off, or of an unknown format.');
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  const json = new TextDecoder().decode(await through(bytes, new DecompressionStream('deflate')));
  const [id, name, rest, gaps, played] = JSON.parse(json) as [unknown, unknown, GameRecord, number[], number[]];
  if (typeof id !== 'string' || typeof name !== 'string') throw new Error('The challenge is malformed.');

  let atMs = 0;
  const record = { ...rest, moves: gaps.map((gap, index): TimedMove => [(atMs += gap), played[index]]) };
  return { id, name, record: readRecord(record) };
}

/** A link does not carry a score. Throws unless its game replays to an end under these rules. */
export function scoreOf(record: GameRecord, rules: Rules): number {
  const { outcome, score } = resultOf(rules, readSetup(rules, record), record);
  if (!outcome) throw new Error('The challenge holds an unfinished game.');
  return score;
}
