import { randomFor, shuffled } from '../../core/random.js';
import type { Rules, Setup, State } from '../../core/rules.js';
import { asList, range, toMs } from '../../core/values.js';
import { memoryOptions, peopleIn, type MemoryOptions } from './options.js';
import { matcher, pairOf } from './tiles.js';

export interface MemoryStats {
  flips: number;
  pairs: number;
  players: { name: string; pairs: number }[];
}

interface Board {
  level: number;
  stage: 'preview' | 'choosing' | 'mismatch' | 'cleared';
  /** The tile at each position. */
  tiles: number[];
  matched: boolean[];
  /** The flip count when each position was last face up. */
  seenAt: (number | null)[];
  /** The positions that are face up and unmatched. */
  open: number[];
  /** When the level's clock starts, after any preview. */
  clockFromMs: number;
  flipsBefore: number;
  /** Pairs that people, not the computer, have found on this board. */
  earned: number;
  /** When the stage moves on by itself. */
  nextMs: number;
}

/** A move is the position pressed. */
export interface MemoryState extends State<MemoryOptions>, Board {
  happened: 'deal' | 'flip' | 'unflip' | 'match' | 'mismatch' | 'hide' | 'timeout';
  deal: number[][];
  flips: number;
  turn: number;
  /** Each player's pairs, the computer's last. */
  found: number[];
  /** The positions that the last flip was about. */
  latest: number[];
  missed: { level: number; pair: number }[];
}

const PAIR_POINTS = 100;
const PAR_MS_A_PAIR = 5000;
const THINKING_MS = 900;
const BETWEEN_LEVELS_MS = 1200;

export function isComputersTurn({ turn, options }: MemoryState): boolean {
  return turn === peopleIn(options);
}

export function deadlineMs({ options: { timeLimit }, clockFromMs }: MemoryState): number {
  return timeLimit ? clockFromMs + toMs(timeLimit) : Infinity;
}

function dealBoard(
  { seed, options, deal = [] }: Setup<MemoryOptions>,
  level: number,
  atMs: number,
  flips: number,
): Board {
  const tiles = shuffled(range(deal[level - 1].length * 2), randomFor(seed, 'layout', level));
  const clockFromMs = atMs + toMs(options.preview);
  return {
    level,
    stage: options.preview ? 'preview' : 'choosing',
    tiles,
    matched: tiles.map(() => false),
    seenAt: tiles.map(() => (options.preview ? flips : null)),
    open: [],
    clockFromMs,
    flipsBefore: flips,
    earned: 0,
    nextMs: options.preview ? clockFromMs : Infinity,
  };
}

function awaitChoice(state: MemoryState, atMs: number): MemoryState {
  return { ...state, stage: 'choosing', nextMs: isComputersTurn(state) ? atMs + THINKING_MS : Infinity };
}

/** A cleared board adds up to a pair's points again for few flips, and as much for little time. */
function clear(state: MemoryState, atMs: number): MemoryState {
  const { tiles, flips, flipsBefore, clockFromMs, earned, found, options } = state;
  const parMs = (tiles.length / 2) * PAR_MS_A_PAIR;
  const thrift = tiles.length / (flips - flipsBefore);
  const speed = parMs / (parMs + atMs - clockFromMs);
  const score = state.score + Math.round(earned * PAIR_POINTS * (thrift + speed));
  const cleared: MemoryState = { ...state, stage: 'cleared', score, nextMs: atMs + BETWEEN_LEVELS_MS };
  if (state.level < state.deal.length) return cleared;
  const people = peopleIn(options);
  const beaten = options.opponent && Math.max(...found.slice(0, people)) <= found[people];
  return { ...cleared, outcome: beaten ? 'lost' : 'won' };
}

function match(before: MemoryState, atMs: number): MemoryState {
  const earns = isComputersTurn(before) ? 0 : 1;
  const state: MemoryState = {
    ...before,
    happened: 'match',
    open: [],
    matched: before.matched.map((done, position) => done || before.open.includes(position)),
    found: before.found.map((pairs, player) => (player === before.turn ? pairs + 1 : pairs)),
    earned: before.earned + earns,
    score: before.score + earns * PAIR_POINTS,
  };
  return state.matched.includes(false) ? awaitChoice(state, atMs) : clear(state, atMs);
}

/** The pairs that the player had seen enough of to match. A second card turned for the first time was only a guess. */
function missedPairs(state: MemoryState, second: number): MemoryState['missed'] {
  const { tiles, seenAt, matched, open, level } = state;
  const matches = matcher(state);
  const chosen = seenAt[second] === null ? open : [...open, second];
  return chosen
    .filter((position) =>
      tiles.some((tile, at) => seenAt[at] !== null && !matched[at] && matches(tile, tiles[position])),
    )
    .map((position) => ({ level, pair: pairOf(tiles[position]) }))
    .filter(({ pair }) => !state.missed.some((known) => known.level === level && known.pair === pair));
}

function flip(before: MemoryState, position: number, atMs: number): MemoryState {
  const flips = before.flips + 1;
  const open = [...before.open, position];
  const seenAt = before.seenAt.map((seen, at) => (at === position ? flips : seen));
  const state: MemoryState = { ...before, happened: 'flip', flips, open, latest: open, seenAt };
  if (open.length === 1) return awaitChoice(state, atMs);
  if (matcher(state)(state.tiles[open[0]], state.tiles[position])) return match(state, atMs);
  const missed = isComputersTurn(state) ? state.missed : [...state.missed, ...missedPairs(before, position)];
  return { ...state, happened: 'mismatch', stage: 'mismatch', missed, nextMs: atMs + toMs(state.options.reveal) };
}

/** Records carry these names in every language. The element shows translated ones. */
function playerName({ players }: MemoryOptions, player: number): string {
  if (player === peopleIn({ players })) return 'Computer';
  return Array.isArray(players) ? players[player] : `Player ${player + 1}`;
}

/** The computer's choice is passed in so that its code can load on demand. There is one: see opponent.ts. */
export const memoryRules = (computersChoice: (state: MemoryState) => number): Rules<MemoryState> => ({
  game: 'memory-grid',

  options: memoryOptions,

  begin: (setup) => ({
    deal: [],
    ...setup,
    ...dealBoard(setup, 1, 0, 0),
    outcome: null,
    score: 0,
    happened: 'deal',
    flips: 0,
    turn: 0,
    found: range(peopleIn(setup.options) + (setup.options.opponent ? 1 : 0)).map(() => 0),
    latest: [],
    missed: [],
  }),

  play(state, position, atMs) {
    if (state.stage !== 'choosing' || isComputersTurn(state) || state.matched[position] !== false) return undefined;
    if (!state.open.includes(position)) return flip(state, position, atMs);
    return state.found.length === 1 ? { ...state, happened: 'unflip', open: [] } : undefined;
  },

  dueMs(state) {
    if (state.outcome) return Infinity;
    return state.stage === 'cleared' ? state.nextMs : Math.min(state.nextMs, deadlineMs(state));
  },

  step(state, atMs) {
    const { stage, turn, found } = state;
    if (stage === 'cleared') {
      const next: MemoryState = { ...state, ...dealBoard(state, state.level + 1, atMs, state.flips), happened: 'deal' };
      return next.stage === 'preview' ? next : awaitChoice(next, atMs);
    }
    if (atMs >= deadlineMs(state)) return { ...state, happened: 'timeout', outcome: 'lost' };
    if (stage === 'choosing') return flip(state, computersChoice(state), atMs);
    const nextTurn = stage === 'mismatch' ? (turn + 1) % found.length : turn;
    return awaitChoice({ ...state, happened: 'hide', open: [], turn: nextTurn }, atMs);
  },

  verdict(state) {
    const { happened } = state;
    if (isComputersTurn(state)) return undefined;
    if (happened === 'match' || happened === 'mismatch') return happened === 'match';
    return happened === 'flip' || happened === 'unflip' ? null : undefined;
  },

  stats: ({ flips, found, options }): MemoryStats => ({
    flips,
    pairs: found.reduce((sum, pairs) => sum + pairs),
    players: found.map((pairs, player) => ({ name: playerName(options, player), pairs })),
  }),

  fault({ deck, deal, options }) {
    if (typeof deck !== 'string') return 'its deck fingerprint is missing';
    const sizes = asList(options.pairs);
    const fits = (size: number, level: number): boolean => {
      const groups = deal?.[level];
      return Array.isArray(groups) && groups.length > 0 && groups.length <= size && groups.every(Number.isInteger);
    };
    return deal?.length === sizes.length && sizes.every(fits) ? undefined : 'its deal does not fit option pairs';
  },
});
