// The tables. Times are milliseconds since 1970.
import type { Kysely } from 'kysely';
import type { Hold } from '../../../src/publishing/boards.js';
import type { Day } from '../../../src/publishing/campaign.js';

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
  /** The entries that are not shown. */
  held_scores: Schema['scores'] & { hold: Hold };
  /** `look` is `lookOf` its name, and `evidence` an `Evidence` as JSON. An entry from an earlier release has none. */
  entry_details: { id: string; board: string; look: string; evidence: string };
  /** `terms` are `BoardTerms` as JSON. The rest is as in a `Score`. */
  board_details: { id: string; game: string | null; family: string; terms: string; saved_at: number };
  /** The games that have counted. They stay when the owner removes their entry. */
  plays: { board: string; play: string; entry: string };
  /** What the owner has removed, where its game is not known. */
  removals: { board: string; player_hash: string; score: number };
  /** Where every new name waits for the owner. */
  approvals: { family: string };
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
    /** Whose days it is counted by. */
    time_zone: string;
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
  campaigns: { game: string; settings: string };
  /** `used` is 0 or 1. */
  codes: { game: string; code: string; turn: number; used: number };
  /** One with no `email` is a further win of the same `mailbox`. One with neither is of a person who has been forgotten. */
  claims: {
    id: string;
    game: string;
    play: string;
    code: string;
    score: number;
    claimed_at: number;
    mailbox: string | null;
    email: string | null;
    consent: string | null;
    evidence: string | null;
  };
  /** It has a `play` once it has been finished. */
  starts: {
    id: string;
    game: string;
    seed_hash: string;
    started_at: number;
    play: string | null;
    server_ms: number | null;
  };
  counts: Day & { game: string };
}

export type Tables = Kysely<Schema>;

export interface Database {
  /** It never waits for a write. */
  read: Tables;
  /** Does the work whole or not at all. Once this resolves, it is on disk. */
  write<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
