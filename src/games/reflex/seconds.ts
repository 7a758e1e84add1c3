import type { Game } from '../../kit.js';

export function seconds(game: Game, ms: number, digits = 3): string {
  return game.number(ms / 1000, digits);
}

export function signedSeconds(game: Game, ms: number): string {
  return (ms < 0 ? '' : '+') + seconds(game, ms);
}
