import { setImmediate } from 'node:timers/promises';
import { csvLines, csvOf } from '../../../src/internal/results.js';
import type { ScoreStore } from './store.js';

/** A board as CSV, in pieces, so that a large one neither fills memory nor holds up the players. */
export async function* exportBoard(store: ScoreStore, board: string): AsyncGenerator<Uint8Array> {
  yield Buffer.from(csvOf([['rank', 'name', 'score', 'savedAt', 'id']]));
  let rank = 0;
  for await (const batch of store.all(board)) {
    const rows = batch.map(({ name, score, savedAt, id }) => [
      ++rank,
      name,
      score,
      new Date(savedAt).toISOString(),
      id,
    ]);
    yield Buffer.from(csvLines(rows));
    await setImmediate();
  }
}
