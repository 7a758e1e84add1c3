import { Migrator, sql, type Migration } from 'kysely';
import type { Tables } from './schema.js';

/** In SQL that both databases take. */
const PUBLISHING = [
  `create table if not exists rank_blocks (
    board text not null, lowness double precision not null, saved_at double precision not null, id text not null,
    size integer not null, primary key (board, lowness, saved_at, id))`,
  `create table if not exists authors (
    id text primary key, name text not null, key_hash text unique, added_at double precision not null)`,
  `insert into authors values ('owner', 'The owner', null, 0) on conflict do nothing`,
  `create table if not exists games (
    id text primary key, author text not null, source text not null, title text not null, tag text not null,
    version integer not null, digest text not null, changed_at double precision not null, assignment text not null,
    changes integer not null, bytes double precision not null, results integer not null, result_bytes integer not null,
    pass_grade integer)`,
  'create index if not exists games_by_author on games (author)',
  `create table if not exists versions (
    game text not null, number integer not null, decks text not null, size integer not null, replaced_at double precision,
    data text not null, primary key (game, number))`,
  `create table if not exists media (
    game text not null, hash text not null, type text not null, size integer not null, dropped_at double precision,
    content bytea not null, primary key (game, hash))`,
  `create table if not exists results (
    id text primary key, game text not null, turn integer not null, name text not null, played text not null,
    sending text not null, size integer not null, arrived_at double precision not null, marking text,
    sent_as text not null, unique (game, sending))`,
  'create index if not exists results_by_sender on results (game, sent_as, turn)',
];

/**
 * They run in the order of their names. Add to them, and never change one that has been released. Every step can be repeated,
 * because in SQLite a migration is not one transaction.
 */
const MIGRATIONS: Record<string, Migration> = {
  '001-scores': {
    async up({ schema }) {
      await schema
        .createTable('boards')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('total', 'integer', (column) => column.notNull())
        .execute();
      await schema
        .createTable('scores')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('board', 'text', (column) => column.notNull())
        .addColumn('player_hash', 'text', (column) => column.notNull())
        .addColumn('name_key', 'text', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('score', 'double precision', (column) => column.notNull())
        .addColumn('saved_at', 'double precision', (column) => column.notNull())
        .addUniqueConstraint('scores_one_each', ['board', 'player_hash', 'name_key'])
        .execute();
      await schema
        .createIndex('scores_ranked')
        .ifNotExists()
        .on('scores')
        .columns(['board', 'score desc', 'saved_at', 'id'])
        .execute();
    },
  },
  '002-publishing': {
    async up(tables) {
      for (const statement of PUBLISHING) await sql.raw(statement).execute(tables);
    },
  },
};

/** Throws at a database that a later release has migrated. Copies that start together take turns. */
export async function migrate(db: Tables): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
