import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped bytes, Lit included. The tests fail over these. */
export const BUDGETS = {
  'simon-board.js': 32_000,
  'reflex-pad.js': 32_000,
  'memory-grid.js': 44_000,
  'clicky-deck.js': 41_000,
  'match-board.js': 43_000,
  'playtag.js': 75_000,
};

export const gzippedSize = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
