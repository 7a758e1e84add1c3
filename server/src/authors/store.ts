import { randomUUID } from 'node:crypto';
import { OWNER } from '../../../src/publishing/protocol.js';
import type { Database } from '../database/schema.js';
import { Refusal } from '../http/refusal.js';
import { bearerHashIn, hashOf, isSameHash, newSecret } from '../http/secrets.js';
import type { AdminToken } from './admin-token.js';

export interface Author {
  id: string;
  name: string;
}

function refuseAuthor(): never {
  throw new Refusal(404, 'no-author', 'There is no such author.');
}

/** Who may publish. The server's owner is an author too, whose key is the admin token. */
export class AuthorStore {
  readonly #db: Database;
  readonly #adminToken: AdminToken;

  constructor(db: Database, adminToken: AdminToken) {
    this.#db = db;
    this.#adminToken = adminToken;
  }

  /** Throws unless the database answers. */
  async check(): Promise<void> {
    await this.#db.read.selectFrom('authors').select('id').limit(1).execute();
  }

  async isOwner(authorization: string | undefined): Promise<boolean> {
    const [given, hash] = [bearerHashIn(authorization), await this.#adminToken.hash()];
    return hash !== undefined && isSameHash(given, hash);
  }

  async requireOwner(authorization: string | undefined): Promise<void> {
    if (!(await this.isOwner(authorization))) throw new Refusal(403, 'wrong-token', 'This needs the admin token.');
  }

  /** Throws unless the header bears a key that is in force. */
  async identify(authorization: string | undefined): Promise<Author> {
    const all = this.#db.read.selectFrom('authors').select(['id', 'name']);
    const found = (await this.isOwner(authorization))
      ? all.where('id', '=', OWNER)
      : all.where('key_hash', '=', bearerHashIn(authorization)).where('id', '!=', OWNER);
    const author = await found.executeTakeFirst();
    if (author) return author;
    throw new Refusal(
      403,
      'wrong-token',
      'This key is wrong, or has been revoked. Ask the server’s owner for a new one.',
    );
  }

  /** The latest first. */
  async all(): Promise<(Author & { hasKey: boolean })[]> {
    const rows = await this.#db.read.selectFrom('authors').selectAll().orderBy('added_at', 'desc').execute();
    return rows.map(({ id, name, key_hash }) => ({ id, name, hasKey: id === OWNER || key_hash !== null }));
  }

  async add(name: string): Promise<Author & { key: string }> {
    const [id, key] = [randomUUID(), newSecret()];
    const row = { id, name, key_hash: hashOf(key), added_at: Date.now() };
    await this.#db.write(async (tables) => {
      // A second author of that name would not reach the first one's games.
      if (await tables.selectFrom('authors').select('id').where('name', '=', name).executeTakeFirst())
        throw new Refusal(
          409,
          'same-name',
          'There is an author of this name. Give her a new key, or choose another name.',
        );
      await tables.insertInto('authors').values(row).execute();
    });
    return { id, name, key };
  }

  /** The former key stops working, and the games stay the author's. */
  async setKey(id: string, key: string | null): Promise<void> {
    const { numUpdatedRows } = await this.#db.write((tables) =>
      tables
        .updateTable('authors')
        .set({ key_hash: key && hashOf(key) })
        .where('id', '=', id)
        .where('id', '!=', OWNER)
        .executeTakeFirstOrThrow(),
    );
    if (!numUpdatedRows) refuseAuthor();
  }

  async remove(id: string): Promise<void> {
    await this.#db.write(async (tables) => {
      const removal = tables.deleteFrom('authors').where('id', '=', id).where('id', '!=', OWNER);
      if (!(await removal.executeTakeFirstOrThrow()).numDeletedRows) refuseAuthor();
      if (await tables.selectFrom('games').select('id').where('author', '=', id).limit(1).executeTakeFirst())
        throw new Refusal(409, 'has-games', 'This author has published games. Delete those first, or revoke the key.');
    });
  }
}
