import {
  asList,
  randomFor,
  range,
  shuffled,
  sum,
  toMs,
  type CardRules,
  type Setup,
  type State,
} from '../../kit/rules.js';
import { dealing } from './dealing.js';
import { computersChoice, sighting, type Sighting } from './opponent.js';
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
  /** When each position was last face up. */
  seen: (Sighting | null)[];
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
export interface MemoryState extends Omit<State, 'level'>, Setup<MemoryOptions>, Board {
  happened: 'deal' | 'flip' | 'unflip' | 'match' | 'mismatch' | 'hide' | 'timeout';
  deal: number[][];
  flips: number;
  turn: number;
  /** Each player's pairs, the computer's last. */
  found: number[];
  /** The positions that the last flip was about. */
  latest: number[];
  /** For each level, the pairs that a person mismatched after having seen enough to match them. */
  missed: number[][];
}

const PAIR_POINTS = 100;
const PAR_MS_A_PAIR = 5000;
const THINKING_MS = 900;
export const BETWEEN_LEVELS_MS = 1200;

export function isComputersTurn({ turn, options }: Pick<MemoryState, 'turn' | 'options'>): boolean {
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
    seen: tiles.map((_, position) => (options.preview ? sighting(seed, position, flips) : null)),
    open: [],
    clockFromMs,
    flipsBefore: flips,
    earned: 0,
    nextMs: options.preview ? clockFromMs : Infinity,
  };
}

/** When the player whose turn it is turns a card by itself. */
function choiceMs(player: Pick<MemoryState, 'turn' | 'options'>, atMs: number): number {
  return isComputersTurn(player) ? atMs + THINKING_MS : Infinity;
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
    matched: before.matched.with(before.open[0], true).with(before.open[1], true),
    found: before.found.map((pairs, player) => (player === before.turn ? pairs + 1 : pairs)),
    earned: before.earned + earns,
    score: before.score + earns * PAIR_POINTS,
  };
  return state.matched.includes(false) ? state : clear(state, atMs);
}

/** Adds the pairs that the player had seen enough of to match. A second card turned for the first time was only a guess. */
function withMissed(state: MemoryState, second: number): MemoryState['missed'] {
  const { tiles, seen, matched, open, level, missed } = state;
  const matches = matcher(state);
  const chosen = seen[second] ? [...open, second] : open;
  const pairs = chosen
    .filter((position) => tiles.some((tile, at) => seen[at] && !matched[at] && matches(tile, tiles[position])))
    .map((position) => pairOf(tiles[position]));
  const known = missed[level - 1];
  return missed.with(level - 1, [...known, ...pairs.filter((pair) => !known.includes(pair))]);
}

function flip(before: MemoryState, position: number, atMs: number): MemoryState {
  const flips = before.flips + 1;
  const open = [...before.open, position];
  const seen = before.seen.with(position, sighting(before.seed, position, flips));
  const nextMs = choiceMs(before, atMs);
  const state: MemoryState = { ...before, happened: 'flip', flips, open, latest: open, seen, nextMs };
  if (open.length === 1) return state;
  if (matcher(state)(state.tiles[open[0]], state.tiles[position])) return match(state, atMs);
  const missed = isComputersTurn(state) ? state.missed : withMissed(before, position);
  return { ...state, happened: 'mismatch', stage: 'mismatch', missed, nextMs: atMs + toMs(state.options.reveal) };
}

/** Records carry these names in every language. The element shows translated ones. */
function playerName({ players }: MemoryOptions, player: number): string {
  if (player === peopleIn({ players })) return 'Computer';
  return Array.isArray(players) ? players[player] : `Player ${player + 1}`;
}

export const rules: CardRules<MemoryState, MemoryOptions, MemoryStats> = {
  game: 'memory-grid',

  options: memoryOptions,

  dealing,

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
    missed: asList(setup.options.pairs).map(() => []),
  }),

  play(state, position, atMs) {
    if (state.stage !== 'choosing' || isComputersTurn(state) || state.matched[position] !== false) return undefined;
    if (!state.open.includes(position)) return flip(state, position, atMs);
    return state.found.length === 1 ? { ...state, happened: 'unflip', open: [] } : undefined;
  },

  dueMs: (state) => (state.stage === 'cleared' ? state.nextMs : Math.min(state.nextMs, deadlineMs(state))),

  step(state, atMs) {
    const { stage, turn, found } = state;
    if (stage === 'cleared') {
      const next: MemoryState = {
        ...state,
        ...dealBoard(state, state.level + 1, atMs, state.flips),
        happened: 'deal',
        latest: [],
      };
      return next.stage === 'preview' ? next : { ...next, nextMs: choiceMs(next, atMs) };
    }
    if (atMs >= deadlineMs(state)) return { ...state, happened: 'timeout', outcome: 'lost' };
    if (stage === 'choosing') return flip(state, computersChoice(state), atMs);
    const player = { options: state.options, turn: stage === 'mismatch' ? (turn + 1) % found.length : turn };
    return { ...state, ...player, happened: 'hide', stage: 'choosing', open: [], nextMs: choiceMs(player, atMs) };
  },

  stats: ({ flips, found, options }) => ({
    flips,
    pairs: sum(found),
    players: found.map((pairs, player) => ({ name: playerName(options, player), pairs })),
  }),

  missed: ({ missed }) =>
    missed.flatMap((pairs, index) => pairs.map((pair): [number, number] => [index + 1, pair * 2])),

  achieved: ({ found, options, deal }) => sum(found.slice(0, peopleIn(options))) / deal.flat().length,

  countsAsBest: ({ outcome, options }) => Boolean(outcome) && peopleIn(options) === 1,

  fault({ deck, deal, options }) {
    if (typeof deck !== 'string') return 'its deck fingerprint is missing';
    const sizes = asList(options.pairs);
    const fits = (size: number, level: number): boolean => {
      const groups = deal?.[level];
      return Array.isArray(groups) && groups.length > 0 && groups.length <= size && groups.every(Number.isInteger);
    };
    return deal?.length === sizes.length && sizes.every(fits) ? undefined : 'its deal does not fit option pairs';
  },
};
