import { sql, type CompiledQuery, type SelectQueryBuilder } from 'kysely';
import type { Page, RankedEntry, Receipt, ServedEntry } from '../../../src/internal/results.js';
import type { Database, Schema, Tables } from '../database/schema.js';
import { entriesWith, erase, lockBoard, placeOf, type Entry } from './entries.js';
import { divideBefore, rankOf, type Place } from './ranks.js';
import { keepBest, type Score } from './saving.js';

type TopRow = ServedEntry & { total: number };

const EXPORT_BATCH = 5000;
/** A large board that has no blocks yet gets them over several saves, so that none holds the others up for long. */
const MOST_BLOCKS_A_SAVE = 100;

/** The earlier of two equal scores ranks higher. */
function ranked(tables: Tables, board: string): SelectQueryBuilder<Schema, 'scores', ServedEntry> {
  return tables
    .selectFrom('scores')
    .select(['id', 'name', 'score', 'saved_at as savedAt'])
    .where('board', '=', board)
    .orderBy('score', 'desc')
    .orderBy('saved_at')
    .orderBy('id');
}

/** The leaderboards, as players use them. */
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

  async has(board: string): Promise<boolean> {
    return Boolean(await this.#db.read.selectFrom('boards').select('id').where('id', '=', board).executeTakeFirst());
  }

  /** An entry that is not shown gets the rank that it would have. */
  async save(given: Score): Promise<Receipt> {
    const { board } = given;
    const entry = await this.#db.write((tables) => keepBest(tables, given));
    const { rank, isCostly } = await rankOf(this.#db.read, board, placeOf(entry));
    if (isCostly) await this.#divide(board, placeOf(entry));
    const { total } = await this.top(board, 1);
    return { board, id: entry.id, score: entry.score, rank, total, ...(entry.hold && { held: true }) };
  }

  async top(board: string, limit: number): Promise<Page> {
    const { rows } = await this.#db.read.executeQuery<TopRow>({ ...this.#topQuery, parameters: [board, board, limit] });
    return {
      entries: rows.map(({ id, name, score, savedAt }) => ({ id, name, score, savedAt })),
      total: rows[0]?.total ?? 0,
    };
  }

  /** Those of these entries that the board has, with their ranks. Only its player knows the id of one that was never shown. */
  async find(board: string, ids: string[]): Promise<RankedEntry[]> {
    const found: RankedEntry[] = [];
    for (const id of ids) {
      const entry = await this.entry(id);
      if (entry?.board !== board || entry.hold === 'hidden') continue;
      const { rank } = await rankOf(this.#db.read, board, placeOf(entry));
      found.push({
        id,
        name: entry.name,
        score: entry.score,
        savedAt: entry.saved_at,
        rank,
        ...(entry.hold && { held: true }),
      });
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

  async entry(id: string): Promise<Entry | undefined> {
    return (await entriesWith(this.#db.read, { id }))[0];
  }

  /** A player who removes an entry that the owner has hidden cannot bring it back to be seen. */
  async remove({ board, id }: Entry, by: 'player' | 'owner'): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockBoard(tables, board);
      for (const entry of await entriesWith(tables, { id }))
        await erase(tables, entry, entry.hold === 'hidden' ? 'owner' : by);
    });
  }

  async #divide(board: string, place: Place): Promise<void> {
    if (this.#dividing.has(board)) return;
    this.#dividing.add(board);
    await this.#db
      .write(async (tables) => {
        await lockBoard(tables, board);
        await divideBefore(tables, board, place, MOST_BLOCKS_A_SAVE);
      })
      .finally(() => this.#dividing.delete(board));
  }
}
