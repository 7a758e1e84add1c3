import type { Rules } from '../../src/internal/games.js';
import { LONGEST_NAME, tidyName } from '../../src/internal/results.js';
import { isObject } from '../../src/internal/values.js';
import { boardOf, replay, type GameRecord } from '../../src/rules.js';
import { Refusal } from './refusal.js';
import { hashOf } from './secrets.js';
import type { Score } from './store.js';

function readBody(text: string): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, 'bad-json', `The body is not JSON: ${(error as Error).message}`);
  }
  if (isObject(body)) return body;
  throw new Refusal(400, 'bad-json', 'The body has to be a JSON object: { name, player, record, fixedSeed }.');
}

function readName(given: unknown): string {
  const name = typeof given === 'string' ? tidyName(given) : '';
  if (!name) throw new Refusal(400, 'bad-name', 'The name is missing.');
  if ([...name].length > LONGEST_NAME)
    throw new Refusal(400, 'bad-name', `The name is too long: the limit is ${LONGEST_NAME} characters.`);
  return name;
}

/** It has to be able to travel as a bearer token. */
function readPlayer(given: unknown): string {
  if (typeof given === 'string' && /^[!-~]{1,200}$/.test(given)) return given;
  throw new Refusal(400, 'bad-player', 'The player has to be a secret of up to 200 ASCII characters with no spaces.');
}

function readFixedSeed(given: unknown): boolean {
  if (typeof (given ?? false) === 'boolean') return given === true;
  throw new Refusal(400, 'bad-seed', 'fixedSeed has to be true or false.');
}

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
export function readSubmission(text: string, outsideGames: Rules[]): Score {
  const body = readBody(text);
  const name = readName(body.name);
  const playerHash = hashOf(readPlayer(body.player));
  const fixedSeed = readFixedSeed(body.fixedSeed);
  const record = body.record as GameRecord;
  const rules = outsideGames.find(({ game }) => game === record?.game);
  return { ...standingOf(record, fixedSeed, rules), playerHash, name };
}
