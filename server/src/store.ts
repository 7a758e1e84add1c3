import { sql, type CompiledQuery, type Kysely, type SelectQueryBuilder } from 'kysely';
import { randomUUID } from 'node:crypto';
import { nameKey, type Page, type RankedEntry, type Receipt, type ServedEntry } from '../../src/internal/results.js';
import type { Schema } from './migrations.js';

export interface Score {
  board: string;
  playerHash: string;
  name: string;
  score: number;
}

type Database = Kysely<Schema>;
type Entries = SelectQueryBuilder<Schema, 'scores', ServedEntry>;
type TopRow = ServedEntry & { total: number };

const EXPORT_BATCH = 5000;

function entriesOn(db: Database, board: string): Entries {
  return db.selectFrom('scores').select(['id', 'name', 'score', 'saved_at as savedAt']).where('board', '=', board);
}

/** The earlier of two equal scores ranks higher. */
function ranked(db: Database, board: string): Entries {
  return entriesOn(db, board).orderBy('score', 'desc').orderBy('saved_at').orderBy('id');
}

/** Writing the board's row first makes every other change to that board wait, in any copy of the server. */
async function lock(transaction: Database, board: string): Promise<void> {
  await transaction
    .insertInto('boards')
    .values({ id: board, total: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ total: sql`boards.total` }))
    .execute();
}

async function addToTotal(transaction: Database, board: string, change: number): Promise<void> {
  await transaction
    .updateTable('boards')
    .set((row) => ({ total: row('total', '+', change) }))
    .where('id', '=', board)
    .execute();
}

async function keepBest(transaction: Database, { board, playerHash, name, score }: Score): Promise<ServedEntry> {
  await lock(transaction, board);
  const known = await entriesOn(transaction, board)
    .where('player_hash', '=', playerHash)
    .where('name_key', '=', nameKey(name))
    .executeTakeFirst();
  if (known && known.score >= score) return known;

  const id = known?.id ?? randomUUID();
  const row = { name, score, saved_at: Date.now() };
  if (known) await transaction.updateTable('scores').set(row).where('id', '=', id).execute();
  else {
    const owner = { player_hash: playerHash, name_key: nameKey(name) };
    await transaction
      .insertInto('scores')
      .values({ id, board, ...owner, ...row })
      .execute();
    await addToTotal(transaction, board, 1);
  }
  return { id, name, score, savedAt: row.saved_at };
}

/** Every query of the server. It holds nothing in memory. */
export class Store {
  readonly #db: Database;
  /** Built once, since building it takes as long as running it. Its parameters are the board, twice, and the limit. */
  readonly #topQuery: CompiledQuery<TopRow>;

  constructor(db: Database) {
    this.#db = db;
    const total = sql<number>`(select total from boards where id = ${''})`.as('total');
    this.#topQuery = ranked(db, '').select(total).limit(0).compile();
  }

  /** Keeps that player's and name's best. */
  async save(given: Score): Promise<Receipt> {
    const { board } = given;
    const entry = await this.#db.transaction().execute((transaction) => keepBest(transaction, given));
    const rank = await this.#rankOf(board, entry);
    const { total } = await this.top(board, 1);
    return { board, id: entry.id, score: entry.score, rank, total };
  }

  async top(board: string, limit: number): Promise<Page> {
    const { rows } = await this.#db.executeQuery<TopRow>({ ...this.#topQuery, parameters: [board, board, limit] });
    return {
      entries: rows.map(({ id, name, score, savedAt }) => ({ id, name, score, savedAt })),
      total: rows[0]?.total ?? 0,
    };
  }

  /** Those of these entries that the board has, with their ranks. */
  async find(board: string, ids: string[]): Promise<RankedEntry[]> {
    const found: RankedEntry[] = [];
    for (const id of ids) {
      const entry = await entriesOn(this.#db, board).where('id', '=', id).executeTakeFirst();
      if (entry) found.push({ ...entry, rank: await this.#rankOf(board, entry) });
    }
    return found;
  }

  /** The whole board in order, a batch at a time. */
  async *all(board: string): AsyncGenerator<ServedEntry[]> {
    const first = ranked(this.#db, board).limit(EXPORT_BATCH);
    for (let batch = await first.execute(); batch.length;) {
      yield batch;
      const { score, savedAt, id } = batch[batch.length - 1];
      batch = await first
        .where('score', '<=', score)
        .where(sql<boolean>`(score < ${score} or (saved_at, id) > (${savedAt}, ${id}))`)
        .execute();
    }
  }

  /** Every board that has entries, the latest saved to first. */
  async boards(): Promise<{ board: string; total: number; savedAt: number }[]> {
    return this.#db
      .selectFrom('boards')
      .select(['id as board', 'total'])
      .select(sql<number>`(select max(saved_at) from scores where board = boards.id)`.as('savedAt'))
      .where('total', '>', 0)
      .orderBy('savedAt', 'desc')
      .execute();
  }

  async ownerOf(id: string): Promise<{ board: string; playerHash: string } | undefined> {
    return this.#db
      .selectFrom('scores')
      .select(['board', 'player_hash as playerHash'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  async remove(board: string, id: string): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await lock(transaction, board);
      const { numDeletedRows } = await transaction.deleteFrom('scores').where('id', '=', id).executeTakeFirstOrThrow();
      await addToTotal(transaction, board, -Number(numDeletedRows));
    });
  }

  async #rankOf(board: string, { id, score, savedAt }: ServedEntry): Promise<number> {
    const counted = this.#db
      .selectFrom('scores')
      .select(sql`count(*)`.as('count'))
      .where('board', '=', board);
    // Apart, each is one run of the index.
    const higher = counted.where('score', '>', score);
    const earlier = counted.where('score', '=', score).where(sql<boolean>`(saved_at, id) < (${savedAt}, ${id})`);
    const { ahead } = await this.#db.selectNoFrom(sql`${higher} + ${earlier}`.as('ahead')).executeTakeFirstOrThrow();
    return Number(ahead) + 1;
  }
}
