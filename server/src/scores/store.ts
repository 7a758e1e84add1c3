import { sql, type CompiledQuery, type SelectQueryBuilder } from 'kysely';
import { randomUUID } from 'node:crypto';
import { nameKey, type Page, type RankedEntry, type Receipt, type ServedEntry } from '../../../src/internal/results.js';
import type { Database, Schema, Tables } from '../database/schema.js';
import { divideBefore, rankOf, resizeBlockAt } from './ranks.js';

export interface Score {
  board: string;
  playerHash: string;
  name: string;
  score: number;
}

type Entries = SelectQueryBuilder<Schema, 'scores', ServedEntry>;
type TopRow = ServedEntry & { total: number };

const EXPORT_BATCH = 5000;
/** A large board that has no blocks yet gets them over several saves, so that none holds the others up for long. */
const MOST_BLOCKS_A_SAVE = 100;

function entriesOn(tables: Tables, board: string): Entries {
  return tables.selectFrom('scores').select(['id', 'name', 'score', 'saved_at as savedAt']).where('board', '=', board);
}

/** The earlier of two equal scores ranks higher. */
function ranked(tables: Tables, board: string): Entries {
  return entriesOn(tables, board).orderBy('score', 'desc').orderBy('saved_at').orderBy('id');
}

/** Writing the board's row first makes every other change to that board wait, in any copy of the server. */
async function lock(transaction: Tables, board: string): Promise<void> {
  await transaction
    .insertInto('boards')
    .values({ id: board, total: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ total: sql`boards.total` }))
    .execute();
}

async function addToTotal(transaction: Tables, board: string, change: number): Promise<void> {
  await transaction
    .updateTable('boards')
    .set((row) => ({ total: row('total', '+', change) }))
    .where('id', '=', board)
    .execute();
}

async function keepBest(transaction: Tables, { board, playerHash, name, score }: Score): Promise<ServedEntry> {
  await lock(transaction, board);
  const known = await entriesOn(transaction, board)
    .where('player_hash', '=', playerHash)
    .where('name_key', '=', nameKey(name))
    .executeTakeFirst();
  if (known && known.score >= score) return known;

  const id = known?.id ?? randomUUID();
  const row = { name, score, saved_at: Date.now() };
  if (known) {
    await transaction.updateTable('scores').set(row).where('id', '=', id).execute();
    await resizeBlockAt(transaction, board, known, -1);
  } else {
    const owner = { player_hash: playerHash, name_key: nameKey(name) };
    await transaction
      .insertInto('scores')
      .values({ id, board, ...owner, ...row })
      .execute();
    await addToTotal(transaction, board, 1);
  }
  const entry = { id, name, score, savedAt: row.saved_at };
  await resizeBlockAt(transaction, board, entry, 1);
  return entry;
}

/** The leaderboards. */
export class ScoreStore {
  readonly #db: Database;
  /** The boards that are being cut into blocks just now. */
  readonly #dividing = new Set<string>();
  /** Built once, since building it takes as long as running it. Its parameters are the board, twice, and the limit. */
  readonly #topQuery: CompiledQuery<TopRow>;

  constructor(db: Database) {
    this.#db = db;
    const total = sql<number>`(select total from boards where id = ${''})`.as('total');
    this.#topQuery = ranked(db.read, '').select(total).limit(0).compile();
  }

  /** Keeps that player's and name's best. */
  async save(given: Score): Promise<Receipt> {
    const { board } = given;
    const entry = await this.#db.write((transaction) => keepBest(transaction, given));
    const { rank, isCostly } = await rankOf(this.#db.read, board, entry);
    if (isCostly) await this.#divide(board, entry);
    const { total } = await this.top(board, 1);
    return { board, id: entry.id, score: entry.score, rank, total };
  }

  async top(board: string, limit: number): Promise<Page> {
    const { rows } = await this.#db.read.executeQuery<TopRow>({ ...this.#topQuery, parameters: [board, board, limit] });
    return {
      entries: rows.map(({ id, name, score, savedAt }) => ({ id, name, score, savedAt })),
      total: rows[0]?.total ?? 0,
    };
  }

  /** Those of these entries that the board has, with their ranks. */
  async find(board: string, ids: string[]): Promise<RankedEntry[]> {
    const found: RankedEntry[] = [];
    for (const id of ids) {
      const entry = await entriesOn(this.#db.read, board).where('id', '=', id).executeTakeFirst();
      if (entry) found.push({ ...entry, rank: (await rankOf(this.#db.read, board, entry)).rank });
    }
    return found;
  }

  /** The whole board in order, a batch at a time. */
  async *all(board: string): AsyncGenerator<ServedEntry[]> {
    const first = ranked(this.#db.read, board).limit(EXPORT_BATCH);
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
    return this.#db.read
      .selectFrom('boards')
      .select(['id as board', 'total'])
      .select(sql<number>`(select max(saved_at) from scores where board = boards.id)`.as('savedAt'))
      .where('total', '>', 0)
      .orderBy('savedAt', 'desc')
      .execute();
  }

  async ownerOf(id: string): Promise<{ board: string; playerHash: string } | undefined> {
    return this.#db.read
      .selectFrom('scores')
      .select(['board', 'player_hash as playerHash'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  async remove(board: string, id: string): Promise<void> {
    await this.#db.write(async (transaction) => {
      await lock(transaction, board);
      const entry = await entriesOn(transaction, board).where('id', '=', id).executeTakeFirst();
      if (!entry) return;
      await transaction.deleteFrom('scores').where('id', '=', id).execute();
      await resizeBlockAt(transaction, board, entry, -1);
      await addToTotal(transaction, board, -1);
    });
  }

  async #divide(board: string, entry: ServedEntry): Promise<void> {
    if (this.#dividing.has(board)) return;
    this.#dividing.add(board);
    await this.#db
      .write(async (transaction) => {
        await lock(transaction, board);
        await divideBefore(transaction, board, entry, MOST_BLOCKS_A_SAVE);
      })
      .finally(() => this.#dividing.delete(board));
  }
}
