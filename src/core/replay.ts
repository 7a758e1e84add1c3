import type { Option } from './options.js';
import type { Rules, Setup } from './rules.js';
import { RECORD_VERSION, Run, type GameResult, type TimedMove } from './run.js';
import { isObject } from './values.js';

const MOST_MOVES = 20_000;
const LONGEST_SEED = 10_000;
const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  return typeof value === 'object' && value ? `this ${Array.isArray(value) ? 'list' : 'object'}` : String(value);
}

function refuse(reason: string): never {
  throw new Error(`Invalid record: ${reason}.`);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** A record holds resolved values, so one that the option would still have to clean up is wrong. */
function isResolved(option: Option, value: unknown): boolean {
  if (value === null) return option.fallback === null;
  const clean = option.read(value);
  if (clean === undefined) return false;
  return Array.isArray(clean) && Array.isArray(value)
    ? clean.every((item, index) => item === value[index])
    : clean === value;
}

function readSetup(rules: Rules, record: Record<string, unknown>): Setup {
  const { seed, options, deck, deal } = record;
  if (typeof seed !== 'string') refuse('its seed must be text');
  if (seed.length > LONGEST_SEED) refuse('its seed is too long: the limit is 10,000 characters');
  if (!isObject(options)) refuse('its options must be an object');
  const known: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(rules.options as Record<string, Option>)) {
    const value = (known[name] = options[name]);
    if (!isResolved(option, value)) {
      refuse(`option ${name} is out of range: ${quote(value)} (allowed: ${option.allowed})`);
    }
  }
  const stranger = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (stranger !== undefined) refuse(`unknown option ${quote(stranger)}`);

  const setup = { seed, options: known, deck, deal } as Setup;
  const fault = rules.fault?.(setup);
  if (fault) refuse(fault);
  return setup;
}

function readMoves(moves: unknown): TimedMove[] {
  if (!Array.isArray(moves)) refuse('its moves must be an array');
  if (moves.length > MOST_MOVES) refuse(`too many moves: ${moves.length}, and the limit is 20,000`);
  let lastMs = 0;
  for (const [index, entry] of moves.entries()) {
    const wellFormed = Array.isArray(entry) && entry.length === 2 && isCount(entry[0]) && isCount(entry[1]);
    if (!wellFormed) refuse(`move ${index + 1} is malformed`);
    if (entry[0] < lastMs) refuse(`time runs backwards at move ${index + 1}`);
    lastMs = entry[0];
  }
  return moves;
}

/** Plays a record from outside through the rules of its game. Throws an error that names the first thing wrong. */
export function replayWith(games: readonly Rules[], record: unknown): GameResult {
  if (!isObject(record)) refuse('a record must be an object');
  if (record.version !== RECORD_VERSION) refuse(`unknown version ${quote(record.version)}`);
  const rules = games.find(({ game }) => game === record.game) ?? refuse(`unknown game ${quote(record.game)}`);
  const run = new Run(rules, readSetup(rules, record));

  for (const [index, [atMs, move]] of readMoves(record.moves).entries()) {
    if (run.play(move, atMs)) continue;
    refuse(`move ${index + 1} ${run.state.outcome ? 'comes after the end of the game' : 'is illegal'}`);
  }
  const { durationMs } = record;
  if (!isCount(durationMs)) refuse('its durationMs must be a whole number of milliseconds');
  if (durationMs < run.durationMs) refuse('time runs backwards: durationMs is before the last move');
  run.advance(durationMs);
  return run.result;
}
