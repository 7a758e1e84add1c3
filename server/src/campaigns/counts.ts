// How many there were of each thing on each day. Nothing tells one visitor from another.
import { sql } from 'kysely';
import type { Counted, Day } from '../../../src/publishing/campaign.js';
import type { Tables } from '../database/schema.js';
import type { GameRow } from '../games/listing.js';

const DAYS_SHOWN = 400;

export async function countOne(tables: Tables, { id, time_zone }: GameRow, counted: Counted): Promise<void> {
  // Swedish writes a date as ISO 8601 does.
  const day = new Date().toLocaleDateString('sv', { timeZone: time_zone });
  await tables
    .insertInto('counts')
    .values({ game: id, day, views: 0, starts: 0, finishes: 0, claims: 0, [counted]: 1 })
    .onConflict((conflict) =>
      conflict.columns(['game', 'day']).doUpdateSet({ [counted]: sql`${sql.ref(`counts.${counted}`)} + 1` }),
    )
    .execute();
}

export function daysOf(tables: Tables, game: string): Promise<Day[]> {
  const days = tables
    .selectFrom('counts')
    .select(['day', 'views', 'starts', 'finishes', 'claims'])
    .where('game', '=', game);
  return days.orderBy('day', 'desc').limit(DAYS_SHOWN).execute();
}
