import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped bytes, Lit included. The tests fail over these. */
export const BUDGETS = {
  'simon-board.js': 26_000,
  'reflex-pad.js': 26_000,
  'memory-grid.js': 33_000,
  'clicky-deck.js': 30_000,
  'playtag.js': 52_000,
};

export const gzippedSize = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
