import { sql } from 'kysely';
import { MOST_CODES, type Campaign, type Offer } from '../../../src/publishing/campaign.js';
import type { Database, Tables } from '../database/schema.js';
import { lockGame } from '../games/store.js';
import { Refusal } from '../http/refusal.js';
import { hasApproval, setApproval } from '../scores/moderation.js';

export interface Settings extends Omit<Campaign, 'approvesNames'> {
  /** Every text that winners have been shown lately. One may tick it after its author has changed it. */
  consents: string[];
}

const NONE: Settings = { sharesBoard: false, page: '', prize: null, consents: [] };
const CONSENTS_KEPT = 20;
const CODES_AT_ONCE = 1000;

export async function settingsOf(tables: Tables, game: string): Promise<Settings> {
  const row = await tables.selectFrom('campaigns').select('settings').where('game', '=', game).executeTakeFirst();
  return row ? JSON.parse(row.settings) : NONE;
}

/** The first of those that were pasted, which nobody has been given. */
export async function nextCode(tables: Tables, game: string): Promise<string | undefined> {
  const unused = tables.selectFrom('codes').select('code').where('game', '=', game).where('used', '=', 0);
  return (await unused.orderBy('turn').limit(1).executeTakeFirst())?.code;
}

async function countCodes(tables: Tables, game: string): Promise<{ all: number; left: number; lastTurn: number }> {
  const counts = await tables
    .selectFrom('codes')
    .select([sql`count(*)`.as('count'), sql`sum(used)`.as('used'), sql`max(turn)`.as('lastTurn')])
    .where('game', '=', game)
    .executeTakeFirstOrThrow();
  return {
    all: Number(counts.count),
    left: Number(counts.count) - Number(counts.used),
    lastTurn: Number(counts.lastTurn),
  };
}

/** Each published game's campaign, and its list of codes. */
export class CampaignStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  settings(game: string): Promise<Settings> {
    return settingsOf(this.#db.read, game);
  }

  /** For its author. */
  async campaign(game: string): Promise<Campaign & { codesLeft: number }> {
    const { read } = this.#db;
    const { sharesBoard, page, prize } = await this.settings(game);
    return {
      sharesBoard,
      page,
      prize,
      approvesNames: await hasApproval(read, game),
      codesLeft: (await countCodes(read, game)).left,
    };
  }

  /** For its players. Each field is named, so that no code can get in. */
  async offer(game: string): Promise<Offer> {
    const { sharesBoard, page, prize } = await this.settings(game);
    if (!prize) return { sharesBoard, page };
    const { name, leastScore, consent, sharedCode } = prize;
    const isLeft = Boolean(sharedCode || (await nextCode(this.#db.read, game)));
    return { sharesBoard, page, prize: { name, leastScore, consent, isLeft } };
  }

  /** `codes` are added to the list. One that is there, or has been given, is passed over. Gives how many were new. */
  set(game: string, { approvesNames, ...campaign }: Campaign, codes: string[]): Promise<number> {
    return this.#db.write(async (tables) => {
      await lockGame(tables, game);
      const consents = new Set([campaign.prize?.consent ?? [], (await settingsOf(tables, game)).consents].flat());
      const settings = JSON.stringify({
        ...campaign,
        consents: [...consents].slice(0, CONSENTS_KEPT),
      } satisfies Settings);
      await tables
        .insertInto('campaigns')
        .values({ game, settings })
        .onConflict((conflict) => conflict.column('game').doUpdateSet({ settings }))
        .execute();
      await setApproval(tables, game, approvesNames);
      const before = await countCodes(tables, game);
      const rows = [...new Set(codes)].map((code, place) => ({
        game,
        code,
        turn: before.lastTurn + 1 + place,
        used: 0,
      }));
      for (let from = 0; from < rows.length; from += CODES_AT_ONCE) {
        const insert = tables.insertInto('codes').values(rows.slice(from, from + CODES_AT_ONCE));
        await insert.onConflict((conflict) => conflict.doNothing()).execute();
      }
      const { all } = await countCodes(tables, game);
      if (all > MOST_CODES)
        throw new Refusal(413, 'too-large', `A game has at most ${MOST_CODES.toLocaleString('en')} codes.`);
      return all - before.all;
    });
  }

  async dropUnusedCodes(game: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, game);
      await tables.deleteFrom('codes').where('game', '=', game).where('used', '=', 0).execute();
    });
  }
}
