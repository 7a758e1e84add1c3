import { randomUUID } from 'node:crypto';
import { nameKey } from '../../../src/internal/results.js';
import type { BoardTerms, Evidence, Hold } from '../../../src/publishing/boards.js';
import type { Tables } from '../database/schema.js';
import { entriesWith, lockBoard, put, takeOff, type Entry } from './entries.js';
import { countPlay, refuseCopy } from './plays.js';
import { isAddress, isRude, lookOf, mixesAlphabets } from './names.js';

export interface Score {
  board: string;
  /** The published game that the board is of, if any. */
  game?: string;
  /** What the owner approves names for: a published game, or all days of one game and rules. */
  family: string;
  terms: BoardTerms;
  playerHash: string;
  name: string;
  score: number;
  /** What its game is known by: see `marksOf`. */
  marks: string[];
  evidence: Evidence;
}

async function checkNotRemoved(tables: Tables, { board, playerHash, score }: Score): Promise<void> {
  const removed = tables
    .selectFrom('removals')
    .select('board')
    .where((row) => row.and({ board, player_hash: playerHash, score }));
  if (await removed.executeTakeFirst()) refuseCopy();
}

async function holdFor(tables: Tables, { board, family, name }: Score): Promise<Hold | undefined> {
  if (isRude(name)) return 'rude';
  if (isAddress(name)) return 'address';
  const lookalike = tables
    .selectFrom('entry_details')
    .innerJoin('scores', 'scores.id', 'entry_details.id')
    .select('scores.id')
    .where('entry_details.board', '=', board)
    .where('look', '=', lookOf(name))
    // Where one such name is on show, namesakes are welcome.
    .select('name_key')
    .limit(1);
  const other = await lookalike.executeTakeFirst();
  if (mixesAlphabets(name) || (other && other.name_key !== nameKey(name))) return 'lookalike';
  const approval = await tables
    .selectFrom('approvals')
    .select('family')
    .where('family', '=', family)
    .executeTakeFirst();
  return approval && 'approval';
}

/** Keeps that player's and name's best, and gives it. A better score changes nothing of what the owner has decided. */
export async function keepBest(tables: Tables, given: Score): Promise<Entry> {
  const { board, game = null, family, playerHash, name, score, marks } = given;
  await lockBoard(tables, board);
  const owner = { board, player_hash: playerHash, name_key: nameKey(name) };
  const [known] = await entriesWith(tables, owner);
  if (known && known.score >= score) return known;
  await checkNotRemoved(tables, given);

  const hold = known ? known.hold : await holdFor(tables, given);
  const entry = { id: known?.id ?? randomUUID(), ...owner, name, score, saved_at: Date.now(), hold };
  if (known) await takeOff(tables, known);
  await put(tables, entry);
  const details = { look: lookOf(name), evidence: JSON.stringify(given.evidence) };
  await tables
    .insertInto('entry_details')
    .values({ id: entry.id, board, ...details })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(details))
    .execute();
  await countPlay(tables, board, marks, entry.id);
  await tables
    .insertInto('board_details')
    .values({ id: board, game, family, terms: JSON.stringify(given.terms), saved_at: entry.saved_at })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ saved_at: entry.saved_at }))
    .execute();
  return entry;
}
