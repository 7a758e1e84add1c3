// An entry's rank, without counting all that are above it. A large board is cut into blocks, each stored as the place of its
// last entry and its size. A rank is then the sizes of the blocks before, and a count within one block.
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Schema, Tables } from '../database/schema.js';

/** Where an entry stands. The earlier of two equal scores ranks higher. */
export interface Place {
  score: number;
  savedAt: number;
  id: string;
}

type Scores = SelectQueryBuilder<Schema, 'scores', object>;

const BLOCK_SIZE = 500;
const KEYS = sql`(lowness, saved_at, id)`;

const keysOf = ({ score, savedAt, id }: Place): unknown => sql`(${-score}, ${savedAt}, ${id})`;

function blocksOn(tables: Tables, board: string): SelectQueryBuilder<Schema, 'rank_blocks', object> {
  return tables.selectFrom('rank_blocks').where('board', '=', board);
}

/** The end of the last block before this place, and how many entries there are up to that. */
async function blockBefore(
  tables: Tables,
  board: string,
  place: Place,
): Promise<(Place & { through: number }) | undefined> {
  const before = blocksOn(tables, board).where(sql<boolean>`${KEYS} < ${keysOf(place)}`);
  const last = await before
    .select(['lowness', 'saved_at as savedAt', 'id', before.select(sql`sum(size)`.as('sum')).as('through')])
    .orderBy(sql`lowness desc, saved_at desc, id desc`)
    .limit(1)
    .executeTakeFirst();
  return last && { score: -last.lowness, savedAt: last.savedAt, id: last.id, through: Number(last.through) };
}

/** The entries after `start` and before `end`, in order. Each part is one run of the index. */
function runsBetween(tables: Tables, board: string, start: Place | undefined, end: Place): Scores[] {
  const all = tables.selectFrom('scores').where('board', '=', board);
  const ties = (sign: '<' | '>', { score, savedAt, id }: Place, among = all): Scores =>
    among.where('score', '=', score).where(sql<boolean>`(saved_at, id) ${sql.raw(sign)} (${savedAt}, ${id})`);
  const higher = all.where('score', '>', end.score);
  if (!start) return [higher, ties('<', end)];
  if (start.score === end.score) return [ties('<', end, ties('>', start))];
  return [ties('>', start), higher.where('score', '<', start.score), ties('<', end)];
}

async function countOf(tables: Tables, runs: Scores[]): Promise<number> {
  const counts = runs.map((run) => run.select(sql`count(*)`.as('count')));
  const { total } = await tables.selectNoFrom(sql.join(counts, sql` + `).as('total')).executeTakeFirstOrThrow();
  return Number(total);
}

/** Where a full block would end, if these runs have enough entries for one. */
async function endOfBlock(tables: Tables, runs: Scores[]): Promise<Place | undefined> {
  let skipped = BLOCK_SIZE - 1;
  for (const run of runs) {
    const ordered = run.select(['score', 'saved_at as savedAt', 'id']).orderBy(sql`score desc, saved_at, id`);
    const end = await ordered.limit(1).offset(skipped).executeTakeFirst();
    if (end) return end;
    skipped -= await countOf(tables, [run]);
  }
  return undefined;
}

/** `isCostly` says that `divideBefore` would make it quicker next time. */
export async function rankOf(
  tables: Tables,
  board: string,
  place: Place,
): Promise<{ rank: number; isCostly: boolean }> {
  const start = await blockBefore(tables, board, place);
  const counted = await countOf(tables, runsBetween(tables, board, start, place));
  return { rank: (start?.through ?? 0) + counted + 1, isCostly: counted >= 2 * BLOCK_SIZE };
}

/** Call it, with the board locked, for each entry that comes to a place or leaves it. Past the last block it does nothing. */
export async function resizeBlockAt(tables: Tables, board: string, place: Place, change: number): Promise<void> {
  const holder = blocksOn(tables, board)
    .select(['lowness', 'saved_at', 'id'])
    .where(sql<boolean>`${KEYS} >= ${keysOf(place)}`)
    .orderBy(sql`lowness, saved_at, id`)
    .limit(1);
  await tables
    .updateTable('rank_blocks')
    .set((row) => ({ size: row('size', '+', change) }))
    .where('board', '=', board)
    .where(sql<boolean>`${KEYS} = ${holder}`)
    .execute();
}

/** Cuts up to `most` full blocks off what had to be counted for this place. Call it with the board locked. */
export async function divideBefore(tables: Tables, board: string, place: Place, most: number): Promise<void> {
  let start: Place | undefined = await blockBefore(tables, board, place);
  let made = 0;
  while (made < most && (start = await endOfBlock(tables, runsBetween(tables, board, start, place)))) {
    const { score, savedAt, id } = start;
    await tables
      .insertInto('rank_blocks')
      .values({ board, lowness: -score, saved_at: savedAt, id, size: BLOCK_SIZE })
      .execute();
    made++;
  }
  await resizeBlockAt(tables, board, place, -made * BLOCK_SIZE);
}
