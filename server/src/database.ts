import { Kysely, PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import { isPostgres } from './config.js';
import { migrate, type Schema } from './migrations.js';
import Sqlite from 'libsql';
import pg from 'pg';

const PATIENCE_MS = 5000;

function sqlite(path: string): Dialect {
  const file = new Sqlite(path);
  // FULL has a commit reach the disk before it is answered.
  file.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  // Kysely prepares a statement for each query, and libsql frees them late.
  const prepared = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = prepared.get(sql) ?? (file.prepare(sql) as SqliteStatement);
    prepared.set(sql, statement);
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => file.close() } });
}

function postgres(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: PATIENCE_MS });
  // Unheard, a dropped connection would end the process. A query on it fails by itself, and the pool makes another.
  pool.on('error', ({ message }) => console.error(`The database dropped a connection: ${message}`));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

/** Opens a file or a PostgreSQL URL, and brings its schema up to date. */
export async function openDatabase(address: string): Promise<Kysely<Schema>> {
  const db = new Kysely<Schema>({ dialect: isPostgres(address) ? postgres(address) : sqlite(address) });
  await migrate(db);
  return db;
}
