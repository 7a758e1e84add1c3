// One suite serves both databases. DATABASE=postgres runs it on a PostgreSQL that it starts.
import { after, afterEach } from 'node:test';
import { startPostgres } from '../../tools/testing/postgres.js';
import { killServers, launch, sqliteFiles } from './scores.js';

export const ADMIN_TOKEN = 'the-admin-token';
export const onPostgres = process.env.DATABASE === 'postgres';
export const databases = onPostgres ? await startPostgres() : sqliteFiles();

afterEach(killServers);
after(() => databases.close());

/** On a new database, unless it is given one. */
export async function start(environment = {}, command = undefined) {
  const DATABASE_URL = environment.DATABASE_URL ?? (await databases.create());
  return Object.assign(await launch({ ADMIN_TOKEN, ...environment, DATABASE_URL }, command), { DATABASE_URL });
}
