import type { Tables } from '../database/schema.js';
import { Refusal } from '../http/refusal.js';

export function refuseCopy(): never {
  throw new Refusal(422, 'already-counted', 'This game has been sent before, and counts only once.');
}

/** Throws if a game with any of these marks has counted there. `board` may be a published game's id, and `entry` its start. */
export async function countPlay(tables: Tables, board: string, marks: string[], entry: string): Promise<void> {
  if (!marks.length) return;
  const { numInsertedOrUpdatedRows } = await tables
    .insertInto('plays')
    .values(marks.map((play) => ({ board, play, entry })))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) < marks.length) refuseCopy();
}
