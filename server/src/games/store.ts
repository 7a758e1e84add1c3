import { sql } from 'kysely';
import type { Assignment, Limits } from '../../../src/publishing/protocol.js';
import type { Database, Tables } from '../database/schema.js';
import { Refusal } from '../http/refusal.js';
import { deleteBoardsOf } from '../scores/entries.js';
import { assignmentOf, type GameRow } from './listing.js';
import type { MediaFile } from './media.js';
import { megabytes, type Upload } from './upload.js';

/** A result may wait this long in a pupil's browser, and still find the cards that it was played with. */
const VERSIONS_KEPT_MS = 90 * 86_400_000;
/** For so long after a change, a page that was open may still have the game as it was, and need its files. */
const PAGE_OPEN_MS = 3 * 3_600_000;
const OPEN_TO_ALL: Assignment = { classList: [], closed: false, dueAt: null, closesWhenDue: false };

export function refuseGame(): never {
  throw new Refusal(404, 'no-game', 'There is no such game. It may have been deleted.');
}

/** Makes every other change to that game wait, in any copy of the server, and tells those who watch it of this one. */
export async function lockGame(tables: Tables, id: string): Promise<GameRow> {
  await tables
    .updateTable('games')
    .set({ changes: sql`changes + 1` })
    .where('id', '=', id)
    .execute();
  return (await tables.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst()) ?? refuseGame();
}

/** An author's uploads take turns, or two at once could pass the limit together. */
async function lockAuthor(tables: Tables, id: string): Promise<void> {
  const update = tables.updateTable('authors').set({ name: sql`name` });
  const { numUpdatedRows } = await update.where('id', '=', id).executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw new Refusal(403, 'wrong-token', 'This author has been removed.');
}

async function replaceMedia(tables: Tables, game: string, files: MediaFile[]): Promise<void> {
  const now = Date.now();
  await tables
    .deleteFrom('media')
    .where('game', '=', game)
    .where('dropped_at', '<', now - PAGE_OPEN_MS)
    .execute();
  const stored = await tables.selectFrom('media').select(['hash', 'dropped_at']).where('game', '=', game).execute();
  const wanted = new Map(files.map((file) => [file.hash, file]));
  for (const { hash, dropped_at } of stored) {
    const droppedAt = wanted.delete(hash) ? null : (dropped_at ?? now);
    if (droppedAt !== dropped_at)
      await tables
        .updateTable('media')
        .set({ dropped_at: droppedAt })
        .where('game', '=', game)
        .where('hash', '=', hash)
        .execute();
  }
  for (const file of wanted.values())
    await tables
      .insertInto('media')
      .values({ game, ...file, size: file.content.length })
      .execute();
}

async function addVersion(tables: Tables, game: string, number: number, { data, decks }: Upload): Promise<void> {
  const now = Date.now();
  const former = tables.updateTable('versions').where('game', '=', game);
  await former.set({ replaced_at: now }).where('replaced_at', 'is', null).execute();
  await tables
    .deleteFrom('versions')
    .where('game', '=', game)
    .where('replaced_at', '<', now - VERSIONS_KEPT_MS)
    .execute();
  const row = { game, number, data, decks: JSON.stringify(decks), size: Buffer.byteLength(data), replaced_at: null };
  await tables.insertInto('versions').values(row).execute();
}

/** Published games, their versions and their files. */
export class GameStore {
  readonly #db: Database;
  readonly #limits: Limits;

  constructor(db: Database, limits: Limits) {
    this.#db = db;
    this.#limits = limits;
  }

  find(id: string): Promise<GameRow | undefined> {
    return this.#db.read.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** One author's, or everyone's. The last changed first. */
  list(author?: string): Promise<GameRow[]> {
    const all = this.#db.read.selectFrom('games').selectAll().orderBy('changed_at', 'desc');
    return (author === undefined ? all : all.where('author', '=', author)).execute();
  }

  /** The game's JSON. */
  async dataOf(id: string, version: number): Promise<string> {
    const query = this.#db.read.selectFrom('versions').select('data').where('game', '=', id);
    return (await query.where('number', '=', version).executeTakeFirst())?.data ?? refuseGame();
  }

  /** The numbers of the versions that have this deck, the latest first. A game with no cards has the deck `''`. */
  async versionsWith(id: string, deck: string): Promise<number[]> {
    const query = this.#db.read.selectFrom('versions').select(['number', 'decks']).where('game', '=', id);
    const versions = await query.orderBy('number', 'desc').execute();
    return versions.filter(({ decks }) => JSON.parse(decks).includes(deck)).map(({ number }) => number);
  }

  async isLongReplaced(id: string, version: number): Promise<boolean> {
    const query = this.#db.read.selectFrom('versions').select('replaced_at').where('game', '=', id);
    const found = await query.where('number', '=', version).executeTakeFirst();
    return Date.now() - (found?.replaced_at ?? Infinity) > PAGE_OPEN_MS;
  }

  async fileOf(id: string, hash: string): Promise<MediaFile | undefined> {
    const query = this.#db.read.selectFrom('media').select(['type', 'content', 'dropped_at']).where('game', '=', id);
    const file = await query.where('hash', '=', hash).executeTakeFirst();
    if (!file || Date.now() - (file.dropped_at ?? Infinity) > PAGE_OPEN_MS) return undefined;
    return { hash, type: file.type, content: Buffer.from(file.content) };
  }

  add(id: string, author: string, upload: Upload, timeZone: string): Promise<GameRow> {
    const { source, title, tag, digest } = upload;
    const counts = { version: 0, pass_grade: null, changed_at: 0, changes: 0, bytes: 0, results: 0, result_bytes: 0 };
    const row = {
      id,
      author,
      source,
      title,
      tag,
      digest,
      assignment: JSON.stringify(OPEN_TO_ALL),
      time_zone: timeZone,
      ...counts,
    };
    return this.#db.write(async (tables) => {
      await lockAuthor(tables, author);
      await tables.insertInto('games').values(row).execute();
      return this.#store(tables, row, upload);
    });
  }

  /** With `expected`, it refuses to replace any other version than that. */
  replace({ id, author }: GameRow, upload: Upload, expected?: number): Promise<GameRow> {
    return this.#db.write(async (tables) => {
      await lockAuthor(tables, author);
      const row = await lockGame(tables, id);
      if (row.digest === upload.digest) return row;
      if (expected !== undefined && expected !== row.version)
        throw new Refusal(409, 'changed', 'This game has been published from elsewhere meanwhile.');
      return this.#store(tables, row, upload);
    });
  }

  assign(id: string, changes: Partial<Assignment>): Promise<GameRow> {
    return this.#db.write(async (tables) => {
      const row = await lockGame(tables, id);
      const assignment = JSON.stringify({ ...assignmentOf(row), ...changes });
      await tables.updateTable('games').set({ assignment }).where('id', '=', id).execute();
      return { ...row, assignment };
    });
  }

  async remove(id: string): Promise<void> {
    await this.#db.write(async (tables) => {
      await lockGame(tables, id);
      for (const table of ['results', 'media', 'versions', 'campaigns', 'codes', 'claims', 'starts', 'counts'] as const)
        await tables.deleteFrom(table).where('game', '=', id).execute();
      await deleteBoardsOf(tables, id);
      await tables.deleteFrom('games').where('id', '=', id).execute();
    });
  }

  async #store(tables: Tables, row: GameRow, upload: Upload): Promise<GameRow> {
    const { id, author } = row;
    const { source, title, tag, digest, files } = upload;
    const version = row.version + 1;
    await addVersion(tables, id, version, upload);
    await replaceMedia(tables, id, files);
    const sizeIn = (table: 'versions' | 'media'): unknown =>
      tables
        .selectFrom(table)
        .select(sql`coalesce(sum(size), 0)`.as('size'))
        .where('game', '=', id);
    const ofOthers = tables
      .selectFrom('games')
      .select(sql`coalesce(sum(bytes), 0)`.as('bytes'))
      .where('author', '=', author)
      .where('id', '!=', id);
    const room = await tables
      .selectNoFrom([sql`${sizeIn('versions')} + ${sizeIn('media')}`.as('own'), ofOthers.as('others')])
      .executeTakeFirstOrThrow();
    const bytes = Number(room.own);
    this.#checkRoom(bytes + Number(room.others));
    const changes = {
      source,
      title,
      tag,
      digest,
      pass_grade: upload.passGrade,
      version,
      bytes,
      changed_at: Date.now(),
    };
    await tables.updateTable('games').set(changes).where('id', '=', id).execute();
    return { ...row, ...changes };
  }

  #checkRoom(bytes: number): void {
    const limit = this.#limits.author;
    if (bytes <= limit) return;
    const figures = `With this, your games would take ${megabytes(bytes)}, and the limit is ${megabytes(limit)}`;
    throw new Refusal(413, 'no-room', `${figures}. Delete a published game that you no longer need.`);
  }
}
