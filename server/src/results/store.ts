import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { pupilKey } from '../../../src/publishing/names.js';
import type { HandedIn, Marked } from '../../../src/publishing/protocol.js';
import type { Database, Tables } from '../database/schema.js';
import { takesResults } from '../games/listing.js';
import { lockGame } from '../games/store.js';
import { Refusal } from '../http/refusal.js';

export interface Arrival {
  name: string;
  played: string;
  /** Equal each time that this pupil sends this game, whatever its author has done with it since. */
  sending: string;
  marking: Marked;
}

const MOST_RESULTS = 20_000;
const MOST_RESULT_BYTES = 20e6;

/** Only its `sending` stays, so that a browser that sends it again does not bring it back. */
const REMOVED = { name: '', sent_as: '', played: '', marking: null, size: 0 };

async function recount(tables: Tables, game: string): Promise<void> {
  const kept = tables.selectFrom('results').where('game', '=', game);
  await tables
    .updateTable('games')
    .set({
      results: kept.select(sql<number>`count(marking)`.as('count')),
      result_bytes: kept.select(sql<number>`coalesce(sum(size), 0)`.as('size')),
    })
    .where('id', '=', game)
    .execute();
}

function refuseResult(): never {
  throw new Refusal(404, 'no-result', 'There is no such result. It may have been removed.');
}

/** What pupils have handed in. */
export class ResultStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Gives the result's id. One that is here already changes nothing, and is answered as before even if the game has closed since. */
  add(game: string, { name, played, sending, ...arrival }: Arrival): Promise<string> {
    const marking = JSON.stringify(arrival.marking);
    const size = Buffer.byteLength(marking);
    return this.#db.write(async (tables) => {
      const row = await lockGame(tables, game);
      const same = tables.selectFrom('results').select('id').where('game', '=', game).where('sending', '=', sending);
      const known = await same.executeTakeFirst();
      if (known) return known.id;
      if (!takesResults(row)) throw new Refusal(409, 'closed', 'This game is closed, and takes no more results.');
      if (row.results >= MOST_RESULTS || row.result_bytes + size > MOST_RESULT_BYTES)
        throw new Refusal(409, 'closed', 'This game has as many results as it can hold. Its author can remove some.');
      // A name that has been mended once is mended again.
      const sent_as = pupilKey(name);
      const earlier = tables
        .selectFrom('results')
        .select('name')
        .where('game', '=', game)
        .where('sent_as', '=', sent_as);
      const filed = (await earlier.orderBy('turn', 'desc').limit(1).executeTakeFirst())?.name ?? name;
      const names = { name: pupilKey(filed) === sent_as ? name : filed, sent_as };
      const id = randomUUID();
      await tables
        .insertInto('results')
        .values({ id, game, turn: row.changes, ...names, played, sending, marking, size, arrived_at: Date.now() })
        .execute();
      const counts = { results: row.results + 1, result_bytes: row.result_bytes + size };
      await tables.updateTable('games').set(counts).where('id', '=', game).execute();
      return id;
    });
  }

  /** The earliest first. */
  async all(game: string): Promise<HandedIn[]> {
    const rows = await this.#db.read
      .selectFrom('results')
      .select(['id', 'name', 'played', 'arrived_at as arrivedAt', 'marking'])
      .where('game', '=', game)
      .orderBy('turn')
      .execute();
    return rows.flatMap(({ marking, ...row }) => (marking ? { ...row, ...(JSON.parse(marking) as Marked) } : []));
  }

  async rename(game: string, ids: string[], name: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, game);
      const kept = tables.updateTable('results').where('game', '=', game).where('marking', 'is not', null);
      const { numUpdatedRows } = await kept.set({ name }).where('id', 'in', ids).executeTakeFirstOrThrow();
      if (!numUpdatedRows) refuseResult();
    });
  }

  async remove(game: string, id: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, game);
      const kept = tables.updateTable('results').where('game', '=', game).where('marking', 'is not', null);
      const { numUpdatedRows } = await kept.set(REMOVED).where('id', '=', id).executeTakeFirstOrThrow();
      if (!numUpdatedRows) refuseResult();
      await recount(tables, game);
    });
  }

  async clear(game: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, game);
      await tables.updateTable('results').set(REMOVED).where('game', '=', game).execute();
      await recount(tables, game);
    });
  }
}
