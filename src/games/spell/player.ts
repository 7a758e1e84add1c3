import type { Player } from '../../kit/rules.js';
import { solution, type SpellState } from './rules.js';

/** This game cannot be lost. */
export const player: Player<SpellState> = (state, wanted) =>
  wanted === 'lost' ? undefined : { move: solution(state) };
