import { isPostgres } from '../config.js';
import { openPostgres } from './postgres.js';
import type { Database } from './schema.js';
import { openSqlite } from './sqlite.js';

/** Opens a file or a PostgreSQL URL, and brings its schema up to date. */
export function openDatabase(address: string): Promise<Database> {
  return isPostgres(address) ? openPostgres(address) : openSqlite(address);
}
