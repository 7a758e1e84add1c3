import type { Player } from '../../kit/rules.js';
import { isComputersTurn, type MemoryState } from './rules.js';
import { matcher } from './tiles.js';

/** It loses by letting the time run out, or else by mismatching until the computer has the pairs. */
export const player: Player<MemoryState> = (state, wanted) => {
  const { stage, tiles, matched, open, options } = state;
  const waitsToLose = wanted === 'lost' && (options.timeLimit || !options.opponent);
  if (waitsToLose || stage !== 'choosing' || isComputersTurn(state)) return undefined;

  const faceDown = [...tiles.keys()].filter((position) => !matched[position] && !open.includes(position));
  const match = matcher(state);
  const suits = (position: number): boolean => match(tiles[open[0]], tiles[position]) === (wanted === 'won');
  return { move: (open.length ? faceDown.find(suits) : undefined) ?? faceDown[0] };
};
