import type { Player } from '../../kit/rules.js';
import type { ClickyState } from './rules.js';

export const player: Player<ClickyState> = ({ order, pressed }, wanted) => {
  const repeats = wanted === 'lost' && pressed.length > 0;
  return { move: order.findIndex((card) => pressed.includes(card) === repeats) };
};
