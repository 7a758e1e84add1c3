import { z } from 'zod';
import type { Rules } from '../../../src/internal/games.js';
import { boardOf, replay, type GameRecord } from '../../../src/rules.js';
import { fields, personName } from '../http/body.js';
import { Refusal } from '../http/refusal.js';
import { hashOf } from '../http/secrets.js';
import type { Score } from './store.js';

const BAD_PLAYER = 'The player has to be a secret of up to 200 ASCII characters with no spaces.';

export const submission = fields({
  name: personName,
  // It has to be able to travel as a bearer token.
  player: z.string(BAD_PLAYER).regex(/^[!-~]{1,200}$/, BAD_PLAYER),
  record: z.unknown().optional(),
  fixedSeed: z.boolean('fixedSeed has to be true or false.').nullish(),
});

function standingOf(record: GameRecord, fixedSeed: boolean, rules: Rules | undefined): Pick<Score, 'board' | 'score'> {
  let result, board;
  try {
    result = rules ? replay(record, { rules }) : replay(record);
    board = boardOf(record, fixedSeed, rules);
  } catch (error) {
    throw new Refusal(422, 'bad-record', (error as Error).message);
  }
  if (result.outcome) return { board, score: result.score };
  throw new Refusal(422, 'unfinished', 'The record is of an unfinished game.');
}

/** Works out what a request has scored, and on which board. Whatever else it claims is ignored. */
export function scoreOf(
  { name, player, fixedSeed, ...body }: z.infer<typeof submission>,
  outsideGames: Rules[],
): Score {
  const record = body.record as GameRecord;
  const rules = outsideGames.find(({ game }) => game === record?.game);
  return { ...standingOf(record, fixedSeed ?? false, rules), playerHash: hashOf(player), name };
}
