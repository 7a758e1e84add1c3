import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { games } from '../build/folders.js';

const LIGHT_GAMES = ['simon-board', 'reflex-pad'];

/** Gzipped bytes, Lit included. The tests fail over these, and a game's is never raised: what does not fit loads on demand. */
export const BUDGETS = {
  ...Object.fromEntries(games().map(({ tag }) => [`${tag}.js`, LIGHT_GAMES.includes(tag) ? 32_000 : 42_000])),
  'playtag.js': 95_000,
};

export const gzippedSize = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
