export { SimonBoard } from './simon-board.js';
export { MemoryGrid } from './memory-grid.js';
export { ClickyDeck } from './clicky-deck.js';
export { ReflexPad } from './reflex-pad.js';
export { GameLeaderboard } from './game-leaderboard.js';
export type * from './types.js';
