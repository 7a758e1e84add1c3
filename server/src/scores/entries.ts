// The steps that every change to a board is made of. An entry is in `scores` while it is shown, and otherwise in `held_scores`.
import { sql, type Selectable } from 'kysely';
import type { Hold } from '../../../src/publishing/boards.js';
import type { Schema, Tables } from '../database/schema.js';
import { resizeBlockAt, type Place } from './ranks.js';

export type Row = Selectable<Schema['scores']>;
export type Entry = Row & { hold?: Hold };

export const placeOf = ({ id, score, saved_at }: Row): Place => ({ id, score, savedAt: saved_at });

/** Writing the board's row first makes every other change to that board wait, in any copy of the server. */
export async function lockBoard(tables: Tables, board: string): Promise<void> {
  await tables
    .insertInto('boards')
    .values({ id: board, total: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ total: sql`boards.total` }))
    .execute();
}

/** Shown or not. */
export function entriesWith(tables: Tables, fields: Partial<Row>): Promise<Entry[]> {
  const from = (table: 'scores' | 'held_scores'): unknown =>
    tables
      .selectFrom(table as 'scores')
      .select(['id', 'board', 'player_hash', 'name_key', 'name', 'score', 'saved_at'])
      .select((table === 'scores' ? sql`null` : sql`hold`).as('hold'))
      .where((row) => row.and(fields));
  const both = sql<Entry>`select * from ${from('scores')} as shown union all select * from ${from('held_scores')} as held`;
  return both.execute(tables).then(({ rows }) => rows.map((row) => ({ ...row, hold: row.hold ?? undefined })));
}

async function count(tables: Tables, row: Row, change: number): Promise<void> {
  await resizeBlockAt(tables, row.board, placeOf(row), change);
  await tables
    .updateTable('boards')
    .set((board) => ({ total: board('total', '+', change) }))
    .where('id', '=', row.board)
    .execute();
}

export async function put(tables: Tables, { hold, ...row }: Entry): Promise<void> {
  if (hold)
    return void (await tables
      .insertInto('held_scores')
      .values({ ...row, hold })
      .execute());
  await tables.insertInto('scores').values(row).execute();
  await count(tables, row, 1);
}

/** To put it back changed, or before `erase`. */
export async function takeOff(tables: Tables, entry: Entry): Promise<void> {
  await tables
    .deleteFrom(entry.hold ? 'held_scores' : 'scores')
    .where('id', '=', entry.id)
    .execute();
  if (!entry.hold) await count(tables, entry, -1);
}

/** A player's own removal frees its games, so that it can be undone or renamed. The owner's is for good. */
export async function erase(tables: Tables, entry: Entry, by: 'player' | 'owner'): Promise<void> {
  const { id, board, player_hash, score } = entry;
  await takeOff(tables, entry);
  await tables.deleteFrom('entry_details').where('id', '=', id).execute();
  const plays = tables.selectFrom('plays').select('play').where('entry', '=', id);
  if (by === 'player') await tables.deleteFrom('plays').where('entry', '=', id).execute();
  else if (!(await plays.limit(1).executeTakeFirst()))
    await tables
      .insertInto('removals')
      .values({ board, player_hash, score })
      .onConflict((each) => each.doNothing())
      .execute();
}

/** Takes every entry off, as its owner would one by one. */
export async function clearBoard(tables: Tables, board: string): Promise<void> {
  await sql`insert into removals select board, player_hash, score from scores
    where board = ${board} and not exists (select 1 from plays where entry = scores.id) on conflict do nothing`.execute(
    tables,
  );
  for (const table of ['scores', 'held_scores', 'entry_details', 'rank_blocks'] as const)
    await tables.deleteFrom(table).where('board', '=', board).execute();
  await tables.updateTable('boards').set({ total: 0 }).where('id', '=', board).execute();
}

/** For a published game that is deleted. */
export async function deleteBoardsOf(tables: Tables, game: string): Promise<void> {
  for (const { id } of await tables.selectFrom('board_details').select('id').where('game', '=', game).execute()) {
    await lockBoard(tables, id);
    await clearBoard(tables, id);
    for (const table of ['plays', 'removals'] as const)
      await tables.deleteFrom(table).where('board', '=', id).execute();
    for (const table of ['boards', 'board_details'] as const)
      await tables.deleteFrom(table).where('id', '=', id).execute();
  }
  await tables.deleteFrom('plays').where('board', '=', game).execute();
  await tables.deleteFrom('approvals').where('family', '=', game).execute();
}
