import type { Player } from '../../kit/rules.js';
import { FINISH, moveOf, RATINGS, type FlashState } from './rules.js';

const CARDS = 3;

/** It rates a few cards and finishes, and leaves the stored progress alone. This game cannot be lost. */
export const player: Player<FlashState> = ({ score }, wanted) =>
  wanted === 'lost' ? undefined : { move: score >= CARDS ? FINISH : moveOf(RATINGS.indexOf('easy'), true) };
