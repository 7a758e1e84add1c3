import type { Player } from '../../kit/rules.js';
import { moveOf, openPrompts, rightPositions, type MatchState } from './rules.js';

/** This game cannot be lost. */
export const player: Player<MatchState> = (state, wanted) => {
  const [prompt] = openPrompts(state);
  if (!prompt || wanted === 'lost') return undefined;
  return { move: moveOf(state.prompts.indexOf(prompt), rightPositions(state, prompt)[0]) };
};
