import { between, randomFor, type Difficulty } from '../../kit/rules.js';
import type { MemoryOptions } from './options.js';
import { matcher } from './tiles.js';

/** The age, in flips, at which half of the cards seen are forgotten. */
const MEMORY_SPAN: Record<Difficulty, number> = { easy: 1, normal: 7, hard: 100 };

export interface Sighting {
  /** The flip count at the time. */
  flip: number;
  /** From 0 to 1. The fainter a sighting, the sooner the computer forgets it. */
  faintness: number;
}

export function sighting(seed: string, position: number, flip: number): Sighting {
  return { flip, faintness: randomFor(seed, 'recall', position, flip)() };
}

/** What the computer goes by. */
interface Knowledge {
  seed: string;
  options: MemoryOptions;
  deal: number[][];
  level: number;
  flips: number;
  tiles: number[];
  matched: boolean[];
  open: number[];
  seen: (Sighting | null)[];
}

/** The position that the computer turns. What lies under a card counts only if it recalls that card. */
export function computersChoice(state: Knowledge): number {
  const { seed, flips, tiles, matched, open, seen, options } = state;
  const span = MEMORY_SPAN[options.opponent ?? 'normal'];
  const match = matcher(state);
  const recalls = (position: number): boolean => {
    const last = seen[position];
    return last !== null && last.faintness < span / (span + flips - last.flip);
  };

  const known: number[] = [];
  const unknown: number[] = [];
  for (let position = 0; position < tiles.length; position++) {
    if (!matched[position] && position !== open[0]) (recalls(position) ? known : unknown).push(position);
  }
  const partnerOf = (one: number): number | undefined => known.find((other) => match(tiles[one], tiles[other]));
  const sure = open.length ? partnerOf(open[0]) : known.find((position) => partnerOf(position) !== undefined);
  return sure ?? unknown[between(randomFor(seed, 'guess', flips), 0, unknown.length - 1)];
}
