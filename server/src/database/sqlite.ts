import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { closeSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DatabaseFault, PATIENCE_MS } from './fault.js';
import { migrate } from './migrations.js';
import type { Database, Schema, Tables } from './schema.js';

const RETRY_MS = 5;
/** A read is held up only while another program recovers the file after a crash. */
const READ_PATIENCE_MS = 100;

const isBusy = (error: unknown): boolean => error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** The driver gives only a number for a file that it cannot open. A new file is for the server's own user alone. */
function checkFile(path: string): void {
  try {
    closeSync(openSync(path, 'a', 0o600));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? `the folder ${dirname(resolve(path))} does not exist` : message;
    throw new Error(`The database "${path}" cannot be opened: ${cause}.`, { cause: error });
  }
}

function tablesOf(file: Sqlite.Database): Tables {
  // Kysely prepares a statement for each query, and libsql frees them late.
  const prepared = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (sql) => file.prepare(sql) as SqliteStatement,
  });
  const database = { prepare: (sql: string) => prepared.memo(sql), close: () => {} };
  return new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
}

/** SQLite's own wait for a lock would stop the whole process, so this waits between tries. */
async function begin(file: Sqlite.Database, deadline: number): Promise<void> {
  for (;;) {
    try {
      return void file.exec('begin immediate');
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (performance.now() > deadline)
        throw new DatabaseFault(new Error(`another program has kept it locked for ${PATIENCE_MS / 1000} s`));
    }
    await setTimeout(RETRY_MS);
  }
}

export async function openSqlite(path: string): Promise<Database> {
  checkFile(path);
  const writer = new Sqlite(path);
  // FULL has a commit reach the disk before it is answered. Secure deletion overwrites what pupils' rows held.
  writer.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  writer.exec('pragma secure_delete = on');
  const written = tablesOf(writer);
  await migrate(written);
  writer.exec('pragma busy_timeout = 0');
  const reader = new Sqlite(path);
  reader.exec(`pragma busy_timeout = ${READ_PATIENCE_MS}; pragma query_only = on`);

  return {
    read: tablesOf(reader),
    write(work) {
      const deadline = performance.now() + PATIENCE_MS;
      // Writes take turns at the one connection.
      return written.connection().execute(async (tables) => {
        try {
          await begin(writer, deadline);
          const result = await work(tables);
          writer.exec('commit');
          return result;
        } catch (error) {
          // On a full disk SQLite has rolled back already.
          if (writer.inTransaction) writer.exec('rollback');
          throw error instanceof Sqlite.SqliteError ? new DatabaseFault(error) : error;
        }
      });
    },
    close: () => written.connection().execute(async () => [reader, writer].forEach((file) => file.close())),
  };
}
