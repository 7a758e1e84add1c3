import { OWNER } from '../../../src/publishing/protocol.js';
import type { Database } from '../database/schema.js';
import { hashOf, newSecret } from '../http/secrets.js';

export interface AdminToken {
  hash(): Promise<string | undefined>;
  /** Gives the token if this call made it. Of copies that start together, one does. */
  makeIfNone(): Promise<string | undefined>;
}

/** The one that is `given` takes the place of one that was made. */
export function adminTokenOf(db: Database, given: string | undefined): AdminToken {
  const stored = db.read.selectFrom('authors').select('key_hash').where('id', '=', OWNER);
  const hash = async (): Promise<string | undefined> =>
    given ? hashOf(given) : ((await stored.executeTakeFirst())?.key_hash ?? undefined);
  return {
    hash,
    async makeIfNone() {
      if (await hash()) return undefined;
      const token = newSecret();
      const { numUpdatedRows } = await db.write((tables) =>
        tables
          .updateTable('authors')
          .set({ key_hash: hashOf(token) })
          .where('id', '=', OWNER)
          .where('key_hash', 'is', null)
          .executeTakeFirstOrThrow(),
      );
      return numUpdatedRows ? token : undefined;
    },
  };
}
