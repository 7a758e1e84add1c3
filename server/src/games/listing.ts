import type { Selectable } from 'kysely';
import type { Tag } from '../../../src/player/kinds.js';
import { isOpen, type Assignment, type Listing } from '../../../src/publishing/protocol.js';
import type { Schema } from '../database/schema.js';

export type GameRow = Selectable<Schema['games']>;

export function assignmentOf({ assignment }: GameRow): Assignment {
  return JSON.parse(assignment);
}

export function takesResults(row: GameRow): boolean {
  return isOpen(assignmentOf(row), Date.now());
}

export function listingOf(row: GameRow, origin: string): Listing {
  const { id, source, title, tag, version, digest, results, bytes } = row;
  return {
    ...{ id, url: `${origin}/g/${id}`, source, title, tag: tag as Tag, version, digest },
    ...{
      passGrade: row.pass_grade,
      changedAt: row.changed_at,
      isOpen: takesResults(row),
      results,
      bytes,
      resultBytes: row.result_bytes,
    },
  };
}
