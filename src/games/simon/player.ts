import type { Player } from '../../kit/rules.js';
import { expectedPad, type SimonState } from './rules.js';

export const player: Player<SimonState> = (state, wanted) => {
  if (state.stage !== 'listening') return undefined;
  return { move: (expectedPad(state) + (wanted === 'won' ? 0 : 1)) % state.options.pads };
};
