import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped bytes, Lit included. The tests fail over these. */
export const BUDGETS = {
  'simon-board.js': 33_000,
  'reflex-pad.js': 33_500,
  'memory-grid.js': 44_500,
  'clicky-deck.js': 42_000,
  'match-board.js': 44_500,
  'playtag.js': 84_000,
};

export const gzippedSize = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
