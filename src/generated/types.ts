// Written by the build, from the folders.
import type * as kit from './elements.js';

export interface Elements {
  'clicky-deck': kit.ClickyDeck;
  'memory-grid': kit.MemoryGrid;
  'reflex-pad': kit.ReflexPad;
  'simon-board': kit.SimonBoard;
  'game-leaderboard': kit.GameLeaderboard;
}
