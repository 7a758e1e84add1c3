import { z } from 'zod';
import { builtInCards, DECK_NAMES, deckFingerprint } from '../../../src/internal/decks.js';
import type { Rules } from '../../../src/internal/games.js';
import { boardOf, replay, type GameRecord, type GameResult } from '../../../src/rules.js';
import { fields, personName } from '../http/body.js';
import { Refusal } from '../http/refusal.js';
import { hashOf } from '../http/secrets.js';
import { checkDeal, checkPace, marksOf } from './fair-play.js';
import type { Score } from './saving.js';

const BAD_PLAYER = 'The player has to be a secret of up to 200 ASCII characters with no spaces.';
const BUILT_IN = new Map(DECK_NAMES.map((name) => [deckFingerprint(builtInCards(name), ''), name]));

export const submission = fields({
  name: personName,
  // It has to be able to travel as a bearer token.
  player: z.string(BAD_PLAYER).regex(/^[!-~]{1,200}$/, BAD_PLAYER),
  record: z.unknown().optional(),
  start: z.uuid('The start is not one that the server gave.').optional(),
  fixedSeed: z.boolean('fixedSeed has to be true or false.').nullish(),
});

export type Submission = z.infer<typeof submission>;

/** Without whatever else its sender has put into it. */
export function bare({ version, game, seed, options, deck, deal, answers, moves, durationMs }: GameRecord): GameRecord {
  return { version, game, seed, options, deck, deal, answers, moves, durationMs };
}

/** For a record that has been checked. */
export function scoreOf(
  { name, player }: Submission,
  record: GameRecord,
  score: number,
  fixedSeed: boolean,
  rules?: Rules,
): Score {
  const { game: tag, options, deck, seed } = record;
  return {
    board: boardOf(record, fixedSeed, rules),
    family: boardOf(record, false, rules),
    terms: { tag, options, deck: BUILT_IN.get(deck ?? '') ?? deck, seed: fixedSeed ? seed : undefined },
    ...{ playerHash: hashOf(player), name, score },
    marks: marksOf(record, fixedSeed),
    evidence: { record: bare(record) },
  };
}

function resultOf(record: GameRecord, rules: Rules | undefined): GameResult {
  let result;
  try {
    result = rules ? replay(record, { rules }) : replay(record);
    // It refuses a game that has no leaderboard.
    boardOf(record, false, rules);
  } catch (error) {
    throw new Refusal(422, 'bad-record', (error as Error).message);
  }
  if (result.outcome) return result;
  throw new Refusal(422, 'unfinished', 'The record is of an unfinished game.');
}

/** Works out what a request has scored, and on which board. Whatever else it claims is ignored. */
export function plainScoreOf(body: Submission, outsideGames: Rules[]): Score {
  const record = body.record as GameRecord;
  const rules = outsideGames.find(({ game }) => game === record?.game);
  const { score, stats } = resultOf(record, rules);
  checkPace(record, stats);
  checkDeal(record);
  return scoreOf(body, record, score, body.fixedSeed ?? false, rules);
}
