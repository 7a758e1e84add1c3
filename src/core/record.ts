// Records from outside: a server's request, a link, a saved game, or a page's call to `restore`.
import { refuse, TEXT_VERSION, type GameRecord, type Run, type TimedMove } from './run.js';
import type { State } from './rules.js';
import { isCount, isObject } from './values.js';

export const MOST_MOVES = 20_000;
const LONGEST_SEED = 10_000;
const LONGEST_QUOTE = 40;

export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  return typeof value === 'object' && value ? `this ${Array.isArray(value) ? 'list' : 'object'}` : String(value);
}

/** Checks what needs no rules. Throws an error that names the first thing wrong. */
export function readRecord(record: unknown, newest = TEXT_VERSION): GameRecord {
  if (!isObject(record)) refuse('a record must be an object');
  const { version, seed, options, moves } = record;
  if (version !== 1 && version !== newest) refuse(`unknown version ${quote(version)}`);
  if (typeof seed !== 'string') refuse('its seed must be text');
  if (seed.length > LONGEST_SEED) refuse('its seed is too long: the limit is 10,000 characters');
  if (!isObject(options)) refuse('its options must be an object');
  if (!Array.isArray(moves)) refuse('its moves must be an array');
  if (moves.length > MOST_MOVES) refuse(`too many moves: ${moves.length}, and the limit is 20,000`);
  return record as unknown as GameRecord;
}

export function isTimedMove(entry: unknown): entry is TimedMove {
  return (
    Array.isArray(entry) &&
    entry.length === 2 &&
    isCount(entry[0]) &&
    (isCount(entry[1]) || typeof entry[1] === 'string')
  );
}

/** Plays the moves, and lets the rest of the time pass. Throws at the first thing wrong. */
export function playMoves<S extends State>(run: Run<S>, moves: readonly unknown[], durationMs: unknown): void {
  let lastMs = 0;
  for (const [index, entry] of moves.entries()) {
    const name = `move ${index + 1}`;
    if (!isTimedMove(entry)) refuse(`${name} is malformed`);
    const [atMs, move] = entry;
    if (atMs < lastMs) refuse(`time runs backwards at ${name}`);
    lastMs = atMs;
    if (!run.play(move, atMs))
      refuse(`${name} ${run.state.outcome ? 'comes after the end of the game' : 'is illegal'}`);
  }
  if (!isCount(durationMs)) refuse('its durationMs must be a whole number of milliseconds');
  if (durationMs < lastMs) refuse('time runs backwards: durationMs is before the last move');
  run.advance(durationMs);
}
