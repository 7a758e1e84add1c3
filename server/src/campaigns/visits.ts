import { randomUUID } from 'node:crypto';
import type { Day } from '../../../src/publishing/campaign.js';
import type { GameRecord } from '../../../src/rules.js';
import type { Database } from '../database/schema.js';
import type { GameRow } from '../games/listing.js';
import { Refusal } from '../http/refusal.js';
import { hashOf } from '../http/secrets.js';
import { marksOf, playOf } from '../scores/fair-play.js';
import { countPlay } from '../scores/plays.js';
import { countOne, daysOf } from './counts.js';

const KEPT_MS = 30 * 86_400_000;
/** The word of a start takes a while to arrive, and clocks differ a little. */
const SLACK_MS = 1500;
const SLACK_SHARE = 0.01;

/** A finish that comes sooner than its game could have been played. It may be honest, if its start was slow to arrive. */
export class TooEarly extends Refusal {
  constructor(readonly seconds: number) {
    super(425, 'too-early', `This game has not been going for as long as its record says. Try again in ${seconds} s.`);
  }
}

/** Views, and games from their start to their finish on the server's own clock. */
export class Visits {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  days(game: string): Promise<Day[]> {
    return daysOf(this.#db.read, game);
  }

  view(game: GameRow): Promise<void> {
    return this.#db.write((tables) => countOne(tables, game, 'views'));
  }

  /** Gives what one game with this seed can be finished by. */
  start(game: GameRow, seed: string): Promise<string> {
    const row = { id: randomUUID(), game: game.id, seed_hash: hashOf(seed), started_at: Date.now() };
    return this.#db.write(async (tables) => {
      await countOne(tables, game, 'starts');
      await tables
        .deleteFrom('starts')
        .where('game', '=', game.id)
        .where('started_at', '<', row.started_at - KEPT_MS)
        .execute();
      await tables.insertInto('starts').values(row).execute();
      return row.id;
    });
  }

  /** For a record that has been checked. Sending it again changes nothing. */
  finish(game: GameRow, id: string, record: GameRecord, fixedSeed: boolean): Promise<void> {
    const play = playOf(record);
    return this.#db.write(async (tables) => {
      const open = tables
        .selectFrom('starts')
        .selectAll()
        .where((row) => row.and({ id, game: game.id, seed_hash: hashOf(record.seed) }));
      const start = await open.executeTakeFirst();
      if (start?.play === play) return;
      const refusal = new Refusal(422, 'no-start', 'This start is not of this game, or has been used.');
      if (!start || start.play) throw refusal;
      const serverMs = Date.now() - start.started_at;
      const earlyMs = record.durationMs * (1 - SLACK_SHARE) - SLACK_MS - serverMs;
      if (earlyMs > 0) throw new TooEarly(Math.ceil(earlyMs / 1000));
      // A challenge's link holds its record, which must not get another start of its own.
      await countPlay(tables, game.id, marksOf(record, fixedSeed), id);
      await countOne(tables, game, 'finishes');
      const unused = tables.updateTable('starts').where('id', '=', id).where('play', 'is', null);
      if (!(await unused.set({ play, server_ms: serverMs }).executeTakeFirstOrThrow()).numUpdatedRows) throw refusal;
    });
  }

  /** How long this game took by the server's clock. Throws unless it was finished with this start, which only its player has. */
  async timeOf(game: string, record: GameRecord, id = ''): Promise<number> {
    const finished = this.#db.read
      .selectFrom('starts')
      .select('server_ms')
      .where('game', '=', game)
      .where('play', '=', playOf(record));
    const start = await finished.where('id', '=', id).executeTakeFirst();
    if (start) return start.server_ms as number;
    throw new Refusal(425, 'no-start', 'The server has not seen this game start and finish.');
  }
}
