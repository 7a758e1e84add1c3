// The tables. Times are milliseconds since 1970.
import type { Kysely } from 'kysely';

export interface Schema {
  /** The count is kept, since counting a large board at each read would be slow. */
  boards: { id: string; total: number };
  scores: {
    id: string;
    board: string;
    player_hash: string;
    /** The name in lower case. */
    name_key: string;
    name: string;
    score: number;
    saved_at: number;
  };
  /** See scores/ranks.ts. `lowness` is a score below zero, so that all three keys run the same way. */
  rank_blocks: { board: string; lowness: number; saved_at: number; id: string; size: number };
  /** A revoked key has no hash. */
  authors: { id: string; name: string; key_hash: string | null; added_at: number };
  /** Most of it is a `Listing`. */
  games: {
    id: string;
    author: string;
    source: string;
    title: string;
    tag: string;
    version: number;
    digest: string;
    pass_grade: number | null;
    changed_at: number;
    /** An `Assignment`, as JSON. */
    assignment: string;
    /** It goes up with each change to the game or its results. */
    changes: number;
    bytes: number;
    results: number;
    result_bytes: number;
  };
  /** `data` is a game's JSON, and `decks` a JSON list of the fingerprints that its records name. */
  versions: { game: string; number: number; data: string; decks: string; size: number; replaced_at: number | null };
  media: { game: string; hash: string; type: string; content: Uint8Array; size: number; dropped_at: number | null };
  results: {
    id: string;
    game: string;
    /** The order of arrival, which the clocks of several copies could not tell. */
    turn: number;
    name: string;
    /** `pupilKey` of the name that it came with, which its author may have mended. */
    sent_as: string;
    played: string;
    sending: string;
    /** A `Marked`, as JSON. A result that was removed has none. */
    marking: string | null;
    size: number;
    arrived_at: number;
  };
}

export type Tables = Kysely<Schema>;

export interface Database {
  /** It never waits for a write. */
  read: Tables;
  /** Does the work whole or not at all. Once this resolves, it is on disk. */
  write<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
