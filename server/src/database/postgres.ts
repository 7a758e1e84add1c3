import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { DatabaseFault, PATIENCE_MS } from './fault.js';
import { migrate } from './migrations.js';
import type { Database, Schema, Tables } from './schema.js';

/** PostgreSQL gives up by itself too, so that a copy that has gone silent does not keep its locks. */
const BEGIN = sql.raw(
  `begin; set local lock_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = ${2 * PATIENCE_MS}`,
);

function fail(error: unknown): never {
  throw new DatabaseFault(error);
}

/** A connection whose query got no answer may never give one, so it is closed and does not go back to the pool. */
function watched(client: pg.PoolClient): PostgresPoolClient {
  let isHeld = true;
  const release = (isBroken = false): void => {
    if (isHeld) client.release(isBroken);
    isHeld = false;
  };
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query(text, values).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError)) release(true);
      fail(error);
    });
  return { query: query as PostgresPoolClient['query'], release };
}

function connect(connectionString: string, queryTimeout?: number): Tables {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: queryTimeout,
    // By the time that one connection is found silent, those that lay idle beside it are gone too.
    idleTimeoutMillis: PATIENCE_MS,
  });
  // Unheard, a dropped connection would end the process. A query on it fails by itself, and the pool makes another.
  pool.on('error', ({ message }) => console.error(`The database dropped a connection: ${message}`));
  pool.on('connect', (client) => client.on('error', () => {}));
  const guarded: PostgresPool = { connect: () => pool.connect().then(watched, fail), end: () => pool.end() };
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: guarded }) });
}

export async function openPostgres(address: string): Promise<Database> {
  // A migration takes as long as it takes.
  const migrating = connect(address);
  await migrate(migrating).finally(() => migrating.destroy());
  // Each has a pool, so that writes that wait for a lock leave room for reads.
  const [read, written] = [connect(address, PATIENCE_MS), connect(address, PATIENCE_MS)];

  return {
    read,
    write: (work) =>
      written.connection().execute(async (tables) => {
        try {
          await BEGIN.execute(tables);
          const result = await work(tables);
          await sql`commit`.execute(tables);
          return result;
        } catch (error) {
          // On a lost connection this fails too, and the first error is the cause.
          await sql`rollback`.execute(tables).catch(() => {});
          throw error;
        }
      }),
    async close() {
      await Promise.all([read.destroy(), written.destroy()]);
    },
  };
}
