import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { Evidence } from '../../../src/publishing/boards.js';
import type { Claim } from '../../../src/publishing/campaign.js';
import type { Database, Tables } from '../database/schema.js';
import { lockGame } from '../games/store.js';
import { Refusal } from '../http/refusal.js';
import { entriesWith, erase, lockBoard } from '../scores/entries.js';
import { countOne } from './counts.js';
import { nextCode, settingsOf } from './store.js';

export interface Claiming {
  email: string;
  /** The text that was ticked. */
  consent: string;
  play: string;
  score: number;
  evidence: Evidence;
}

/** Only its code and its game stay, so that neither is used again. */
const FORGOTTEN = { email: null, mailbox: null, consent: null, evidence: null };

/** Equal for addresses that are known to reach one mailbox. */
function mailboxOf(email: string): string {
  const [local, domain] = email.normalize('NFKC').toLowerCase().split('@');
  const name = local.replace(/(?<=.)\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}

async function takeCode(tables: Tables, game: string): Promise<string> {
  const code = await nextCode(tables, game);
  if (!code) throw new Refusal(409, 'none-left', 'There are no prizes left.');
  await tables.updateTable('codes').set({ used: 1 }).where('game', '=', game).where('code', '=', code).execute();
  return code;
}

function refuseClaim(): never {
  throw new Refusal(404, 'no-claim', 'There is no such entry. It may have been deleted.');
}

/** Who has been given which code. */
export class Claims {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Gives the code: an address that has had one gets that again. */
  claim(game: string, { email, consent, play, score, evidence }: Claiming): Promise<string> {
    const mailbox = mailboxOf(email);
    return this.#db.write(async (tables) => {
      const row = await lockGame(tables, game);
      const { prize, consents } = await settingsOf(tables, game);
      if (!prize) throw new Refusal(409, 'none-left', 'This game has no prize.');
      if (!consents.includes(consent))
        throw new Refusal(400, 'bad-consent', 'The consent has to be the text that the game shows.');
      const claims = tables.selectFrom('claims').select(['code', 'mailbox']).where('game', '=', game);
      // Before the address is looked up, so that one win cannot be used to ask for other people's codes.
      const ofPlay = await claims.where('play', '=', play).executeTakeFirst();
      if (ofPlay && ofPlay.mailbox !== mailbox)
        throw new Refusal(409, 'already-claimed', 'This game has had its prize.');
      if (ofPlay) return ofPlay.code;

      const earlier = await claims.where('mailbox', '=', mailbox).executeTakeFirst();
      const code = earlier?.code ?? (prize.sharedCode || (await takeCode(tables, game)));
      const person = earlier ? FORGOTTEN : { email, consent, evidence: JSON.stringify(evidence) };
      const values = { id: randomUUID(), game, play, code, score, claimed_at: Date.now(), ...person, mailbox };
      await tables.insertInto('claims').values(values).execute();
      if (!earlier) await countOne(tables, row, 'claims');
      return code;
    });
  }

  async count(game: string): Promise<number> {
    const claims = this.#db.read
      .selectFrom('claims')
      .select(sql`count(email)`.as('count'))
      .where('game', '=', game);
    return Number((await claims.executeTakeFirstOrThrow()).count);
  }

  /** The latest first, of those whose address or code has `search` in it. */
  list(game: string, search = '', most?: number): Promise<(Claim & { consent: string })[]> {
    const pattern = `%${search.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
    return this.#db.read
      .selectFrom('claims')
      .select(['id', 'email', 'code', 'score', 'claimed_at as claimedAt', 'consent'])
      .where('game', '=', game)
      .where(sql<boolean>`lower(email || ' ' || code) like ${pattern} escape '!'`)
      .orderBy('claimed_at', 'desc')
      .$if(most !== undefined, (query) => query.limit(most as number))
      .$castTo<Claim & { consent: string }>()
      .execute();
  }

  async evidenceOf(game: string, id: string): Promise<Evidence> {
    const claim = this.#db.read.selectFrom('claims').select('evidence').where('game', '=', game).where('id', '=', id);
    return JSON.parse((await claim.executeTakeFirst())?.evidence ?? refuseClaim());
  }

  /** Their address and games go, and the leaderboard's entries of those games. */
  async forget(game: string, id: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, game);
      const claims = tables.selectFrom('claims').where('game', '=', game);
      const mailbox =
        (await claims.select('mailbox').where('id', '=', id).executeTakeFirst())?.mailbox ?? refuseClaim();
      const saved = tables
        .selectFrom('plays')
        .select(['board', 'entry'])
        .where('board', 'in', tables.selectFrom('board_details').select('id').where('game', '=', game))
        .where('play', 'in', claims.select('play').where('mailbox', '=', mailbox));
      for (const { board, entry: entryId } of await saved.execute()) {
        await lockBoard(tables, board);
        for (const entry of await entriesWith(tables, { id: entryId })) await erase(tables, entry, 'owner');
      }
      await tables
        .updateTable('claims')
        .set(FORGOTTEN)
        .where('game', '=', game)
        .where('mailbox', '=', mailbox)
        .execute();
    });
  }
}
