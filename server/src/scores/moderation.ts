import { sql } from 'kysely';
import { nameKey } from '../../../src/internal/results.js';
import type { BoardContents, BoardListing, Evidence, OwnedEntry } from '../../../src/publishing/boards.js';
import type { Database, Tables } from '../database/schema.js';
import { Refusal } from '../http/refusal.js';
import { clearBoard, entriesWith, erase, lockBoard, put, takeOff, type Entry } from './entries.js';

export interface Board {
  id: string;
  /** A board from an earlier release has neither. */
  game: string | null;
  family: string | null;
}

const MOST_SHOWN = 100;
const MOST_HELD_SHOWN = 500;

export async function setApproval(tables: Tables, family: string, approves: boolean): Promise<void> {
  if (approves)
    await tables
      .insertInto('approvals')
      .values({ family })
      .onConflict((each) => each.doNothing())
      .execute();
  else await tables.deleteFrom('approvals').where('family', '=', family).execute();
}

export async function hasApproval(tables: Tables, family: string): Promise<boolean> {
  return Boolean(await tables.selectFrom('approvals').select('family').where('family', '=', family).executeTakeFirst());
}

/** The leaderboards, as their owners look after them. */
export class Moderation {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async board(id: string): Promise<Board> {
    const board = await this.#db.read
      .selectFrom('boards')
      .leftJoin('board_details', 'board_details.id', 'boards.id')
      .select(['boards.id', 'game', 'family'])
      .where('boards.id', '=', id)
      .executeTakeFirst();
    if (board) return board;
    throw new Refusal(404, 'no-board', 'There is no such board. Check its id.');
  }

  /** One published game's, or all. Those that have entries, the latest saved to first. */
  async list(game?: string): Promise<BoardListing[]> {
    const held = this.#db.read
      .selectFrom('held_scores')
      .select(sql`count(*)`.as('count'))
      .where(sql<boolean>`board = boards.id`);
    const rows = await this.#db.read
      .selectFrom('boards')
      .leftJoin('board_details as details', 'details.id', 'boards.id')
      .leftJoin('games', 'games.id', 'details.game')
      .select(['boards.id as board', 'total', 'title', 'terms', held.where('hold', '!=', 'hidden').as('waiting')])
      .select(
        sql<number>`coalesce(details.saved_at, (select max(saved_at) from scores where board = boards.id))`.as(
          'savedAt',
        ),
      )
      .where(sql<boolean>`(total > 0 or ${held} > 0)`)
      .$if(game !== undefined, (query) => query.where('details.game', '=', game as string))
      .orderBy('savedAt', 'desc')
      .execute();
    return rows.map(({ board, total, savedAt, waiting, title, terms }) => ({
      ...{ board, total, savedAt, waiting: Number(waiting) },
      ...{ title: title ?? undefined, terms: terms ? JSON.parse(terms) : undefined },
    }));
  }

  /** With `search`, only the names that have it. */
  async contents({ id, family }: Board, search: string): Promise<BoardContents> {
    const { read } = this.#db;
    const pattern = `%${nameKey(search).replace(/[!%_]/g, '!$&')}%`;
    const isWanted = sql<boolean>`board = ${id} and name_key like ${pattern} escape '!'`;
    const columns = ['id', 'name', 'score', 'saved_at as savedAt'] as const;
    const shown = read
      .selectFrom('scores')
      .select(columns)
      .where(isWanted)
      .orderBy(sql`score desc, saved_at, id`);
    const held = read
      .selectFrom('held_scores')
      .select([...columns, 'hold'])
      .where(isWanted);
    const { total } = await read.selectFrom('boards').select('total').where('id', '=', id).executeTakeFirstOrThrow();
    return {
      total,
      approvesNames: family === null ? undefined : await hasApproval(read, family),
      entries: await shown.limit(MOST_SHOWN).execute(),
      held: (await held
        .orderBy(sql`hold = 'hidden', saved_at`)
        .limit(MOST_HELD_SHOWN)
        .execute()) as OwnedEntry[],
    };
  }

  async evidenceOf({ id }: Entry): Promise<Evidence> {
    const details = await this.#db.read
      .selectFrom('entry_details')
      .select('evidence')
      .where('id', '=', id)
      .executeTakeFirst();
    if (details) return JSON.parse(details.evidence);
    throw new Refusal(404, 'no-replay', 'This entry was saved before the server kept games to watch.');
  }

  async approveNames({ family }: Board, approves: boolean): Promise<void> {
    if (family === null)
      throw new Refusal(409, 'unknown-rules', 'This can be set once another score has been saved to this board.');
    await this.#db.write((tables) => setApproval(tables, family, approves));
  }

  async show({ board, id }: Entry, isShown: boolean): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockBoard(tables, board);
      for (const entry of await entriesWith(tables, { id })) {
        await takeOff(tables, entry);
        await put(tables, { ...entry, hold: isShown ? undefined : 'hidden' });
      }
    });
  }

  /** From one published game's boards, or from all that are of none. Gives how many entries went. */
  async removePlayer({ player_hash }: Entry, game: string | null): Promise<number> {
    const boards = this.#db.read
      .selectFrom('boards')
      .leftJoin('board_details', 'board_details.id', 'boards.id')
      .select('boards.id')
      .where('game', game === null ? 'is' : '=', game);
    const having = (table: 'scores' | 'held_scores'): Promise<{ board: string }[]> =>
      this.#db.read
        .selectFrom(table)
        .select('board')
        .distinct()
        .where('board', 'in', boards)
        .where('player_hash', '=', player_hash)
        .execute();
    let removed = 0;
    for (const { board } of [...(await having('scores')), ...(await having('held_scores'))])
      removed += await this.#db.write(async (tables) => {
        await lockBoard(tables, board);
        const entries = await entriesWith(tables, { board, player_hash });
        for (const entry of entries) await erase(tables, entry, 'owner');
        return entries.length;
      });
    return removed;
  }

  async clear({ id }: Board): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockBoard(tables, id);
      await clearBoard(tables, id);
    });
  }
}
