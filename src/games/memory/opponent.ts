import type { Difficulty } from '../../core/options.js';
import { between, randomFor } from '../../core/random.js';
import { range } from '../../core/values.js';
import type { MemoryState } from './rules.js';
import { matcher } from './tiles.js';

/** A card that has been face up. */
interface Sighting {
  position: number;
  tile: number;
  /** The flip count when it was last seen. */
  flip: number;
}

/** All that the computer is told. The tiles of unseen cards are not in here, so it cannot peek. */
interface Knowledge {
  seed: string;
  skill: Difficulty;
  flips: number;
  faceDown: number[];
  /** Sightings of cards that are face down now. */
  seen: Sighting[];
  openTile?: number;
  match(one: number, other: number): boolean;
}

/** The age, in flips, at which half of the cards seen are forgotten. */
const MEMORY_SPAN: Record<Difficulty, number> = { easy: 1, normal: 7, hard: 100 };

function choosePosition({ seed, skill, flips, faceDown, seen, openTile, match }: Knowledge): number {
  const span = MEMORY_SPAN[skill];
  const known = seen.filter(
    ({ position, flip }) => randomFor(seed, 'recall', position, flip)() < span / (span + flips - flip),
  );
  const sure = known.find(({ tile }) =>
    openTile === undefined ? known.some((other) => match(tile, other.tile)) : match(tile, openTile),
  );
  if (sure) return sure.position;

  const unknown = faceDown.filter((position) => !known.some((sighting) => sighting.position === position));
  return unknown[between(randomFor(seed, 'guess', flips), 0, unknown.length - 1)];
}

export function computersChoice(state: MemoryState): number {
  const { seed, flips, tiles, matched, open, seenAt, options } = state;
  const faceDown = range(tiles.length).filter((position) => !matched[position] && !open.includes(position));
  const seen = faceDown.flatMap((position) => {
    const flip = seenAt[position];
    return flip === null ? [] : { position, tile: tiles[position], flip };
  });
  const skill = options.opponent ?? 'normal';
  return choosePosition({ seed, skill, flips, faceDown, seen, openTile: tiles[open[0]], match: matcher(state) });
}
