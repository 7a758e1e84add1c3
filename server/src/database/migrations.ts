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
    pass_grade integer, time_zone text not null)`,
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

const CAMPAIGNS = [
  `create table if not exists held_scores (
    id text primary key, board text not null, player_hash text not null, name_key text not null, name text not null,
    score double precision not null, saved_at double precision not null, hold text not null,
    unique (board, player_hash, name_key))`,
  `create table if not exists entry_details (
    id text primary key, board text not null, look text not null, evidence text not null)`,
  'create index if not exists entries_by_look on entry_details (board, look)',
  `create table if not exists board_details (
    id text primary key, game text, family text not null, saved_at double precision not null, terms text not null)`,
  'create index if not exists boards_by_game on board_details (game)',
  `create table if not exists plays (
    board text not null, play text not null, entry text not null, primary key (board, play))`,
  'create index if not exists plays_by_entry on plays (entry)',
  `create table if not exists removals (
    board text not null, player_hash text not null, score double precision not null,
    primary key (board, player_hash, score))`,
  'create table if not exists approvals (family text primary key)',
  'create table if not exists campaigns (game text primary key, settings text not null)',
  `create table if not exists codes (
    game text not null, code text not null, turn integer not null, used integer not null, primary key (game, code))`,
  'create index if not exists codes_in_turn on codes (game, used, turn)',
  `create table if not exists claims (
    id text primary key, game text not null, play text not null, code text not null, score double precision not null,
    claimed_at double precision not null, mailbox text, email text, consent text, evidence text, unique (game, play))`,
  'create index if not exists claims_by_mailbox on claims (game, mailbox)',
  `create table if not exists starts (
    id text primary key, game text not null, seed_hash text not null, started_at double precision not null, play text,
    server_ms double precision)`,
  'create index if not exists starts_by_age on starts (game, started_at)',
  `create table if not exists counts (
    game text not null, day text not null, views integer not null, starts integer not null, finishes integer not null,
    claims integer not null, primary key (game, day))`,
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
  '003-campaigns': {
    async up(tables) {
      for (const statement of CAMPAIGNS) await sql.raw(statement).execute(tables);
    },
  },
};

/** Throws at a database that a later release has migrated. Copies that start together take turns. */
export async function migrate(db: Tables): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
